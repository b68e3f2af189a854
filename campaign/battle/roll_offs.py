"""Roll-offs: a D6 each, plus the bonus, with ties rolled again."""

from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction

from campaign.battle.briefing import Briefing
from campaign.battle.side import Side
from campaign.dice import Roll, Roller, odds
from campaign.errors import Illegal
from campaign.value import Value

DICE = "D6"


class Contest(StrEnum):
    DEPLOYMENT = "deployment"
    FIRST_TURN = "first turn"


class RollOff(Value, frozen=True):
    attacker: Roll
    defender: Roll
    winner: Side | None
    """The winner is None after a tie, which is rolled again."""


def bonus(briefing: Briefing, side: Side, contest: Contest) -> int:
    bonuses = briefing.force(side).all_bonuses
    return bonuses.deployment if contest is Contest.DEPLOYMENT else bonuses.first_turn


def roll(
    briefing: Briefing,
    earlier: RollOff | None,
    prize: str,
    bonuses: Mapping[Side, int],
    roller: Roller,
) -> tuple[str, RollOff]:
    """Roll one round of a roll-off, and return its line for the log with the rolls."""
    if earlier and earlier.winner:
        raise Illegal(f"The roll-off for {prize} has been won already.")
    rolls = {side: roller.roll(DICE, briefing.force(side).name) for side in Side}
    totals = [rolls[side].total + bonuses[side] for side in Side]
    winner = Side.with_more(*totals)
    who = f"{briefing.force(winner).name} wins" if winner else "a tie in"
    title = f"{who} the roll-off for {prize}, {max(totals)} to {min(totals)}"
    return title, RollOff(rolls[Side.ATTACKER], rolls[Side.DEFENDER], winner)


def chance(my_bonus: int, their_bonus: int) -> Fraction:
    """The chance of winning a roll-off, counting the rolls that follow a tie.

    >>> chance(1, 0)
    Fraction(21, 31)
    """
    lead = my_bonus - their_bonus
    win, lose = (odds.at_least(1 - edge, DICE, f"-{DICE}") for edge in (lead, -lead))
    return win / (win + lose)
