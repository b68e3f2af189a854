"""The log: every entry with its dice, newest first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QWidget

from campaign.dice import Pick, Roll
from campaign.planet import Hex
from campaign.play import history_log
from campaign.play.history_log import LogLine
from campaign.play.past_positions import Past
from campaign.play.timeline import Entry
from ui.screens.history.history_card import history_cards
from ui.views import log_rows, table_results
from ui.views.log_rows import LogRow
from ui.views.table_results import RecordedResult
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.dice import dice_row
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, scrolling, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.progress_dialog import showing_progress
from ui.widgets.refreshable import Refreshable
from ui.widgets.table import Column, Table
from ui.widgets.text import Prose, Text, hint

_DICE_IN_A_ROW = 9


class Log(QWidget):
    def __init__(
        self,
        campaign: OpenCampaign,
        past: Callable[[], Past | None],
        show_map_at: Callable[[Entry], object],
        correct: Callable[[int, int | None], object],
    ) -> None:
        super().__init__()
        self._campaign, self._past, self._show_map_at = campaign, past, show_map_at
        self._correct = correct
        self._has_map = not campaign.position.header.one_off
        self._lines: list[LogLine] = []
        self._empire: int | None = None
        self._tile: Hex | None = None
        self._turn: int | None = None
        self._chosen: LogLine | None = None
        self._table: Table[LogRow] = Table(
            "Log",
            [
                Column("Turn", lambda each: each.entry.turn, 56),
                Column("When", lambda each: f"{each.entry.time.astimezone():%d %b %H:%M}", 112),
                Column("What happened", lambda each: each.text),
                Column("Dice", lambda each: each.dice, 130),
                Column("Who", lambda each: each.who(campaign.position), 190),
            ],
        )
        self._table.rows.faded = lambda each: each.superseded
        self._table.selectionModel().currentRowChanged.connect(self._choose)
        self._steps = fields.check_box("Game steps and attendance", not self._has_map, self._filter)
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

    def refresh(self, *, keep_place: bool = False) -> None:
        chosen = self._chosen.entry if self._chosen and keep_place else None
        self._lines = []
        with showing_progress(self, "Reading the log…") as progress:
            self._lines = history_log.lines(self._campaign.document.timeline, progress)
        self._filters.refresh()
        self._filter()
        for index, each in enumerate(self._table.rows.rows):
            if each.entry is chosen:
                self._table.setCurrentIndex(self._table.rows.index(index, 0))

    def _pickers(self) -> QWidget | None:
        if not self._has_map:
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
        shown = [each for each in wanted if self._steps.isChecked() or not each.minor]
        self._table.rows.show(
            [version for line in reversed(shown) for version in log_rows.versions(line)]
        )
        count = log_rows.count(len(shown), len(wanted) - len(shown))
        self._count.setText(count if self._lines else "")
        self._chosen = None
        self._side.refresh()

    def _choose(self, index: QModelIndex, _before: QModelIndex) -> None:
        self._chosen = self._table.rows.rows[index.row()].line if index.isValid() else None
        self._side.refresh()

    def _details(self) -> QWidget:
        if not self._lines:
            again = Button("Read the log", self.refresh)
            return column(hint("Reading the log was cancelled."), again, STRETCH)
        history = None
        if (self._empire or self._tile) and (past := self._past()):
            history = history_cards(self._campaign.position, past, self._empire, self._tile)
        prompt = hint(
            "Choose an entry to see what each of its dice was for. "
            "If a result or a die was entered wrongly, choose it to correct it."
        )
        return column(
            self._entry(self._chosen) if self._chosen else prompt, history, STRETCH, gap=14
        )

    def _entry(self, line: LogLine) -> QWidget:
        latest = log_rows.versions(line)[0]
        entry = latest.entry
        corrections = [
            Button(
                "Correct this result" if len(line.results) == 1 else f"Correct battle {number}",
                partial(self._correct, number, None),
                "primary",
                icon="edit",
            )
            for number in line.results
        ]
        if battle := line.rolled_after:
            correct = partial(self._correct, battle, entry.position)
            corrections.append(Button("Correct these dice", correct, icon="edit"))
        on_map = self._has_map and not latest.set_aside and not entry.subject
        return section(
            latest.title,
            card(
                Prose(entry.headline, "strong"),
                hint(f"Who: {log_rows.who(self._campaign.position, line.entry)}"),
                hint(latest.note) if latest.note else None,
                *map(_result, table_results.of_entry(self._campaign.position, entry)),
                *map(_chance, latest.chances),
            ),
            *corrections,
            Button("Show the map then", partial(self._show_map_at, entry)) if on_map else None,
        )


def _result(result: RecordedResult) -> QWidget:
    text = Prose(result.text, "small") if result.text else None
    return column(Prose(result.title, "strong"), text, hint(result.origin), gap=1)


def _chance(chance: Roll | Pick) -> QWidget:
    if isinstance(chance, Roll) and len(chance.faces) <= _DICE_IN_A_ROW:
        return column(row(dice_row([chance], 26), STRETCH), hint(str(chance)), gap=3)
    return hint(str(chance))
