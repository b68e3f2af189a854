"""Keeping the record of a club night: who has turned up, and when a new one begins."""

from campaign import names
from campaign.dice import Roller
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.rules.evening import Evening
from campaign.rules.position import Position


class SetAttendance(Action, frozen=True, tag="set-attendance"):
    empires: tuple[int, ...]
    here: bool = True

    def run(self, position: Position, roller: Roller) -> Outcome:
        who = names.listed(position.empire(each).name for each in self.empires)
        evening = position.header.evening
        if evening.turn != position.turn:
            evening = _new_evening(position)
        others = set(evening.here).difference(self.empires)
        here = others.union(self.empires) if self.here else others
        title = f"{'Here' if self.here else 'Not here'} tonight: {who}"
        return Outcome(title, [events.EveningSet(evening.but(here=tuple(sorted(here))))])


class StartEvening(Action, frozen=True, tag="start-evening"):
    """Clear the attendance and the finished tables, for another club night in the same turn."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        position.require_running()
        return Outcome("A new evening begins", [events.EveningSet(_new_evening(position))])


def _new_evening(position: Position) -> Evening:
    return Evening(position.turn, first_battle=position.battles.next_id)
