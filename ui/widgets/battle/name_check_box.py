"""A check box for a name that a user chose, which may be too long for its place."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QStyle, QStyleOptionButton

from ui.widgets.buttons import CheckBox
from ui.widgets.text import explain, literal


class NameCheckBox(CheckBox):
    """It shortens its text to fit, and then shows the whole of it as a tooltip."""

    def __init__(
        self, text: str, checked: bool, changed: Callable[[bool], object], *, name: str = ""
    ) -> None:
        super().__init__(text, checked)
        self._whole = text
        self.setAccessibleName(name or text)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.toggled.connect(changed)

    def minimumSizeHint(self) -> QSize:
        return QSize(48, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        room = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxContents, option, self)
        shown = self.fontMetrics().elidedText(
            self._whole, Qt.TextElideMode.ElideRight, room.width()
        )
        explain(self, "" if shown == self._whole else self._whole)
        option.text = literal(shown)
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_CheckBox, option, painter, self)
