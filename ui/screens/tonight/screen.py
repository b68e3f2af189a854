"""The Tonight screen: who is here, their tables, and what they are owed."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.play.actions import StartEvening
from ui.screens.tonight import player_rows
from ui.screens.tonight.attendance import attendance
from ui.screens.tonight.choices import Choices
from ui.screens.tonight.declared_card import declared_card
from ui.screens.tonight.suggested_card import suggested_card
from ui.views.tonight import HOW_PLAYERS_ARE_PAIRED, Tonight, attendees, tonight
from ui.views.tonight_tables import DeclaredTable
from ui.widgets.battle.print_sheet import to_pdf, to_printer
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, scrolling, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Name, Prose, Text, hint
from ui.widgets.waiting_card import waiting_card


class TonightScreen(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._choices = Choices(campaign)
        people, tables = Refreshable(self._sidebar), Refreshable(self._build)
        fill(self, wide(people, 270), grow(tables), across=True, gap=0)
        campaign.changed.connect(people.refresh)
        campaign.changed.connect(tables.refresh)

    def _sidebar(self) -> QWidget:
        campaign = self._campaign
        start = Button(
            "Start a new evening",
            lambda: campaign.do(StartEvening()),
            about="Clear the ticks and the finished tables, for another night in the same turn.",
            refusal=StartEvening().refusal(campaign.position),
        )
        people = scrolling(attendance(self._choices, attendees(campaign.position)), "people")
        return column(people, column(start, margin=(14, 10)), gap=0, surface="panel")

    def _build(self) -> QWidget:
        campaign, choices = self._campaign, self._choices
        night = tonight(campaign.position)
        tables = [
            declared_card(campaign, table)
            if isinstance(table, DeclaredTable)
            else suggested_card(campaign, choices, table)
            for table in night.tables
        ]
        sections: list[QWidget] = [column(*tables, gap=6)] if tables else []
        if night.left_out:
            cards = (player_rows.left_out(campaign, choices, each) for each in night.left_out)
            sections.append(section("Without a game", *cards))
        if night.after_games:
            owed = player_rows.after_games(campaign, choices, night.after_games)
            sections.append(section("Between games", owed))
        over = bool(campaign.position.header.victors)
        page = column(
            waiting_card(campaign), *sections or [_empty(over)], STRETCH, gap=10, margin=(16, 4)
        )
        return column(self._heading(night), scrolling(page, "tables"), gap=0)

    def _heading(self, night: Tonight) -> QWidget:
        campaign, numbers = self._campaign, night.sheets
        unpaired = None if night.suggested else "There are no suggested pairings."
        undeclared = None if numbers else "Declare a battle first: each has a sheet."
        other = Button(
            "Other pairings",
            self._choices.ask_for_other_pairings,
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
            margin=(16, 10),
        )

    def _declare(self, night: Tonight) -> None:
        campaign = self._campaign
        if not all(self._choices.declare(table.number) for table in night.suggested):
            return
        # Those who were playing already have their sheets.
        numbers = [each for each in tonight(campaign.position).sheets if each not in night.sheets]
        news = f"Declared {names.counted(len(numbers), 'battle')}."
        campaign.message.emit(news, ("Print the sheets", lambda: to_printer(campaign, numbers)))


def _empty(over: bool) -> QWidget:
    if over:
        return card(Prose("The campaign is over, so there are no more battles to arrange.", "lead"))
    return card(Prose("Tick who has turned up.", "lead"), hint(HOW_PLAYERS_ARE_PAIRED))
