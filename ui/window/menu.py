"""The window's one menu, whose keys work on every screen."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from ui.widgets.buttons import Button


class Menu(QMenu):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._for_campaigns: list[QAction] = []

    def command(
        self, text: str, keys: str, act: Callable[[], object], *, for_campaign: bool = False
    ) -> None:
        """Add an item with its shortcut. Qt turns Ctrl into the Command key on a Mac."""
        action = self.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: act())
        self._window.addAction(action)
        if for_campaign:
            self._for_campaigns.append(action)

    def show_commands(self, *, campaign_open: bool) -> None:
        """Offer only the commands that have something to act on."""
        for action in self._for_campaigns:
            action.setVisible(campaign_open)

    def button(self, text: str = "") -> Button:
        button = Button(text, look="quiet", icon="menu", name="Menu")
        button.setMenu(self)
        button.setShortcut(QKeySequence("F10"))
        return button
