"""A message that floats over the foot of the window."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from ui.drawing import theme
from ui.widgets.buttons import Button
from ui.widgets.layouts import fill, grow, row, scrolling
from ui.widgets.text import Icon, Prose

_SECONDS = 6
_WIDEST, _TALLEST = 630, 300


class Toast(QFrame):
    """News disappears by itself. A warning or a refusal stays until it is dismissed or replaced."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.text = ""
        self._warning = False
        self._content: QWidget | None = None
        self._timer = QTimer(self, singleShot=True, interval=_SECONDS * 1000)
        self._timer.timeout.connect(self.hide)
        self.setAccessibleName("Message")
        fill(self)
        self.hide()

    def news(self, text: str, offer: tuple[str, Callable[[], object]] | None = None) -> None:
        self._present([text], "check", offer)
        self._timer.start()

    def mention(self, text: str) -> None:
        """News that the organiser did not cause, which leaves a warning where it is."""
        if not (self._warning and self.isVisible()):
            self.news(text)

    def warn(
        self, lines: Sequence[str], offer: tuple[str, Callable[[], object]] | None = None
    ) -> None:
        self._present(lines, "warning", offer)
        self._timer.stop()

    def place(self) -> None:
        self.raise_()
        self.move(
            (self._window.width() - self.width()) // 2, self._window.height() - self.height() - 6
        )

    def _present(
        self, lines: Sequence[str], icon: str, offer: tuple[str, Callable[[], object]] | None
    ) -> None:
        colours, layout = theme.current(), self.layout()
        assert layout
        self.text, self._warning = "\n".join(lines), icon == "warning"
        self.setAccessibleDescription(self.text)
        if self._content:
            self._content.hide()
            self._content.deleteLater()
        words = Prose(self.text)
        buttons = [Button(*offer, "link", name=f"{offer[0]}, from the message")] if offer else []
        buttons.append(Button("", self.hide, "quiet", icon="close", name="Dismiss"))
        room = _WIDEST - 60 - sum(button.sizeHint().width() + 8 for button in buttons)
        width = min(room, max(map(words.fontMetrics().horizontalAdvance, lines)) + 16)
        scroller = scrolling(words)
        scroller.setFixedSize(width, min(_TALLEST, words.heightForWidth(width - 10) + 2))
        self._content = row(
            Icon(icon, colours.good if icon == "check" else colours.bad, 18),
            grow(scroller),
            *buttons,
            margin=(12, 4 if len(lines) == 1 else 10),
            surface="toast" if icon == "check" else "alarm",
        )
        layout.addWidget(self._content)
        self._content.show()
        self.setFixedSize(self._content.sizeHint())
        self.place()
        self.show()
