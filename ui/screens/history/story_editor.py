"""A passage of the story, to read or to write."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QWidget

from campaign import limits
from ui.drawing import theme
from ui.views import story_markdown
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, column, columns, fill, grow, row, scrolling, section
from ui.widgets.text import Text, hint

_EDITOR_HEIGHT, _PAUSE_MILLISECONDS = 400, 200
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
        self.field, self._typed = fields.lines(name), typed
        self.field.setPlainText(text)  # As if typed, so that the cursor outlasts a rebuild.
        self.field.moveCursor(self.field.textCursor().MoveOperation.End)
        self._preview, self._count = StoryText(""), Text("", "small", "muted")
        # Setting a long text at every key would make the typing lag.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._show_preview)
        self.field.textChanged.connect(self._follow)
        self._too_long = Text("That is too long to save.", "small", "bad")
        self.setFixedHeight(_EDITOR_HEIGHT)
        fill(
            self,
            grow(
                columns(
                    [grow(section("Your text", grow(self.field)), 99)],
                    [grow(section("How it reads", scrolling(column(self._preview))), 99)],
                )
            ),
            row(
                Button("Save", save, "primary", name=f"Save {name}"),
                Button("Cancel", cancel, name=f"Cancel {name}"),
                grow(hint(story_markdown.HINT), 99),
                STRETCH,
                self._too_long,
                self._count,
            ),
        )
        self._follow()
        self._show_preview()

    def _show_preview(self) -> None:
        self._preview.show_markdown(self.field.toPlainText()[: limits.STORY_LENGTH])

    def _follow(self) -> None:
        text = self.field.toPlainText()
        self._typed(text)
        self._pause.start()
        self._count.setText(f"{len(text):,} of {limits.STORY_LENGTH:,} characters")
        self._too_long.setVisible(len(text.strip()) > limits.STORY_LENGTH)
