"""Rollers for running something again, and for looking ahead."""

from collections.abc import Sequence
from typing import TypeVar

from campaign.dice.roller import Pick, Roll, Roller, Throw

T = TypeVar("T")


class ReplayRoller(Roller):
    """Gives each recorded outcome again for its purpose, and asks `fresh` for any other.

    Its own record holds only what was fresh.
    """

    def __init__(self, recorded: Sequence[Roll | Pick], fresh: Roller) -> None:
        super().__init__()
        self._recorded, self._fresh = list(recorded), fresh

    def roll(self, expression: str, purpose: str) -> Roll:
        for each in self._recorded:
            if isinstance(each, Roll) and (each.purpose, each.expression) == (purpose, expression):
                self._recorded.remove(each)
                return each
        roll = self._fresh.roll(expression, purpose)
        self.record += [roll] if roll.faces else []
        return roll

    def pick(self, options: Sequence[T], purpose: str) -> T:
        for each in self._recorded:
            if isinstance(each, Pick) and each.purpose == purpose and each.chosen < len(options):
                self._recorded.remove(each)
                return options[each.chosen]
        chosen = self._fresh.pick(options, purpose)
        self.record += self._fresh.record[-1:]
        return chosen


class BestCaseRoller(Roller):
    """Never rolls: every die falls as well as it can, so a preview shows all that might follow."""

    def pick(self, options: Sequence[T], purpose: str) -> T:
        self.record.append(Pick(purpose, 0, len(options)))
        return options[0]

    def _face(self, throw: Throw) -> int:
        return throw.dice.sides if throw.dice.sign > 0 else 1
