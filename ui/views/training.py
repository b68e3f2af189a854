"""An empire's training after a battle: the offer, the roll and the choice of a reward."""

from dataclasses import dataclass

from campaign import names
from campaign.armies import Unit
from campaign.battle.epic_common import glossary
from campaign.dice import Roll, odds
from campaign.errors import Illegal
from campaign.rules import honours, training
from campaign.rules.position import Position
from campaign.rules.records import Battle, Training
from campaign.rules.ruleset import SkillOption
from campaign.rules.training import Reward


@dataclass(frozen=True)
class NoTraining:
    reason: str


@dataclass(frozen=True)
class SurvivorsNeeded:
    """The empire may train, but it fought without a list, so its survivors must be named."""

    armies: tuple[str, ...]


@dataclass(frozen=True)
class TrainingOffer:
    sentence: str


@dataclass(frozen=True)
class RewardChoice:
    reward: Reward
    options: tuple[SkillOption, ...] | None = None
    """None for a note, and for an honour while the empire has yet to choose a list."""


@dataclass(frozen=True)
class TrainingOutcome:
    id: int
    unit: Unit
    passed: bool
    verdict: str
    roll: Roll
    working: str
    """Such as ``3 + 1 for 2 bastions = 4, needed 4 in all``."""
    picked: str
    choice: RewardChoice | None
    """What the new veteran has yet to choose."""


def training_after(
    position: Position, battle: Battle, empire: int
) -> NoTraining | SurvivorsNeeded | TrainingOffer | TrainingOutcome:
    for done in position.trainings_after(battle.id):
        if done.empire == empire:
            return training_outcome(position, done)
    if not training.is_in_time(position, empire, battle):
        return NoTraining("Did not train after this battle.")
    try:
        terms = training.terms(position, empire, battle)
        if battle.army_of(empire) is None:
            return SurvivorsNeeded(tuple(army.name for army in position.armies_of(empire)))
        survivors = training.nominate(position, empire, battle=battle.id).survivors
    except Illegal as refusal:
        return NoTraining(str(refusal))
    spent = "this turn's training" if battle.settled == position.turn else "the carried training"
    return TrainingOffer(
        f"{terms.needed}+ on a {training.DICE} with {names.counted(terms.bastions, 'bastion')}: "
        f"{odds.percent(terms.chance)}. Picks at random from "
        f"{names.counted(len(survivors), 'survivor')}, and spends {spent}."
    )


def training_outcome(position: Position, done: Training) -> TrainingOutcome:
    unit = position.unit(done.unit)
    became = f"veteran with {done.skill}" if done.skill else "veteran"
    working = f"Rolled {done.roll.total}, needed {done.target}"
    if done.bonus:
        working = (
            f"{done.roll.total} + {done.bonus} for {names.counted(done.bonus + 1, 'bastion')} = "
            f"{done.roll.total + done.bonus}, needed {done.target} in all"
        )
    return TrainingOutcome(
        done.id,
        unit,
        done.passed,
        f"{position.unit_title(unit.id)}: {became if done.passed else 'not this time'}",
        done.roll,
        working,
        f"Picked at random from {names.counted(done.survivors, 'survivor')}.",
        _choice(position, done, unit) if done.passed and done.skill is None else None,
    )


def why_another_skill(position: Position, done: Training, wanted: str | None) -> str:
    """Why a unit did not gain the skill that was asked for. It is empty if the unit did."""
    who, gained = position.unit_title(done.unit), done.skill
    if not (wanted and gained) or names.fold(gained) == names.fold(wanted):
        return ""
    if position.unit(done.unit).knows(wanted):
        return f"{who} already had {wanted}, so {gained} was rolled instead."
    return f"{who} may not take {wanted}, and gains {gained} instead."


def _choice(position: Position, done: Training, unit: Unit) -> RewardChoice:
    battle = position.battles[done.battle]
    reward = training.reward(position, battle, unit)
    if reward is Reward.SKILL:
        return RewardChoice(reward, tuple(training.learnable(position, battle, unit)))
    if reward is Reward.HONOUR and honours.list_of(position, done.empire):
        options = (
            SkillOption(each.name, glossary.summary(position.rules.honours, each))
            for each in honours.available_to(position, unit)
        )
        return RewardChoice(reward, tuple(options))
    return RewardChoice(reward)
