"""What a win must roll to capture a tile, and where that number comes from."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from campaign import names
from campaign.dice import Dice, odds
from campaign.rules import capture
from campaign.rules.records import Capture, CaptureRoll, Shield


@dataclass(frozen=True)
class Stakes:
    chance: Fraction
    need: str = ""
    """Such as ``7+ on 2D6``, counting fixed shields. It is empty if there is no roll."""
    working: tuple[str, ...] = ()
    explanation: str = ""
    """The working as one sentence."""

    @property
    def percent(self) -> str:
        return odds.percent(self.chance)

    @property
    def headline(self) -> str:
        return f"Capture needs {self.need}" if self.need else "Captured with no roll"

    def takes(self, tile: str) -> str:
        """Such as ``takes B4 on 7+ on 2D6 (58%)``."""
        how = f" on {self.need} ({self.percent})" if self.need else ", with no roll"
        return f"takes {tile}{how}"


def stakes(terms: Capture | None) -> Stakes:
    if terms is None:
        return Stakes(capture.chance(terms))
    strengths = [Dice.parse(shield.strength).fixed for shield in terms.shields]
    if None in strengths:
        need = f"{terms.target}+ on {capture.DICE}{shield_modifier(terms.shields)}"
    else:
        need = f"{terms.target - sum(filter(None, strengths))}+ on {capture.DICE}"
    reach = "at long range" if terms.long_range else "for a neighbouring tile"
    shields = [
        f"{shield_modifier([shield]) or 0} for the {shield.source} at {shield.generator}"
        for shield in terms.shields
    ]
    usual = f"{terms.target}+ {reach}"
    explanation = (
        f"The usual roll is {usual}, before {names.listed(shields)}."
        if shields
        else f"That is the usual roll {reach}."
    )
    return Stakes(capture.chance(terms), need, (usual, *shields), explanation)


def shield_modifier(shields: Iterable[Shield]) -> str:
    """What shields add to a roll, such as ``−4`` or ``−D3``. It is empty if there are none."""
    dice = [Dice.parse(shield.strength) for shield in shields]
    fixed = sum(each.plus for each in dice if not each.number)
    parts = [str(each) for each in dice if each.number] + ([str(fixed)] if fixed else [])
    return "".join(p if p.startswith("-") else f"+{p}" for p in parts).replace("-", "−")


def capture_sum(roll: CaptureRoll) -> str:
    """Such as ``4 + 2 − 1 shield = 5, needed 3``."""
    faces = " + ".join(map(str, roll.dice.faces))
    shields = "".join(f" {'+' if s.total > 0 else '−'} {abs(s.total)} shield" for s in roll.shields)
    return f"{faces}{shields} = {roll.total}, needed {roll.terms.target}".replace("-", "−")
