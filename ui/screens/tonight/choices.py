"""What the organiser says about tonight. Each choice is saved in the campaign as it is made.

A click may first save a number that was being typed. So a table is named by its number, and is
looked up when the choice is made.
"""

from collections.abc import Collection, Iterable, Sequence

from campaign.play.actions import SetAttendance
from campaign.rules import club_night
from campaign.rules.club_night import Seating
from campaign.rules.evening import Table
from campaign.rules.pairings import Pair
from ui.views.tonight_tables import suggested_table
from ui.widgets.open_campaign import OpenCampaign


class Choices:
    def __init__(self, campaign: OpenCampaign) -> None:
        self._campaign = campaign
        self._passed_over: list[Pair] = []

    def tick(self, empires: Collection[int], here: bool) -> None:
        present = self._seating().present
        if changing := sorted(each for each in empires if (each in present) != here):
            self._passed_over.clear()
            self._save(SetAttendance(tuple(changing), here))

    def tick_everyone(self, here: bool) -> None:
        self.tick(club_night.available(self._campaign.position), here)

    def ask_for_another_game(self, empire: int) -> None:
        self._save(SetAttendance((empire,), another_game=True))

    def amend(self, number: int, **changes: object) -> None:
        """Change what is planned for a table that is not yet declared."""
        tables = self._seating().suggested
        self._arrange(each.but(**changes) if each.number == number else each for each in tables)

    def pair(self, empire: int, opponent: int) -> None:
        """Seat two players together, at the table that the first of them has, if any."""
        seating = self._seating()
        blank = Table(club_night.free_number(seating.tables), empire, opponent)
        table = next((each for each in seating.suggested if empire in each.leads), blank)
        others = [each for each in seating.suggested if not each.leads & blank.leads]
        tables = (*others, table.but(attacker=empire, defender=opponent, kept=True, tile=None))
        again = tuple(seating.resting & blank.leads)
        self._save(SetAttendance(again, another_game=bool(again), tables=tables))

    def ask_for_other_pairings(self) -> None:
        position, seating = self._campaign.position, self._seating()
        self._passed_over += [table.leads for table in seating.suggested]
        evening = club_night.current(position)
        others = club_night.seating(position, evening, seating.kept, self._passed_over)
        if others.suggested == seating.suggested:
            self._campaign.message.emit("No other pairing gives as many players a game.", None)
        else:
            self._arrange(others.suggested)

    def declare(self, number: int, dice: Sequence[int] | None = None) -> bool:
        position, seating = self._campaign.position, self._seating()
        # A table that has not been saved would not keep its number through the declaration.
        is_saved = set(seating.suggested) <= set(club_night.current(position).tables)
        if not is_saved and not self._save(SetAttendance()):
            return False
        plan = next((each for each in seating.suggested if each.number == number), None)
        return plan is not None and self._campaign.do(
            suggested_table(position, seating, plan).declaration, dice
        )

    def _seating(self) -> Seating:
        position = self._campaign.position
        return club_night.seating(position, club_night.current(position))

    def _arrange(self, tables: Iterable[Table]) -> None:
        wanted = list(tables)
        if wanted != self._seating().suggested:
            self._save(SetAttendance(tables=tuple(wanted)))

    def _save(self, action: SetAttendance) -> bool:
        return self._campaign.do_quietly(action)
