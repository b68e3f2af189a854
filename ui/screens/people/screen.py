"""The people screen: the full standings and the chosen empire, or the page for adding a player."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.play.actions import EndCampaign
from campaign.rules import absences
from ui.screens.people import empire_panel, standings_table
from ui.screens.people.end_campaign import end_campaign_card
from ui.screens.people.join_page import JoinPage
from ui.views import people
from ui.views.standings import Standings
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, column, fill, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose, Text, hint

_TABLE_STRETCH = 100
_ADVICE = "You can wait, give the empire to another player, or withdraw it."


class PeopleScreen(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._empire: int | None = None
        self._joining: JoinPage | None = None
        self._ending = False
        self._content = Refreshable(self._build)
        fill(self, self._content)
        campaign.changed.connect(self._refresh)

    def show_empire(self, empire: int | None) -> None:
        self._empire, self._joining, self._ending = empire, None, False
        self._content.refresh()

    def _add_player(self) -> None:
        self._joining = JoinPage(self._campaign, self.show_empire)
        self._content.refresh()
        self._joining.begin()

    def _offer_to_end(self, shown: bool) -> None:
        self._ending = shown
        self._content.refresh()

    def _refresh(self) -> None:
        (self._joining or self._content).refresh()

    def _build(self) -> QWidget:
        if self._joining:
            return self._joining
        position = self._campaign.position
        heading = row(
            Text("People", "title"),
            grow(
                hint(
                    "Choose an empire to rename it, change its player, mark it away or withdraw it."
                )
            ),
            Button(
                "End the campaign now…",
                partial(self._offer_to_end, True),
                refusal=EndCampaign().refusal(position),
            ),
            Button("Add a player", self._add_player, "primary", icon="plus"),
            gap=16,
        )
        if not position.empires:
            return column(heading, hint("Nobody has joined yet."), STRETCH, margin=(24, 12))
        standings = Standings.of(position)
        # An empire that has long been away needs the organiser's attention more than the leader.
        first = next(iter(absences.long_away(position)), standings.rows[0].empire)
        chosen = position.empires.get(self._empire or 0, first)
        self._empire = chosen.id
        reminders = " ".join(people.reminders(position))
        return column(
            heading,
            end_campaign_card(self._campaign, partial(self._offer_to_end, False))
            if self._ending
            else None,
            Prose(f"{reminders} {_ADVICE}", tone="accent") if reminders else None,
            grow(standings_table.empires(standings, chosen.id, self.show_empire), _TABLE_STRETCH),
            None if self._ending else empire_panel.page(self._campaign, chosen),
            standings_table.teams(standings),
            STRETCH,
            margin=(24, 12),
        )
