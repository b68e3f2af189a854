"""The parts of a report, other than its winner, that a correction changes."""

from typing import NamedTuple

from campaign import names
from campaign.battle import Side
from campaign.play import events
from campaign.play.timeline import Entry
from campaign.rules.position import Position


class Amendment(NamedTuple):
    part: str
    """One of "dice", "armies", "losses" and "scores"."""
    was: str
    now: str


def between(position: Position, battle: int, was: Entry, now: Entry) -> list[Amendment]:
    """How two versions of an entry differ in what they say of one battle."""
    old, new = (_parts(position, battle, entry) for entry in (was, now))
    return [
        Amendment(part, old[part] or "none", new[part] or "none")
        for part in old
        if old[part] != new[part]
    ]


def _parts(position: Position, battle: int, entry: Entry) -> dict[str, str]:
    armies, losses, scores = [], [], ""
    for event in entry.events:
        if isinstance(event, events.ArmyFielded) and event.battle == battle:
            armies.append(position.army(event.army).name)
        elif isinstance(event, events.BattleFought) and event.battle == battle:
            losses = [each for side in Side for each in _losses(position, event, side)]
            scores = " to ".join(map(str, event.report.scores or ()))
    return {
        "dice": ", ".join(str(face) for roll in entry.rolls_used(battle) for face in roll.faces),
        "armies": names.listed(armies),
        "losses": "; ".join(losses),
        "scores": scores,
    }


def _losses(position: Position, result: events.BattleFought, side: Side) -> list[str]:
    losses = result.report.losses(side)
    force = position.battle(result.battle).briefing.force(side).but(units=losses.fielded)
    lost = [force.titles[unit.id] for unit in losses.fallen] + [
        f"{number} of {force.titles[unit.id]}"
        for unit in losses.survivors
        if (number := losses.casualties.get(unit.id))
    ]
    return [f"{force.name} lost {names.listed(lost)}"] if lost else []
