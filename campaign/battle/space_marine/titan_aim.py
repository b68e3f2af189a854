"""Where a hit lands on a titan's template, and how likely each place is."""

from fractions import Fraction
from typing import Final

from campaign.battle.rule_data.titan_template import Square, squares
from campaign.battle.space_marine.game import Attack, Shot

DICE: Final = "D6"
# An ordinary die stands in for each aim die: 5 is up or left, 6 is down or right.
_SHIFTS: Final = (0, 0, 0, 0, -1, 1)
_SHIFT_CHANCES: Final = {step: Fraction(_SHIFTS.count(step), len(_SHIFTS)) for step in _SHIFTS}


def moved(aim: Square, upright: int, across: int) -> Square:
    """The square to which the two aim dice move a shot."""
    return aim[0] + _SHIFTS[upright - 1], aim[1] + _SHIFTS[across - 1]


def drift(upright: int, across: int) -> str:
    """
    >>> drift(5, 6), drift(1, 4)
    ('up and right', 'on target')
    """
    down, right = moved((0, 0), upright, across)
    words = (("up", "", "down")[down + 1], ("left", "", "right")[right + 1])
    return " and ".join(filter(None, words)) or "on target"


def square_chances(shot: Shot) -> dict[Square, Fraction]:
    """The chance of hitting each square. What is left over is the chance of a miss."""
    titan = squares(shot.grid)
    if shot.attack is Attack.BARRAGE:
        return dict.fromkeys(titan, Fraction(1, len(titan)))
    if shot.attack is Attack.MELEE:
        return {shot.aim: Fraction(1)}
    once = {
        square: vertical * horizontal
        for down, vertical in _SHIFT_CHANCES.items()
        for right, horizontal in _SHIFT_CHANCES.items()
        if (square := (shot.aim[0] + down, shot.aim[1] + right)) in titan
    }
    astray = 1 - sum(once.values())
    return {square: chance * (1 + astray) for square, chance in once.items()}


def location_chances(shot: Shot) -> dict[str, Fraction]:
    """The chance of hitting each location, with the likeliest first."""
    titan, chances = squares(shot.grid), dict[str, Fraction]()
    for square, chance in square_chances(shot).items():
        chances[titan[square]] = chances.get(titan[square], Fraction(0)) + chance
    return dict(sorted(chances.items(), key=lambda each: -each[1]))


def miss_chance(shot: Shot) -> Fraction:
    return 1 - sum(square_chances(shot).values(), Fraction(0))


def aiming_chances(shot: Shot) -> dict[Square, Fraction]:
    """For each aiming point, the chance of hitting the location that is drawn there."""
    return {
        square: location_chances(shot.but(aim=square))[location]
        for square, location in squares(shot.grid).items()
    }
