"""The battles after which an empire has trained or may train, or why it cannot."""

from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.dice import odds
from campaign.errors import Illegal
from campaign.rules import holdings, training
from campaign.rules.effects import EffectKind
from campaign.rules.position import Position
from ui.views import unit_details

RULE = "Once a turn, after a battle, one survivor may become a veteran."


@dataclass(frozen=True)
class TrainingBattle:
    battle: int
    army: str
    occasion: str


@dataclass(frozen=True)
class TrainingChances:
    rolled: tuple[TrainingBattle, ...]
    """This turn's trainings, and any earlier one whose skill has yet to be chosen."""
    trained_this_turn: bool
    available: tuple[TrainingBattle, ...] = ()
    refusal: str = ""
    prospect: str = ""
    """What an empire that cannot train now would need to roll."""

    @classmethod
    def of(cls, position: Position, empire: int) -> Self:
        done = [each for each in position.trainings_without_skill() if each.empire == empire]
        latest = position.trainings_this_turn(empire)
        done += [each for each in latest if each not in done]
        rolled = tuple(_battle(position, each.battle, empire) for each in done)
        try:
            training.terms(position, empire)
        except Illegal as refusal:
            return cls(rolled, bool(latest), (), str(refusal), _prospect(position, empire))
        turns = training.unspent_turns(position, empire)
        played = (each for turn in turns for each in position.played_in(turn, empire))
        return cls(rolled, False, tuple(_battle(position, each.id, empire) for each in played))


def _battle(position: Position, number: int, empire: int) -> TrainingBattle:
    battle = position.battles[number]
    army = battle.army_of(empire)
    return TrainingBattle(
        number,
        "With no list" if army is None else position.armies[army].name,
        f"Battle {number}, {unit_details.occasion(position, battle, empire)}",
    )


def _prospect(position: Position, empire: int) -> str:
    if not (bastions := holdings.count(position, empire, EffectKind.TRAINING)):
        return ""
    terms = training.Terms(bastions, position.rules.training_target)
    return (
        f"With {names.counted(bastions, 'bastion')}, it would need {terms.needed}+ "
        f"on a {training.DICE}: {odds.percent(terms.chance)}."
    )
