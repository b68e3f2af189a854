"""One page of the manual, with its pictures and links."""

from string import Template
from typing import Any

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QColor, QDesktopServices, QImage, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTextEdit

import resources
from ui.drawing import theme
from ui.screens.help import pages, search

WIDTH = 780
_MARGIN = 26


class Reader(QTextBrowser):
    followed = Signal(str)
    """The address of a link to another place in the manual."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Page")
        self.setOpenLinks(False)
        self.setMinimumWidth(WIDTH)
        self.document().setDocumentMargin(_MARGIN)
        self.anchorClicked.connect(self._follow)

    def open(self, address: str, query: str = "") -> None:
        """Show a page from one of its headings, with the words of `query` marked."""
        name, _, anchor = address.partition("#")
        style = Template(resources.text("themes/manual.css"))
        self.document().setDefaultStyleSheet(style.substitute(theme.current()._asdict()))
        self.setHtml(f"<body>{pages.page(name).html}</body>")
        self._mark(query)
        if anchor:
            self.scrollToAnchor(anchor)

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        """A picture is scaled here, because Qt would do it coarsely."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return None
        picture, ratio = QImage(resources.manual() / QUrl(name).path()), self.devicePixelRatioF()
        width = min(picture.width(), WIDTH - 2 * _MARGIN - 12)
        picture = picture.scaledToWidth(
            round(width * ratio), Qt.TransformationMode.SmoothTransformation
        )
        picture.setDevicePixelRatio(ratio)
        return picture

    def _follow(self, link: QUrl) -> None:
        if link.isRelative():
            name = link.path().removesuffix(".md")
            self.followed.emit(f"{name}#{link.fragment()}" if link.fragment() else name)
        else:
            QDesktopServices.openUrl(link)

    def _mark(self, query: str) -> None:
        marks, text = [], self.toPlainText()
        for match in (each for word in search.patterns(query) for each in word.finditer(text)):
            mark = QTextEdit.ExtraSelection()
            mark.cursor = QTextCursor(self.document())
            mark.cursor.setPosition(match.start())
            mark.cursor.setPosition(match.end(), QTextCursor.MoveMode.KeepAnchor)
            mark.format.setBackground(QColor(theme.current().primary))
            mark.format.setForeground(QColor(theme.current().on_accent))
            marks.append(mark)
        self.setExtraSelections(marks)
