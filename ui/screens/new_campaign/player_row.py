"""One player's line in the list."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFrame, QLineEdit, QSizePolicy

from campaign.exchange.player_list import Player
from ui.screens.new_campaign.player_entries import PlayerEntries, PlayerEntry
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.colour_and_emblem import badge, colour_and_emblem
from ui.widgets.layouts import fill, grow, row, wide
from ui.widgets.race_box import RaceBox
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose, error_line, literal

EDGE = 34
"""The width of the buttons at each end of the line."""
GAP = 6
SHARES = (4, 5, 6)
"""How the width between the buttons is shared by the player, the empire and the race."""


class NameField(QLineEdit):
    """Emits `listed` when a whole list is pasted, which would otherwise become one name."""

    listed = Signal(str)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = (
            QApplication.clipboard().text() if event.matches(QKeySequence.StandardKey.Paste) else ""
        )
        if "\n" in text.strip() or "\t" in text.strip():
            self.listed.emit(text)
        else:
            super().keyPressEvent(event)


class PlayerRow(QFrame):
    edited = Signal()
    entered = Signal()
    removed = Signal()

    def __init__(self, entries: PlayerEntries, entry: PlayerEntry, number: int) -> None:
        super().__init__()
        self._entries, self._entry, self._number = entries, entry, number
        self._choosing_colour = False
        self.name = NameField(entry.player.name)
        self.name.setAccessibleName(f"Player {number}")
        self.name.setPlaceholderText("Name")
        self._empire = fields.line(f"Empire {number}", entry.player.empire)
        self._race = RaceBox(entries.rules, entry.player.race)
        self._race.setAccessibleName(f"Race {number}")
        self._badge = Refreshable(self._build_badge)
        self._colour_panel = Refreshable(
            lambda: (
                colour_and_emblem(entries.empire(entry), self._set_colour_and_emblem)
                if self._choosing_colour
                else None
            )
        )
        self._colour_panel.hide()
        self._flaw, self._notice = error_line(), Prose("", "small", "accent")
        self._accept = Button(
            "", self._take_suggestion, name=f"Use the suggested race {number}", compact=True
        )
        remove = Button(
            "", self.removed.emit, "quiet", icon="close", name=f"Remove player {number}"
        )
        boxes = (self.name, self._empire, self._race)
        for box in boxes:
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for field in (self.name, self._empire, self._race.field):
            field.setCursorPosition(0)
            field.textChanged.connect(self._edit)
            field.returnPressed.connect(self.entered)
        self._race.field.editingFinished.connect(self._say_race)
        line = row(wide(self._badge, EDGE), *map(grow, boxes, SHARES), wide(remove, EDGE), gap=GAP)
        self._advice = row(grow(self._notice), self._accept)
        fill(self, line, self._flaw, self._advice, self._colour_panel, gap=3)
        for note in (self._flaw, self._notice):
            note.setIndent(EDGE + GAP + 2)
        self._describe()

    def complain(self, flaws: dict[PlayerEntry, str]) -> None:
        self._flaw.say(flaws.get(self._entry, ""))

    def _build_badge(self) -> Button:
        name, empire = f"Colour and emblem {self._number}", self._entries.empire(self._entry)
        return badge(name, empire, self._toggle, chosen=self._choosing_colour)

    def _toggle(self) -> None:
        self._choosing_colour = not self._choosing_colour
        self._colour_panel.setVisible(self._choosing_colour)
        self._colour_panel.refresh()

    def _set_colour_and_emblem(self, colour: str, emblem: str) -> None:
        self._entry.colour, self._entry.emblem = colour, emblem
        self._describe()
        self.edited.emit()

    def _edit(self) -> None:
        self._entry.player = Player(self.name.text(), self._empire.text(), self._race.currentText())
        self._describe()
        self.edited.emit()

    def _say_race(self) -> None:
        self._advise(self._entries.notice(self._entry))

    def _advise(self, notice: str) -> None:
        race = self._entries.suggestion(self._entry) if notice else None
        self._notice.setText(notice)
        self._accept.setText(literal(f"Use {race}"))
        self._accept.setVisible(bool(race))
        self._advice.setVisible(bool(notice))

    def _take_suggestion(self) -> None:
        if race := self._entries.suggestion(self._entry):
            self._race.field.setText(race)

    def _describe(self) -> None:
        self._empire.setPlaceholderText(self._entry.player.name.strip() or "Optional")
        self._advise("" if self._race.unfinished else self._entries.notice(self._entry))
        self._badge.refresh()
        self._colour_panel.refresh()
