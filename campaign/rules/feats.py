"""Which veterans have survived, won and fallen in the most battles."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from campaign.rules.unit_records import UnitRecord


class Feat(Enum):
    SURVIVED = auto()
    WON = auto()
    FELL = auto()


class FeatHolder(NamedTuple):
    feat: Feat
    record: UnitRecord
    battles: int
    level_with: int
    """How many other veterans have done as much."""


def holders(roll: Sequence[UnitRecord]) -> Iterator[FeatHolder]:
    """A tie goes to whoever is first on the roll. One battle is a feat only if nobody shares it."""
    scores = {
        Feat.SURVIVED: [each.survived for each in roll],
        Feat.WON: [each.won for each in roll],
        Feat.FELL: [len(each.outings) - each.survived for each in roll],
    }
    for feat, battles in scores.items():
        best = max(battles, default=0)
        level_with = battles.count(best) - 1
        if best > 1 or (best and not level_with):
            yield FeatHolder(feat, roll[battles.index(best)], best, level_with)
