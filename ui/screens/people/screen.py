"""The people screen: the full standings over the chosen empire, or a newcomer's page."""

from PySide6.QtWidgets import QWidget

from campaign.rules import absences, victory
from campaign.rules.empire import Empire
from ui.screens.people import empire_panel, standings_table
from ui.screens.people.join_page import JoinPage
from ui.views import people
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, column, fill, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose, Text, hint

_ALL_IT_NEEDS = 100
_ADVICE = "You can wait, hand the empire on or withdraw it."


class PeopleScreen(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._empire: int | None = None
        self._joining: JoinPage | None = None
        self._content = Refreshable(self._build)
        fill(self, self._content)
        campaign.changed.connect(self._refresh)

    def show_empire(self, empire: int | None) -> None:
        self._empire, self._joining = empire, None
        self._content.refresh()

    def _welcome(self) -> None:
        self._joining = JoinPage(self._campaign, self.show_empire)
        self._content.refresh()
        self._joining.begin()

    def _refresh(self) -> None:
        (self._joining or self._content).refresh()

    def _build(self) -> QWidget:
        if self._joining:
            return self._joining
        position = self._campaign.position
        heading = row(
            Text("People", "title"),
            grow(hint("Choose an empire to rename it, mark it away, hand it on or withdraw it.")),
            Button("Add a player", self._welcome, "primary", icon="plus"),
            gap=16,
        )
        if not position.empires:
            return column(heading, hint("Nobody has joined yet."), STRETCH, margin=(24, 12))
        chosen = position.empires.get(self._empire or 0) or self._first()
        self._empire = chosen.id
        reminders = " ".join(map(people.reminder, absences.long_away(position)))
        return column(
            heading,
            Prose(f"{reminders} {_ADVICE}", tone="accent") if reminders else None,
            grow(standings_table.standings(position, chosen.id, self.show_empire), _ALL_IT_NEEDS),
            empire_panel.page(self._campaign, chosen),
            standings_table.teams(position),
            STRETCH,
            margin=(24, 12),
        )

    def _first(self) -> Empire:
        """Whoever most needs seeing to, or else the leader."""
        position = self._campaign.position
        return next(iter(absences.long_away(position)), victory.standings(position)[0].empire)
