"""A field in which a race is picked or typed."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QCompleter

from campaign import names
from campaign.rules.ruleset import Ruleset
from ui.drawing import theme


class RaceBox(QComboBox):
    """Lists the rows of the grid, and completes the factions that belong to them."""

    def __init__(self, rules: Ruleset, race: str) -> None:
        super().__init__()
        self.setEditable(True)
        self.setInsertPolicy(self.InsertPolicy.NoInsert)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(len(rules.races))
        self.addItems([each.name for each in rules.races])
        self.setCurrentIndex(self.findText(race))
        self._known = sorted(name for each in rules.races for name in (each.name, *each.aliases))
        completer = QCompleter(self._known, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)
        # The theme's lists are see-through, and this one has no window behind it.
        if popup := completer.popup():
            colours = theme.current()
            popup.setStyleSheet(f"background: {colours.card}; border: 1px solid {colours.line}")
        field = self.lineEdit()
        assert field
        self.field = field
        field.setPlaceholderText(rules.fallback.name)
        field.setText(race)

    @property
    def unfinished(self) -> bool:
        """Whether what is being typed may yet become a known race."""
        typed = names.fold(self.currentText())
        return self.hasFocus() and any(names.fold(name).startswith(typed) for name in self._known)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the list must not change a race in it.
