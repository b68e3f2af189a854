"""The page that shows one of an empire's armies."""

from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies import Army
from campaign.play.actions import RenameArmy
from campaign.rules.empire import Empire
from ui.screens.armies import print_roster
from ui.views import armies
from ui.views.armies import ArmyList, UnitRow
from ui.widgets import fields
from ui.widgets.buttons import Button, Choice
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.table import Column, Table
from ui.widgets.text import Name, Prose, hint

_COLUMNS: list[Column[UnitRow]] = [
    Column("Unit", lambda unit: unit.title),
    Column("Role", lambda unit: unit.role, 128),
    Column("Models", lambda unit: unit.models, 72, numeric=True),
    Column("Points", lambda unit: unit.points, 68, numeric=True),
    Column("Veteran skills", lambda unit: unit.skills, 176),
]
_ROOM_FOR_TABS = 64
"""If the armies' names need more letters than this, they go in a drop-down list."""


class ArmyPage(QWidget):
    army_chosen = Signal(int)
    unit_chosen = Signal(int)
    unit_wanted = Signal()
    list_wanted = Signal(object)
    """It carries the id of the army to import into, or None for a new one."""

    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._empire: Empire | None = None
        self._army: Army | None = None
        self._unit: int | None = None
        self._renaming = False
        self._head = Refreshable(self._build_head)
        self._table = Table("Units", _COLUMNS, chosen=lambda unit: self.unit_chosen.emit(unit.id))
        self._table.rows.faded = lambda unit: not unit.listed
        self._former = fields.check_box("Show former units", changed=lambda _on: self._show_units())
        self._slots = hint("")
        self._units = column(grow(self._table), row(grow(self._slots), self._former))
        fill(self, self._head, grow(self._units, 1000), STRETCH, gap=10, margin=(20, 14))
        self.setFocusProxy(self._table)

    def show_army(self, empire: Empire | None, army: Army | None, unit: int | None) -> None:
        if army and self._army and army.id != self._army.id:
            self._table.scrollToTop()
        self._empire, self._army, self._unit, self._renaming = empire, army, unit, False
        self._head.refresh()
        self._units.setHidden(army is None)
        self._show_units()

    def _show_units(self) -> None:
        if not (army := self._army):
            return
        listing = ArmyList.of(self._campaign.position, army)
        former = {unit.id for unit in listing.rows if unit.former} - {self._unit}
        shown = [unit for unit in listing.rows if self._former.isChecked() or unit.id not in former]
        if shown != self._table.rows.rows:
            place = self._table.verticalScrollBar().value()
            self._table.rows.show(shown)
            self._table.verticalScrollBar().setValue(place)
        self._table.clearSelection()
        for index, unit in enumerate(shown):
            if unit.id == self._unit:
                self._table.setCurrentIndex(self._table.rows.index(index, 0))
        self._table.setAccessibleName(f"Units of {army.name}")
        self._former.setVisible(bool(former))
        self._slots.setText(listing.slots)

    def _build_head(self) -> QWidget:
        empire, army = self._empire, self._army
        if not empire:
            return hint("This campaign has no empires yet.")
        about = armies.owner(empire)
        title = column(Name(empire.name, "title"), Name(about, "small", "muted"), gap=0)
        new = partial(self.list_wanted.emit, None)
        add = Button("Add an army", new, "plain" if army else "primary", icon="plus")
        heading = row(Emblem(empire, 38), grow(title), add, gap=10)
        if army:
            return column(heading, self._tabs(army), self._title(army), self._tools(army), gap=10)
        none = card(
            Prose(f"{empire.name} has no army list."),
            hint(f"Add one, or drop a player's file on the window. {armies.NO_LIST}"),
        )
        return column(heading, none, gap=14)

    def _tabs(self, army: Army) -> QWidget | None:
        titles = {each.id: each.name for each in self._campaign.position.armies_of(army.empire)}
        if len(titles) == 1:
            return None
        if sum(len(name) + 4 for name in titles.values()) > _ROOM_FOR_TABS:
            return fields.Picker("Army", titles, army.id, self.army_chosen.emit)
        tabs = {id_: Button(name, look="tab") for id_, name in titles.items()}
        return row(Choice(tabs, army.id, self.army_chosen.emit), STRETCH)

    def _title(self, army: Army) -> QWidget:
        if not self._renaming:
            pencil = Button("", self._toggle_renaming, "quiet", icon="edit", name="Rename army")
            return row(
                Name(army.name, "figure"),
                pencil,
                STRETCH,
                Name(armies.strength(army), tone="muted"),
            )
        field, problem = fields.line("Army name", army.name), Prose("", "small", "bad")

        def rename() -> None:
            action = RenameArmy(army.id, field.text())
            if names.tidy(field.text()) == army.name:
                self._toggle_renaming()
            elif refusal := action.refusal(self._campaign.position):
                problem.setText(refusal)
            else:
                self._campaign.do(action)

        field.returnPressed.connect(rename)
        field.selectAll()
        QTimer.singleShot(0, field, field.setFocus)
        buttons = Button("Rename", rename, "primary"), Button("Cancel", self._toggle_renaming)
        return row(wide(field, 240), *buttons, grow(problem))

    def _toggle_renaming(self) -> None:
        self._renaming = not self._renaming
        self._head.refresh()

    def _tools(self, army: Army) -> QWidget:
        newer = partial(self.list_wanted.emit, army.id)
        return row(
            Button("Import a newer list", newer, "primary", icon="open"),
            Button("Add a unit", self.unit_wanted.emit, icon="plus"),
            STRETCH,
            Button(
                "Print", partial(print_roster.to_printer, self._campaign, army), name="Print roster"
            ),
            Button("PDF", partial(print_roster.to_pdf, self._campaign, army), name="Roster as PDF"),
            gap=6,
        )
