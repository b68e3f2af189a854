"""A field in which a race is picked or typed."""

from typing import Self

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QCompleter

from campaign import names
from campaign.rules.ruleset import Ruleset
from ui.widgets import drafts
from ui.widgets.number_box import SelectingLine


class RaceBox(QComboBox, drafts.Draft):
    """Lists the rows of the grid, and completes the factions that belong to them."""

    def __init__(self, rules: Ruleset, race: str) -> None:
        super().__init__()
        self.field = field = SelectingLine(self)
        self.setLineEdit(field)
        self.setInsertPolicy(self.InsertPolicy.NoInsert)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(len(rules.races))
        self.addItems([each.name for each in rules.races])
        self.setCurrentIndex(self.findText(race))
        self._known = sorted(name for each in rules.races for name in (each.name, *each.aliases))
        completer = QCompleter(self._known, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)
        if popup := completer.popup():
            popup.setObjectName("completions")
        field.setPlaceholderText(rules.fallback.name)
        field.setText(race)
        self.built_with = race
        field.textEdited.connect(self._typed)
        field.editingFinished.connect(self._finished)
        self.activated.connect(self._finished)

    def take_over(self, old: Self) -> None:
        self.field.selectAll()
        self.field.insert(old.currentText())

    def _typed(self) -> None:
        self.unsaved = True
        QTimer.singleShot(0, self, self._hide_needless_completions)  # Qt shows them after this.

    def _hide_needless_completions(self) -> None:
        """An open list takes the next click, so it closes when it has nothing to add."""
        typed, completer = self.currentText().casefold(), self.completer()
        offered = [name for name in map(str.casefold, self._known) if name.startswith(typed)]
        if offered == [typed] and completer and (popup := completer.popup()):
            popup.hide()

    def _finished(self) -> None:
        self.unsaved = False

    @property
    def unfinished(self) -> bool:
        """Whether what is being typed may yet become a known race."""
        typed = names.fold(self.currentText())
        return self.hasFocus() and any(names.fold(name).startswith(typed) for name in self._known)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the list must not change a race in it.
