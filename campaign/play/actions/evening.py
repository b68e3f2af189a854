"""Keeping the record of a club night: who has turned up, where they sit, and when it begins."""

from campaign import names
from campaign.dice import Roller
from campaign.errors import Invalid
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.battles import require_base_points
from campaign.rules import absences, club_night
from campaign.rules.club_night import Seating
from campaign.rules.evening import Evening, Table
from campaign.rules.position import Position


class SetAttendance(Action, frozen=True, tag="set-attendance"):
    """Say who is here and where they sit. Whoever wants a game and has no table is paired."""

    is_rerun = False  # Who came, and where they sat, does not depend on any result.

    empires: tuple[int, ...] = ()
    here: bool = True
    another_game: bool = False
    """Whether `empires` want one more game than they have had tonight."""
    tables: tuple[Table, ...] | None = None
    """The tables that are not yet declared, as the organiser wants them."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        position.require_running()
        for empire in self.empires:
            position.empire(empire)
            if self.here:
                absences.require_present(position, empire)
        saved = club_night.current(position)
        before = club_night.seating(position, saved)
        evening = self._attended(position, saved, before).but(tables=self._tables(before))
        # Once a game is declared, the room has been told where to sit.
        begun = any(club_night.is_declared_tonight(saved, battle) for _, battle in before.declared)
        afresh = self.tables is None and not begun
        after = club_night.seating(position, evening, before.kept if afresh else None)
        evening = evening.but(tables=after.tables)
        if evening == saved:
            raise Invalid("That leaves the evening as it is.")
        return Outcome(self._title(position, before, after), [events.EveningSet(evening)])

    def _attended(self, position: Position, evening: Evening, before: Seating) -> Evening:
        here, gone = (set(each).difference(self.empires) for each in (evening.here, evening.gone))
        if self.here:
            here.update(self.empires)
        else:
            gone |= club_night.presumed_present(position, evening).intersection(self.empires)
        extra = [each for each in evening.extra_games if self.here or each not in self.empires]
        if self.another_game:
            for empire in self.empires:
                extra += [empire] * (before.games[empire] - extra.count(empire))
        return evening.but(
            here=tuple(sorted(here)), gone=tuple(sorted(gone)), extra_games=tuple(sorted(extra))
        )

    def _tables(self, before: Seating) -> tuple[Table, ...]:
        if self.tables is None:
            return before.tables
        for table in self.tables:
            if table.base_points is not None:
                require_base_points(table.base_points)
        tables = (*(table for table, _ in before.declared), *self.tables)
        if len({table.number for table in tables}) < len(tables):
            raise Invalid("Two tables cannot have the same number.")
        return tables

    def _title(self, position: Position, before: Seating, after: Seating) -> str:
        who = names.listed(map(position.name_of, self.empires))
        if self.another_game and who:
            return f"Another game tonight: {who}"
        if who:
            return f"{'Here' if self.here else 'Not here'} tonight: {who}"
        changed = [table.number for table in after.suggested if table not in before.suggested]
        if len(changed) == 1:
            return f"Table {changed[0]} is rearranged"
        return "Tonight's tables are arranged"


class StartEvening(Action, frozen=True, tag="start-evening"):
    """Clear the attendance and the finished tables, for another club night in the same turn."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        position.require_running()
        settled = (each.id for each in position.battles.values() if each.settled == position.turn)
        evening = Evening(
            position.turn, first_battle=position.battles.next_id, settled_before=tuple(settled)
        )
        return Outcome("A new evening begins", [events.EveningSet(evening)])
