"""Giving an entry's recorded dice back to what they were rolled for.

A die is recorded with its purpose in words, and a pick by its place in a list. After a correction
the list may be another, and two units may share a name, so the entry's events are consulted too.
"""

from collections import defaultdict
from collections.abc import Sequence

from campaign.armies import Unit
from campaign.armies.honours import Honour
from campaign.dice import Pick, Roll, Roller
from campaign.dice.replay import BestCaseRoller, ReplayRoller
from campaign.errors import Illegal
from campaign.play import events
from campaign.play.actions import Action
from campaign.play.events import AnyEvent
from campaign.play.timeline import Entry
from campaign.rules.position import Position

IF_KEPT = "If this is kept, its escapes stand as they were rolled."
TYPE_AGAIN = "Type the dice of this result again."


def replaced(recorded: Sequence[Roll | Pick], right: Sequence[Roll]) -> tuple[Roll | Pick, ...]:
    """Recorded dice, with each of `right` in the place of a roll that had its purpose.

    A roll whose faces were right already is left as it was.
    """
    rest, placed = list(recorded), []
    for roll in right:
        old = next((r for r in rest if isinstance(r, Roll) and r.purpose == roll.purpose), None)
        if old:
            rest.remove(old)
        placed.append(old if old and old.but(typed=roll.typed) == roll else roll)
    return (*placed, *rest)


def roller_for(entry: Entry, as_entered: Entry, fresh: Roller) -> ReplayRoller:
    """A roller with an entry's dice, which picks the same unit and skill for its training."""
    trainings = [event.training for event in as_entered.events if isinstance(event, events.Trained)]

    def was_picked(option: object) -> bool:
        if isinstance(option, Unit):
            return any(option.id == training.unit for training in trainings)
        name = option.name if isinstance(option, Honour) else option
        return any(name == training.skill for training in trainings)

    return ReplayRoller(entry.chances, fresh, was_picked)


def require_own_escapes(action: Action, entry: Entry, position: Position, advice: str) -> None:
    """Refuse to run an action again if a unit would not get the escape dice that it rolled."""
    if not (before := _escape_dice(entry.events)):
        return
    after = _escape_dice(action.run(position, BestCaseRoller()).events)
    still_rolling = set(after.values())
    for die, unit in before.items():
        if after.get(die) != unit and (die in after or unit in still_rolling):
            _, purpose, _ = die
            raise Illegal(
                f'Hexfront cannot tell which unit should have the die for "{purpose}". {advice}'
            )


def _escape_dice(happened: Sequence[AnyEvent]) -> dict[tuple[int, str, int], tuple[int, int]]:
    """Whose each escape die is: its battle, purpose and place in order give a battle and a unit."""
    rolled_by: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    for event in happened:
        if isinstance(event, events.BattleFought):
            for honours in event.reckonings:
                for roll in honours.escapes:
                    rolled_by[event.battle, roll.purpose].append(honours.unit)
    return {
        (battle, purpose, place): (battle, unit)
        for (battle, purpose), units in rolled_by.items()
        for place, unit in enumerate(units)
    }
