"""The first step: what the campaign is called, its size and length, and who is playing."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from campaign import limits, names
from campaign.battle import GameSystem
from campaign.errors import Invalid, Refusal
from campaign.exchange.player_list import parse_player_list
from campaign.rules import settings
from ui.screens.new_campaign.form_state import FormState
from ui.screens.new_campaign.player_entries import PlayerEntry
from ui.screens.new_campaign.player_row import EDGE, GAP, SHARES, PlayerRow
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, scrolling, section, wide
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Text, error_line, explain, hint

_EXAMPLE = "Name\nName - Orks\nName, Empire, Space Wolves"


class PlayersStep(QWidget):
    changed = Signal()

    def __init__(self, form: FormState) -> None:
        super().__init__()
        self._form = form
        self._rows: list[PlayerRow] = []
        self._list = Refreshable(self._build_list)
        name = fields.line("Campaign name", form.name, "Such as The War for Veridian")
        name.setMaxLength(limits.NAME_LENGTH)
        name.textChanged.connect(partial(setattr, form, "name"))
        self._settings = Refreshable(partial(_settings, form))
        self._pasted = fields.lines("List of players", form.pasted, _EXAMPLE)
        self._pasted.setFixedHeight(160)
        self._pasted.textChanged.connect(self._read)
        self._complaint = error_line()
        self._take = Button("Add these players", self.add_pasted, "primary")
        self._paste_box = card(
            hint(
                "Paste your sign-up sheet from a chat, an email or a spreadsheet, "
                "with one player on each line. Races and empire names are optional."
            ),
            self._pasted,
            row(grow(column(self._complaint)), self._take),
        )
        self._add = Button("Add a player", self._add_row, icon="plus")
        self._paste = Button("Paste a list", self._toggle_pasting)
        self._paste.setCheckable(True)
        headings = (Text(title, "section", "muted") for title in ("PLAYER", "EMPIRE", "RACE"))
        fill(
            self,
            section("Campaign name", name),
            self._settings,
            grow(
                column(
                    row(*map(grow, headings, SHARES), gap=GAP, margin=(EDGE + GAP, 0)),
                    grow(self._list),
                    gap=6,
                )
            ),
            self._paste_box,
            row(self._add, self._paste, STRETCH),
            gap=12,
        )
        self._show_pasting(bool(form.pasted) or not form.entries.named)
        self._read()
        self.setFocusProxy(name)

    def show_settings(self) -> None:
        """Show the numbers that a newly chosen pack has brought."""
        self._settings.refresh()

    def refresh(self) -> None:
        """Lay the list out again, once players have come or gone."""
        if self._form.entries.named and not self._form.pasted:
            self._show_pasting(False)
        self._list.refresh()
        self.changed.emit()

    def add_pasted(self) -> None:
        if self._form.pasted.strip():
            self._add_list(self._form.pasted)

    def _build_list(self) -> QWidget:
        entries = self._form.entries
        self._rows = [PlayerRow(entries, entry, number) for number, entry in enumerate(entries, 1)]
        flaws = entries.flaws()
        for index, (entry, line) in enumerate(zip(entries, self._rows, strict=True)):
            line.complain(flaws)
            line.edited.connect(self._edited)
            line.entered.connect(partial(self._move_to, index + 1))
            line.removed.connect(partial(self._remove, entry))
            line.name.listed.connect(self._add_list)
        full = len(entries) >= limits.EMPIRES
        self._add.refuse(f"The limit is {limits.EMPIRES} players." if full else None)
        return scrolling(column(*self._rows, STRETCH, gap=5), "players")

    def _edited(self) -> None:
        flaws = self._form.entries.flaws()
        for line in self._rows:
            line.complain(flaws)
        self.changed.emit()

    def _add_row(self) -> None:
        entries = self._form.entries
        if len(entries.named) == len(entries) < limits.EMPIRES:
            entries.add()
            self.refresh()
        empty = (index for index, entry in enumerate(entries) if not entry.player.title)
        self._move_to(next(empty, len(entries) - 1))

    def _move_to(self, index: int) -> None:
        if index == len(self._rows):
            self._add_row()
            return
        field = self._rows[index].name
        field.setFocus()
        area = self._list.findChildren(QScrollArea)[-1]
        # A new list has no geometry until it has been laid out.
        QTimer.singleShot(0, field, lambda: area.ensureWidgetVisible(field))

    def _remove(self, entry: PlayerEntry) -> None:
        self._form.entries.remove(entry)
        self.refresh()

    def _toggle_pasting(self) -> None:
        self._show_pasting(self._paste.isChecked())
        if self._paste.isChecked():
            self._pasted.setFocus()

    def _show_pasting(self, shown: bool) -> None:
        self._paste.setChecked(shown)
        self._paste_box.setVisible(shown)

    def _read(self) -> None:
        """Count the players in the list as it is typed."""
        self._form.pasted = self._pasted.toPlainText()
        players, problem = [], ""
        try:
            players = parse_player_list(self._form.pasted, self._form.rules)
        except Refusal as refusal:
            problem = str(refusal)
        self._complaint.say(problem)
        self._take.setText(f"Add {names.counted(len(players), 'player') if players else 'players'}")
        self._take.refuse(None if players else problem or "Paste some names first.")
        self.changed.emit()

    def _add_list(self, text: str) -> None:
        try:
            if not (players := parse_player_list(text, self._form.rules)):
                raise Invalid("There are no names in that list.")
            self._form.entries.extend(players)
        except Refusal as refusal:
            self._pasted.setPlainText(text)
            self._show_pasting(True)
            self._complaint.say(str(refusal))
            return
        if text == self._form.pasted:
            self._pasted.clear()
        self.refresh()


def _settings(form: FormState) -> QWidget:
    systems = {system: system.value for system in GameSystem}
    system = fields.Picker("Game system", systems, form.system, partial(setattr, form, "system"))
    return row(
        grow(section("Game system", system)),
        wide(_number(form, "base_points", "Points a side", step=250), 140),
        wide(_number(form, "last_turn", "Turns"), 140),
    )


def _number(form: FormState, key: str, title: str, step: int = 1) -> QWidget:
    """A field for one of the campaign's settings, with that setting's range."""
    setting = next(each for each in settings.described() if each.name == key)
    field = fields.Number(title, getattr(form, key), setting.least, setting.most, step=step)
    field.valueChanged.connect(partial(setattr, form, key))
    explain(field, setting.description)
    return section(title, field)
