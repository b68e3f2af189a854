"""The Tonight screen: tick who is here, and get a table for each of them."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.rules.pairings import Night
from ui.screens.tonight import table_cards
from ui.screens.tonight.attendance import attendance
from ui.screens.tonight.choices import Choices
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, scrolling, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Name, Prose, Text, hint


class TonightScreen(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._plan = Choices(campaign, self)
        people, tables = Refreshable(lambda: attendance(self._plan)), Refreshable(self._build)
        sidebar = wide(column(scrolling(people), surface="panel"), 290)
        fill(self, sidebar, grow(tables), across=True, gap=0)
        self._plan.changed.connect(people.refresh)
        self._plan.changed.connect(tables.refresh)

    def _build(self) -> QWidget:
        campaign, plan = self._campaign, self._plan
        over = bool(campaign.position.header.victors)
        night = Night((), (), ()) if over else plan.night()
        groups = {
            "Declared": [table_cards.declared(campaign, battle) for battle in night.battles],
            "Suggested": [
                table_cards.suggested(campaign, plan, night, each) for each in night.pairings
            ],
            "Without a game": [
                table_cards.left_out(campaign, plan, night, each) for each in night.left_out
            ],
        }
        sections: list[QWidget] = [section(title, *made) for title, made in groups.items() if made]
        page = scrolling(
            column(*sections or [_empty(over)], STRETCH, gap=14, margin=(20, 4)), "tables"
        )
        return column(self._heading(night), page, gap=0)

    def _heading(self, night: Night) -> QWidget:
        plan, numbers = self._plan, [battle.id for battle in night.battles]
        tables = names.counted(len(night.battles) + len(night.pairings), "table")
        unpaired = None if night.pairings else "There are no suggested pairings."
        undeclared = None if numbers else "Declare a battle first: each has a sheet."
        other = Button("Other pairings", plan.pass_over, refusal=unpaired)
        if night.pairings and len(night.unseated.difference(*plan.fixed)) < 3:
            other.refuse("That takes three or more players whose pairing is not kept.")
        declare = Button("Declare all", lambda: self._declare(night), "primary")
        declare.refuse(unpaired, "Declare each marked target. Hexfront rolls any dice.")
        return row(
            Text("Tonight", "title"),
            grow(Name(f"{len(plan.present)} here · {tables}", tone="muted")),
            other,
            declare,
            Button("Print all sheets", lambda: self._print(numbers), refusal=undeclared),
            Button("Save all as PDF", lambda: self._save(numbers), refusal=undeclared),
            margin=(20, 12),
        )

    def _declare(self, night: Night) -> None:
        for action in [self._plan.declaration(pairing) for pairing in night.pairings]:
            if not self._campaign.do_quietly(action):
                return
        numbers = [battle.id for battle in self._plan.night().battles]
        news = f"Declared {names.counted(len(night.pairings), 'battle')}."
        self._campaign.told.emit(news, ("Print the sheets", lambda: self._print(numbers)))

    def _print(self, numbers: list[int]) -> None:
        from ui.widgets.battle.print_sheet import to_printer

        to_printer(self._campaign, numbers)

    def _save(self, numbers: list[int]) -> None:
        from ui.widgets.battle.print_sheet import to_pdf

        to_pdf(self._campaign, numbers)


def _empty(over: bool) -> QWidget:
    if over:
        return card(Prose("The campaign is over, so there are no more battles to arrange.", "lead"))
    return card(
        Prose("Tick who has turned up.", "lead"),
        hint(
            "Those who have played least get a game first, against someone they have not met "
            "lately. Players who already have a battle declared are kept together."
        ),
    )
