"""Which empires are present, away or withdrawn, and which are team-mates."""

from campaign.errors import Illegal
from campaign.rules.empire import Empire
from campaign.rules.position import Position

TURNS_BEFORE_A_REMINDER = 2


def in_play(position: Position) -> list[Empire]:
    return [empire for empire in position.empires.values() if not empire.withdrawn]


def require_not_withdrawn(position: Position, empire_id: int) -> Empire:
    empire = position.empire(empire_id)
    if empire.withdrawn:
        raise Illegal(f"{empire.name} has withdrawn from the campaign.")
    return empire


def require_present(position: Position, empire_id: int) -> None:
    """Refuse an empire that has withdrawn, or that is away with no stand-in."""
    empire = require_not_withdrawn(position, empire_id)
    if empire.absent:
        raise Illegal(
            f"{empire.name} is away with no stand-in, so it cannot attack or be attacked."
        )


def long_away(position: Position) -> list[Empire]:
    """The empires that have been away long enough for the organiser to be reminded."""
    latest = position.turn - TURNS_BEFORE_A_REMINDER
    return [e for e in in_play(position) if e.away_since is not None and e.away_since <= latest]


def team_mates(position: Position, one: int | None, other: int | None) -> bool:
    if one is None or other is None or one == other:
        return False
    return position.empires[one].is_team_mate(position.empires[other])


def require_opponents(position: Position, one: int, other: int | None) -> None:
    if other is not None and team_mates(position, one, other):
        raise Illegal(
            f"Team-mates never attack each other, and {position.name_of(one)} and "
            f"{position.name_of(other)} are both in {position.empires[one].team}."
        )
