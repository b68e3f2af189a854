"""The log: every entry with its dice, newest first."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.dice import Pick, Roll
from campaign.planet import Hex
from campaign.play import history_log
from campaign.play.history_log import EntryStatus, LogLine
from campaign.play.past_positions import Past
from campaign.play.timeline import Entry
from ui.screens.history.history_card import stories
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.dice import faces
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, scrolling, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.table import Column, Table
from ui.widgets.text import Prose, Text, hint

_DICE_IN_A_ROW = 9
_FATES = {
    EntryStatus.UNDONE: "This was undone. It stays in the log, with its dice.",
    EntryStatus.DROPPED: "A correction dropped this. It stays in the log, with its dice.",
}


class Row(NamedTuple):
    """A revised entry has two: one for each version."""

    line: LogLine
    entry: Entry
    note: str

    @property
    def superseded(self) -> bool:
        return bool(self.line.fate) and self.entry is self.line.entry


class Log(QWidget):
    def __init__(
        self, campaign: OpenCampaign, past: Callable[[], Past], look_at: Callable[[Entry], object]
    ) -> None:
        super().__init__()
        self._campaign, self._past, self._look_at = campaign, past, look_at
        self._mapped = not campaign.position.header.one_off
        self._lines: list[LogLine] = []
        self._empire: int | None = None
        self._tile: Hex | None = None
        self._turn: int | None = None
        self._chosen: LogLine | None = None
        self._table: Table[Row] = Table(
            "Log",
            [
                Column("Turn", lambda each: each.entry.turn, 56),
                Column("When", lambda each: f"{each.entry.time.astimezone():%d %b %H:%M}", 112),
                Column("What happened", lambda each: each.note + each.entry.headline),
                Column("Dice", lambda each: _dice(each.entry), 150),
            ],
        )
        self._table.rows.faded = lambda each: each.superseded
        self._table.selectionModel().currentRowChanged.connect(self._choose)
        self._steps = fields.tick("Steps of guided games", not self._mapped, self._filter)
        self._count = Text("", "small", "muted")
        self._filters, self._side = Refreshable(self._pickers), Refreshable(self._details)
        listing = column(
            row(self._filters, self._steps, STRETCH, self._count, gap=12),
            grow(self._table),
            margin=(16, 12),
        )
        side = column(scrolling(self._side), margin=12, surface="panel")
        fill(self, grow(listing), wide(side, 340), across=True, gap=0)
        self.setFocusProxy(self._table)

    def refresh(self) -> None:
        self._lines = history_log.lines(self._campaign.document.timeline)
        self._filters.refresh()
        self._filter()

    def _pickers(self) -> QWidget | None:
        if not self._mapped:
            return None
        position = self._campaign.position
        empires = {key: empire.name for key, empire in position.empires.items()}
        tiles = {place: tile.title for place, tile in position.planet.items()}
        last = max([position.turn, *(line.entry.turn for line in self._lines)])
        turns = {turn: f"Turn {turn}" for turn in range(1, last + 1)}
        self._empires = fields.Picker("Empire", {None: "Every empire"} | empires, self._empire)
        self._tiles = fields.Picker("Tile", {None: "Every tile"} | tiles, self._tile)
        self._turns = fields.Picker("Turn", {None: "Every turn"} | turns, self._turn)
        for picker in (self._empires, self._tiles, self._turns):
            picker.activated.connect(self._picked)
        self._picked()  # An undo may have taken away what was chosen.
        return row(wide(self._empires, 190), wide(self._tiles, 170), wide(self._turns, 130))

    def _picked(self, _index: int = 0) -> None:
        self._empire, self._tile = self._empires.value, self._tiles.value
        self._turn = self._turns.value
        self._filter()

    def _filter(self, _ticked: bool = False) -> None:
        wanted = [
            each for each in self._lines if each.concerns(self._empire, self._tile, self._turn)
        ]
        shown = [each for each in wanted if self._steps.isChecked() or not each.table_step]
        self._table.rows.show([version for line in reversed(shown) for version in _rows(line)])
        count = names.counted(len(shown), "entry", "entries") if shown else "Nothing matches"
        folded = len(wanted) - len(shown)
        self._count.setText(count + (f", {names.counted(folded, 'step')} folded" if folded else ""))
        self._chosen = None
        self._side.refresh()

    def _choose(self, index: QModelIndex, _before: QModelIndex) -> None:
        self._chosen = self._table.rows.rows[index.row()].line if index.isValid() else None
        self._side.refresh()

    def _details(self) -> QWidget:
        told = None
        if self._empire or self._tile:
            told = stories(self._campaign.position, self._past(), self._empire, self._tile)
        prompt = hint(
            "Choose an entry to see what each of its dice was for. "
            "If a result was entered wrongly, choose it to correct it."
        )
        return column(self._entry(self._chosen) if self._chosen else prompt, told, STRETCH, gap=14)

    def _entry(self, line: LogLine) -> QWidget:
        entry = line.revision or line.entry
        corrections = [
            Button(
                "Correct this result" if len(line.results) == 1 else f"Correct battle {number}",
                partial(self._campaign.correction_wanted.emit, number),
                "primary",
                icon="edit",
            )
            for number in line.results
        ]
        stands = self._mapped and line.fate not in _FATES and not entry.subject
        return section(
            f"Entry {entry.position} · turn {entry.turn}",
            card(
                Prose(entry.headline, "strong"),
                hint(f"First entered as: {line.entry.title}") if line.revision else None,
                hint(_FATES[line.fate]) if line.fate in _FATES else None,
                *map(_chance, entry.chances),
            ),
            *corrections,
            Button("Show the map then", partial(self._look_at, entry)) if stands else None,
        )


def _rows(line: LogLine) -> list[Row]:
    entered = Row(line, line.entry, f"[{line.fate}] " if line.fate else "")
    return [Row(line, line.revision, "[now] "), entered] if line.revision else [entered]


def _chance(chance: Roll | Pick) -> QWidget:
    if isinstance(chance, Roll) and len(chance.faces) <= _DICE_IN_A_ROW:
        return column(row(faces([chance], 26), STRETCH), hint(str(chance)), gap=3)
    return hint(str(chance))


def _dice(entry: Entry) -> str:
    rolls = [each for each in entry.chances if isinstance(each, Roll)]
    shown = " | ".join(", ".join(map(str, roll.faces)) for roll in rolls)
    return shown + (" (typed in)" if any(roll.typed for roll in rolls) else "")
