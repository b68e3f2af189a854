"""When a formation breaks."""

from campaign import names
from campaign.armies.formation import BreakRule
from campaign.errors import Invalid

_SMALL_SQUAT_FORMATION = 6


def break_point(size: int, kind: BreakRule | str = BreakRule.ORDINARY) -> int:
    """How many models a formation must lose to be broken.

    >>> break_point(size=7, kind="squat"), break_point(5), break_point(5, "robot")
    (5, 3, 5)
    """
    if size < 1:
        raise Invalid("A formation has at least one model.")
    match names.find(kind, BreakRule, "kind of formation"):
        case BreakRule.ROBOT:
            return size
        case BreakRule.SQUAT:
            return max(1, size - 1) if size <= _SMALL_SQUAT_FORMATION else size - 2
        case _:
            return (size + 1) // 2


def is_broken(size: int, kind: BreakRule, lost: int, *, stand_lost: bool) -> bool:
    """Whether a formation has reached its break point.

    A command unit must also have lost an infantry stand, unless it has lost every model.
    """
    if kind is BreakRule.COMMAND and not stand_lost:
        return lost >= size
    return lost >= break_point(size, kind)
