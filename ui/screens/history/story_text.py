"""A passage of the story, to read or to write."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from campaign import limits
from ui.drawing import theme
from ui.views import story_markdown
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, columns, fill, grow, row, section
from ui.widgets.text import Text, hint

_STYLE = """<style>
    p, li {{ line-height: 120%; }}
    p, ul, ol, h4 {{ margin-top: 0; margin-bottom: 8px; }}
    pre {{ white-space: pre-wrap; }}
    a {{ color: {accent}; }}
    blockquote {{ margin-left: 20px; font-style: italic; color: {accent}; }}
</style>"""


class StoryText(QLabel):
    """The one label that takes markup from a user, and then only through `story_markdown`."""

    def __init__(self, markdown: str) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setProperty("role", "lead")
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setOpenExternalLinks(True)
        self.show_markdown(markdown)

    def show_markdown(self, markdown: str) -> None:
        self._markdown = markdown
        self.apply_theme()

    def apply_theme(self) -> None:
        style = _STYLE.format(accent=theme.current().accent_text)
        self.setText(style + story_markdown.html(self._markdown))


class StoryEditor(QWidget):
    """The text on the left, and how it will read on the right."""

    def __init__(
        self,
        name: str,
        text: str,
        typed: Callable[[str], object],
        save: Callable[[], object],
        cancel: Callable[[], object],
    ) -> None:
        super().__init__()
        self._field, self._typed = fields.lines(name, text), typed
        self._field.setMinimumHeight(240)
        self._field.moveCursor(self._field.textCursor().MoveOperation.End)
        self._preview, self._count = StoryText(""), Text("", "small", "muted")
        self._field.textChanged.connect(self._follow)
        fill(
            self,
            columns(
                [grow(section("Your text", grow(self._field)), 99)],
                [section("How it reads", self._preview)],
            ),
            row(
                Button("Save", save, "primary", name=f"Save {name}"),
                Button("Cancel", cancel, name=f"Cancel {name}"),
                grow(hint(story_markdown.HINT), 99),
                STRETCH,
                self._count,
            ),
        )
        self._follow()

    def _follow(self) -> None:
        text = self._field.toPlainText()
        self._typed(text)
        self._preview.show_markdown(text[: limits.STORY_LENGTH])
        self._count.setText(f"{len(text):,} of {limits.STORY_LENGTH:,} characters")
