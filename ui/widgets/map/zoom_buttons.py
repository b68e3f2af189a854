"""The buttons that float over a corner of the map."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton, QVBoxLayout, QWidget

from ui.drawing import icons, theme


class ZoomButtons(QWidget):
    def __init__(
        self, parent: QWidget, zoom: Callable[[float], None], fit: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(4)
        self._buttons = {
            "plus": self._add("Zoom in", "+", lambda: zoom(1)),
            "minus": self._add("Zoom out", "−", lambda: zoom(-1)),
            "fit": self._add("Show the whole map", "0", fit),
        }
        self.apply_theme()
        self.adjustSize()

    def apply_theme(self) -> None:
        """Take on the current theme."""
        colours = theme.current()
        self.setStyleSheet(
            f"QToolButton {{ background: {colours.card}; border: 1px solid {colours.line};"
            " border-radius: 7px; padding: 0; }"
            f"QToolButton:hover {{ background: {colours.hover}; }}"
        )
        for icon, button in self._buttons.items():
            button.setIcon(icons.icon(icon, colours.text))

    def _add(self, name: str, key: str, act: Callable[[], None]) -> QToolButton:
        button = QToolButton()
        button.setAccessibleName(name)
        button.setToolTip(f"{name} ({key})")
        button.setFixedSize(30, 30)
        # The map has a key for each, and keeps the focus so that its arrow keys go on working.
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.clicked.connect(lambda: act())
        self._column.addWidget(button)
        return button
