"""The line that says why Tonight prefers an attack."""

from collections.abc import Sequence
from fractions import Fraction

from campaign.dice import odds
from campaign.rules.position import Position
from campaign.rules.target_advice import Target, worth


def why_best(position: Position, offered: Sequence[Target]) -> str:
    """It compares the best attack with the best of the other kind, if that is on offer."""
    best, place = offered[0].attack, offered[0].attack.tile
    prize = f"{odds.percent(best.chance)} to capture" if best.capture else "a sure capture"
    name = f"a Planetstrike on {place}" if best.planetstrike else str(place)
    line = f"Best: {name}, with about {_rough(offered[0].win)} to win and then {prize}."
    other = next((each for each in offered if each.attack.planetstrike != best.planetstrike), None)
    if other is None:
        return line
    return f"{line} {_why_not(position, other, offered[0])}"


def _why_not(position: Position, other: Target, best: Target) -> str:
    is_worth_less = worth(position, other.attack.tile) < worth(position, best.attack.tile)
    if best.attack.planetstrike:
        if is_worth_less and other.attack.chance > 0.9:
            return "The best tile without a Planetstrike is worth less."
        return f"Without a Planetstrike, the best capture is {odds.percent(other.attack.chance)}."
    if other.win < best.win * best.attack.chance:
        return f"A Planetstrike gives up bonuses, and wins about {_rough(other.win)}."
    if is_worth_less:
        return "A Planetstrike would take a tile that is worth less."
    return "A Planetstrike is about as good, but moves no front."


def _rough(chance: float) -> str:
    return odds.percent(Fraction(chance))
