"""The battles screen: every battle in a list, and a page for each."""

from PySide6.QtWidgets import QWidget

from campaign.play.actions import StepBack
from campaign.rules.records import Battle, Status
from ui.drawing import theme
from ui.screens.battles import battle_pages, finished_battle_page
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.result_form import ResultForm
from ui.screens.battles.results_sheet.page import ResultsSheetPage
from ui.views import unplayed_battle
from ui.views.battle_summary import BattleSummary, all_battles, battle_summary
from ui.widgets.banner import banner
from ui.widgets.battle.print_sheet import sheet_buttons
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, Item, column, fill, grow, row, scrolling
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.table import Column, Table
from ui.widgets.text import CENTRE, Name, Prose, Text, hint


class BattlesScreen(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._number: int | None = None
        self._page: str | None = None
        self._content = Refreshable(self._build, lambda: (self._number, self._page))
        self._results_sheet = ResultsSheetPage(campaign, lambda: self.show_battle(None))
        fill(self, self._content, self._results_sheet)
        self._results_sheet.hide()
        campaign.changed.connect(self._content.refresh)

    def show_battle(self, number: int | None) -> None:
        """Open a battle at its result, or with None the list."""
        self._number = number
        self._show_page(battle_pages.QUICK)
        for form in self._content.findChildren(ResultForm):
            if form.isVisible():
                form.setFocus()

    def play(self, number: int) -> None:
        """Open a battle where it was left."""
        self._number = number
        battle = OpenBattle(self._campaign, number, self._show_page)
        self._show_page(battle_pages.where_it_was_left(battle))

    def _show_page(self, page: str) -> None:
        self._page = page
        self._results_sheet.hide()
        self._content.refresh()
        self._content.show()

    def _show_results_sheet(self) -> None:
        self._results_sheet.start()
        self._results_sheet.show()
        self._results_sheet.setFocus()
        self._content.hide()

    def _build(self) -> QWidget:
        campaign, one_off = self._campaign, self._campaign.position.header.one_off
        battle = campaign.position.battles.get(1 if one_off else self._number or 0)
        if battle is None:
            return self._list()
        tools: list[Item] = [STRETCH]
        if battle.status is Status.OPEN:
            page = battle_pages.page(OpenBattle(campaign, battle.id, self._show_page), self._page)
            tools = [*self._step_back(battle), STRETCH, *sheet_buttons(campaign, battle.id)]
        else:
            page = scrolling(
                finished_battle_page.page(campaign, battle, battle.report)
                if battle.report
                else self._void(battle)
            )
            page.setObjectName(f"results {battle.id}")
            if battle.report and not one_off:
                tools.append(self._correct(battle))
        footer = row(
            None if one_off else Button("‹ All battles", lambda: self.show_battle(None), "quiet"),
            *tools,
            None
            if one_off
            else Button("Back to the map", lambda: campaign.map_wanted.emit(None), icon="hex"),
            gap=6,
            margin=(16, 7),
            surface="panel",
        )
        return column(grow(page), footer, gap=0)

    def _correct(self, battle: Battle) -> QWidget:
        return Button(
            "Correct this result",
            lambda: self._campaign.correction_wanted.emit(battle.id),
            icon="edit",
            about="Shows what would change before anything does.",
        )

    def _step_back(self, battle: Battle) -> list[QWidget]:
        if not battle.moves:
            return []
        last = battle.moves[-1].title
        back = Button(
            "Take back",
            lambda: self._campaign.do_quietly(StepBack(battle.id)),
            "quiet",
            icon="undo",
            repeats=True,
            about="Take back this battle's last step. No other battle is disturbed.",
        )
        return [back, Name(last[0].upper() + last[1:], "small", "muted")]

    def _void(self, battle: Battle) -> QWidget:
        summary = battle_summary(self._campaign.position, battle)
        above = f"Battle {battle.id} · {summary.place}"
        void = Prose(unplayed_battle.VOIDED, align=CENTRE)
        return column(banner(theme.current().faint, above, summary.sides, void), STRETCH)

    def _list(self) -> QWidget:
        battles = all_battles(self._campaign.position)
        table: Table[BattleSummary] = Table(
            "All battles",
            [
                Column("Battle", lambda b: b.number, 66),
                Column("Turn", lambda b: b.turn, 56),
                Column("Tile", lambda b: b.place, 130),
                Column("Mission", lambda b: b.mission, 170),
                Column(
                    "Attacker", lambda b: b.attacker.name, 230, False, lambda b: b.attacker.colour
                ),
                Column(
                    "Defender", lambda b: b.defender.name, 230, False, lambda b: b.defender.colour
                ),
                Column("Result", lambda b: b.outcome),
            ],
            battles,
            lambda b: (self.play if b.status is Status.OPEN else self.show_battle)(b.number),
        )
        table.rows.faded = lambda battle: battle.status is Status.VOID
        advice = "Click one to play it or enter its result, or to see how it went."
        if not battles:
            advice = "None yet. On the map, choose an empire and then a tile to attack."
        from_sheet = Button("Results from a sheet", self._show_results_sheet, icon="open")
        heading = row(Text("Battles", "title"), STRETCH, from_sheet)
        return column(heading, hint(advice), grow(table), margin=(24, 16))
