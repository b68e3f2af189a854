"""Rollers for running something again, and for looking ahead."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from campaign.dice.roller import Pick, Roll, Roller, Throw

T = TypeVar("T")


class ReplayRoller(Roller):
    """Gives each recorded roll or pick again for its purpose, and asks `fresh` for any other.

    A pick is recorded by its place in a list, and the list may have changed. So an option for
    which `was_picked` is true is chosen wherever it stands. `record` holds only what was fresh.
    """

    def __init__(
        self,
        recorded: Sequence[Roll | Pick],
        fresh: Roller,
        was_picked: Callable[[object], bool] = lambda _option: False,
    ) -> None:
        super().__init__()
        self._recorded, self._fresh, self._was_picked = list(recorded), fresh, was_picked

    def roll(self, expression: str, purpose: str) -> Roll:
        for each in self._recorded:
            if isinstance(each, Roll) and (each.purpose, each.expression) == (purpose, expression):
                self._recorded.remove(each)
                return each
        roll = self._fresh.roll(expression, purpose)
        self.record += [roll] if roll.faces else []
        return roll

    def pick(self, options: Sequence[T], purpose: str) -> T:
        for option in () if isinstance(options, range) else options:  # Seeds are too many to try.
            if self._was_picked(option):
                return option
        for each in self._recorded:
            if isinstance(each, Pick) and each.purpose == purpose and each.chosen < len(options):
                self._recorded.remove(each)
                return options[each.chosen]
        chosen = self._fresh.pick(options, purpose)
        self.record += self._fresh.record[-1:]
        return chosen


class BestCaseRoller(Roller):
    """Makes every die fall as well as it can, so that a preview shows all that might follow."""

    def pick(self, options: Sequence[T], purpose: str) -> T:
        self.record.append(Pick(purpose, 0, len(options)))
        return options[0]

    def _face(self, throw: Throw) -> int:
        return throw.dice.sides if throw.dice.sign > 0 else 1
