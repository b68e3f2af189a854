"""The roll of honour: every veteran in order, and those who have done the most."""

from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.rules import unit_records
from campaign.rules.position import Position
from campaign.rules.unit_records import Feat, FeatHolder, feat_holders
from ui.views.unit_details import UnitDetails

HOW_TO_JOIN = "A unit joins the roll when it survives a battle and then passes a training roll."
_TITLES_AND_VERBS = {
    Feat.SURVIVED: ("Hardest to kill", "Survived"),
    Feat.WON: ("Most victorious", "Won"),
    Feat.FELL: ("Always gets up", "Fell in"),
}


@dataclass(frozen=True)
class FeatLine:
    title: str
    unit: str
    sentence: str


@dataclass(frozen=True)
class RollOfHonour:
    veterans: tuple[UnitDetails, ...]
    feats: tuple[FeatLine, ...]

    @classmethod
    def of(cls, position: Position) -> Self:
        roll = unit_records.roll_of_honour(position)
        return cls(
            tuple(UnitDetails.of(position, record) for record in roll),
            tuple(map(_feat_line, feat_holders(roll))),
        )

    @property
    def subtitle(self) -> str:
        count = names.counted(len(self.veterans), "veteran")
        return f"{count}, by skills earned and then by battles survived"


def _feat_line(holder: FeatHolder) -> FeatLine:
    title, verb = _TITLES_AND_VERBS[holder.feat]
    sentence = f"{verb} {names.counted(holder.battles, 'battle')}"
    if holder.level_with:
        sentence += f", level with {names.counted(holder.level_with, 'other')}"
    unit = holder.record.army.shown(holder.record.unit.id)
    return FeatLine(title, unit.title, sentence)
