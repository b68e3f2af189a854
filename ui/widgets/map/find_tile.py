"""Finding a tile by its reference or its name."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QFocusEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCompleter, QLineEdit

from campaign import names
from campaign.errors import Invalid
from campaign.planet import Hex, Planet
from ui.widgets.open_campaign import OpenCampaign


class FindTile(QLineEdit):
    def __init__(self, campaign: OpenCampaign, found: Callable[[Hex], object]) -> None:
        super().__init__()
        self._campaign, self._found = campaign, found
        self._titles = QStringListModel(self)
        completer = QCompleter(self._titles, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.activated.connect(self._find)
        self.setCompleter(completer)
        self.setAccessibleName("Find a tile")
        self.setPlaceholderText("Find a tile")
        self.setFixedWidth(170)
        self.returnPressed.connect(lambda: self._find(self.text()))
        QShortcut(QKeySequence.StandardKey.Find, self, self.setFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            planet = self._campaign.position.planet
            self._titles.setStringList(sorted(tile.title for tile in planet.values() if tile.name))
            self.selectAll()

    def _find(self, typed: str) -> None:
        try:
            if typed.strip():
                self._found(locate(self._campaign.position.planet, typed))
        except Invalid as refusal:
            self._campaign.refused.emit(refusal)


def locate(planet: Planet, typed: str) -> Hex:
    """The tile with that reference, or else the shortest name that holds what was typed."""
    with suppress(Invalid):
        if (place := Hex.parse(typed)) in planet:
            return place
    named = [tile for tile in planet.values() if tile.name]
    holding = [tile for tile in named if names.fold(typed) in names.fold(tile.title)]
    if not holding:
        hint = names.suggestion(typed, (tile.name for tile in named))
        raise Invalid(f'No tile has the reference or name "{names.tidy(typed)[:60]}".{hint}')
    return min(holding, key=lambda tile: len(tile.name)).hex
