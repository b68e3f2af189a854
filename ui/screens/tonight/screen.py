"""The Tonight screen: tick who is here, and get a table for each of them."""

from PySide6.QtWidgets import QWidget

from campaign import names
from ui.screens.tonight import table_cards
from ui.screens.tonight.attendance import attendance
from ui.screens.tonight.choices import Choices
from ui.views.tonight import HOW_PLAYERS_ARE_PAIRED, Tonight, attendees, tonight
from ui.widgets.battle.print_sheet import to_pdf, to_printer
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, scrolling, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Name, Prose, Text, hint


class TonightScreen(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._choices = choices = Choices(campaign, self)
        people = Refreshable(
            lambda: attendance(choices, attendees(campaign.position, choices.ticked))
        )
        tables = Refreshable(self._build)
        sidebar = wide(column(scrolling(people), surface="panel"), 290)
        fill(self, sidebar, grow(tables), across=True, gap=0)
        choices.changed.connect(people.refresh)
        choices.changed.connect(tables.refresh)

    def _tonight(self) -> Tonight:
        return tonight(self._campaign.position, self._choices.ticked, self._choices.wishes)

    def _build(self) -> QWidget:
        campaign, night = self._campaign, self._tonight()
        over = bool(campaign.position.header.victors)
        groups = {
            "Declared": [table_cards.declared(campaign, each) for each in night.declared],
            "Suggested": [
                table_cards.suggested(campaign, self._choices, each) for each in night.suggested
            ],
            "Without a game": [table_cards.left_out(campaign, each) for each in night.left_out],
        }
        sections: list[QWidget] = [section(title, *made) for title, made in groups.items() if made]
        page = scrolling(
            column(*sections or [_empty(over)], STRETCH, gap=14, margin=(20, 4)), "tables"
        )
        return column(self._heading(night), page, gap=0)

    def _heading(self, night: Tonight) -> QWidget:
        campaign, numbers = self._campaign, [table.battle.number for table in night.declared]
        pairs = [table.pairing.pair for table in night.suggested]
        unpaired = None if pairs else "There are no suggested pairings."
        undeclared = None if numbers else "Declare a battle first: each has a sheet."
        other = Button(
            "Other pairings",
            lambda: self._choices.pass_over(pairs),
            refusal=night.other_pairings_refusal,
        )
        declare = Button("Declare all", lambda: self._declare(night), "primary")
        declare.refuse(unpaired, "Declare each marked target. Hexfront rolls any dice.")
        return row(
            Text("Tonight", "title"),
            grow(Name(night.summary, tone="muted")),
            other,
            declare,
            Button("Print all sheets", lambda: to_printer(campaign, numbers), refusal=undeclared),
            Button("Save all as PDF", lambda: to_pdf(campaign, numbers), refusal=undeclared),
            margin=(20, 12),
        )

    def _declare(self, night: Tonight) -> None:
        campaign = self._campaign
        for table in night.suggested:
            if not campaign.do_quietly(table.declaration):
                return
        numbers = [table.battle.number for table in self._tonight().declared]
        news = f"Declared {names.counted(len(night.suggested), 'battle')}."
        campaign.message.emit(news, ("Print the sheets", lambda: to_printer(campaign, numbers)))


def _empty(over: bool) -> QWidget:
    if over:
        return card(Prose("The campaign is over, so there are no more battles to arrange.", "lead"))
    return card(Prose("Tick who has turned up.", "lead"), hint(HOW_PLAYERS_ARE_PAIRED))
