"""The armies screen: each empire's lists, its units' records, and the roll of honour."""

from functools import partial
from pathlib import Path

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QStackedWidget, QWidget

from campaign.armies import Army
from campaign.errors import Invalid
from campaign.rules import formations, unit_records, victory
from ui.screens.armies.army_page import ArmyPage
from ui.screens.armies.formation_form import FormationForm
from ui.screens.armies.honour_lists import HonourLists
from ui.screens.armies.import_page import ImportPage
from ui.screens.armies.roll_of_honour import honours_page
from ui.screens.armies.training_page import training_panel
from ui.screens.armies.unit_form import UnitForm
from ui.screens.armies.unit_record import record_panel
from ui.screens.armies.veteran_form import VeteranForm
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, column, fill, grow, row, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.side_panel import side_panel
from ui.widgets.standings import StandingsList
from ui.widgets.text import Text


class ArmiesScreen(QStackedWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._empire: int | None = None
        self._army: Army | None = None
        self._unit: int | None = None
        self._form: type[UnitForm | FormationForm | VeteranForm] | None = None
        self._import: ImportPage | None = None

        self._standings, self._sides = (
            StandingsList(self.show_empire),
            Refreshable(self._build_sides),
        )
        self._page = ArmyPage(campaign)
        self._panel = Refreshable(self._build_panel, lambda: (*self._chosen, self._form))
        self._roll_of_honour = Refreshable(lambda: honours_page(campaign.position, self.show_unit))
        self._lists = Refreshable(lambda: HonourLists(campaign))
        self._roll_of_honour.hide()
        self._lists.hide()
        self._lists_button = Button("Honours and abilities", lambda: self._show_page(self._lists))
        self._page.army_chosen.connect(self.show_army)
        self._page.unit_chosen.connect(self.show_unit)
        self._page.unit_wanted.connect(self._add_unit)
        self._page.list_wanted.connect(self._start_import)
        panel = wide(column(grow(self._panel), surface="panel"), 340)
        self._armies = row(grow(self._page), panel, gap=0)
        one_off = campaign.position.header.one_off
        left = column(
            Text("SIDES" if one_off else "EMPIRES", "section", "muted"),
            self._sides if one_off else grow(self._standings, 100),
            STRETCH,
            self._lists_button,
            None
            if one_off
            else Button(
                "Roll of honour", lambda: self._show_page(self._roll_of_honour), icon="trophy"
            ),
            margin=12,
            surface="panel",
        )
        pages = (grow(self._armies), grow(self._roll_of_honour), grow(self._lists))
        self.addWidget(fill(QWidget(), wide(left, 256), *pages, across=True, gap=0))
        QShortcut(QKeySequence.StandardKey.Cancel, self._armies, self._back)
        campaign.changed.connect(self._refresh)
        self._refresh()

    def show_empire(self, empire: int) -> None:
        self._select(empire, self._army, None)

    def show_army(self, army_id: int) -> None:
        army = self._campaign.position.army(army_id)
        self._select(army.empire, army, None)

    def show_unit(self, unit: int) -> None:
        army = self._campaign.position.army_with(unit)
        self._select(army.empire, army, unit)

    def take_file(self, path: Path) -> None:
        """Import a list that was dropped on the window."""
        no_army_chosen = self._import is None
        if no_army_chosen:
            self._start_import(None)
        if self._import:
            self._import.take_file(path, guess=no_army_chosen)

    def _select(self, empire: int | None, army: Army | None, unit: int | None) -> None:
        self._end_import(None)
        self._empire, self._army, self._unit, self._form = empire, army, unit, None
        self._show_page(self._armies)

    def _show_page(self, page: QWidget) -> None:
        for other in {self._armies, self._roll_of_honour, self._lists} - {page}:
            other.hide()
        page.show()
        self._refresh()

    def _refresh(self) -> None:
        position, rows = self._campaign.position, victory.standings(self._campaign.position)
        if self._empire not in position.empires:
            self._empire = rows[0].empire.id if rows else None
        before = self._chosen
        self._follow_army()
        if self._chosen != before:
            self._form = None
        self._standings.show_rows(rows, None if self._armies.isHidden() else self._empire)
        described = any(u.formation for army in position.armies.values() for u in army.units)
        self._lists_button.setHidden(not (described or formations.in_use(position)))
        self._page.show_army(position.empires.get(self._empire or 0), self._army, self._unit)
        for part in (self._sides, self._panel, self._roll_of_honour):
            part.refresh()

    @property
    def _chosen(self) -> tuple[int | None, int | None, int | None]:
        return self._empire, self._army.id if self._army else None, self._unit

    def _follow_army(self) -> None:
        """The chosen unit may have moved, and an undo may have taken it or its army away."""
        position = self._campaign.position
        try:
            self._army = position.army_with(self._unit or 0)
        except Invalid:
            armies = {army.id: army for army in position.armies_of(self._empire or 0)}
            first = next(iter(armies.values()), None)
            self._army, self._unit = armies.get(self._army.id if self._army else 0, first), None

    def _build_sides(self) -> QWidget:
        empires = self._campaign.position.empires.values()
        buttons = {empire.id: Button(empire.name) for empire in empires}
        sides = Choice(buttons, self._empire, self.show_empire)
        layout = sides.layout()
        assert isinstance(layout, QBoxLayout)
        layout.setDirection(QBoxLayout.Direction.TopToBottom)
        return sides

    def _build_panel(self) -> QWidget | None:
        campaign = self._campaign
        if self._unit is None and self._form and self._army:
            return UnitForm(campaign, self._army, None, self._back)
        if self._unit is not None:
            record = unit_records.record(campaign.position, self._unit)
            if self._form:
                return self._form(campaign, record.army, record.unit, self._back)
            return record_panel(
                campaign,
                record,
                edit=partial(self._open, UnitForm),
                describe=partial(self._open, FormationForm),
                skills=partial(self._open, VeteranForm),
                close=self._back,
            )
        if campaign.position.header.one_off or self._empire is None:
            return side_panel(
                "Units", "Choose a unit to edit it, or to give it a veteran's skills."
            )
        return training_panel(campaign, self._empire)

    def _add_unit(self) -> None:
        self._select(self._empire, self._army, None)
        self._open(UnitForm)

    def _open(self, form: type[UnitForm | FormationForm | VeteranForm]) -> None:
        self._form = form
        self._panel.refresh()
        self._panel.findChildren(form)[-1].setFocus()

    def _back(self) -> None:
        """Go back from a form to the unit's record, or from the record to the army."""
        if not self._form:
            self._unit = None
        self._form = None
        self._refresh()
        self._page.setFocus()

    def _start_import(self, army: int | None) -> None:
        if self._empire is not None:
            self._import = ImportPage(self._campaign, self._empire, army, self._end_import)
            self.setCurrentIndex(self.addWidget(self._import))
            self._import.setFocus()

    def _end_import(self, saved: int | None) -> None:
        if not self._import:
            return
        page, self._import = self._import, None
        self.removeWidget(page)
        page.deleteLater()
        if saved is not None:
            self.show_army(saved)
        self._page.setFocus()
