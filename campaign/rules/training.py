"""Training veterans at command bastions."""

from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from campaign import names
from campaign.armies import Army, Unit
from campaign.battle import GameSystem
from campaign.dice import odds
from campaign.errors import Illegal
from campaign.rules import formations, holdings
from campaign.rules.effects import EffectKind
from campaign.rules.position import Position
from campaign.rules.records import Battle
from campaign.rules.ruleset import SkillOption
from campaign.value import Value

DICE = "D6"


class Terms(Value, frozen=True):
    """What an empire's training roll needs."""

    bastions: int
    target: int

    @property
    def bonus(self) -> int:
        """The bonus to the roll, which is 1 for each command bastion after the first."""
        return self.bastions - 1

    @property
    def needed(self) -> int:
        """The lowest face that passes."""
        return max(1, self.target - self.bonus)

    @property
    def chance(self) -> Fraction:
        """
        >>> Terms(bastions=2, target=4).chance
        Fraction(2, 3)
        """
        return odds.at_least(self.needed, DICE)


class Reward(Enum):
    """What a unit that passes its training gains."""

    SKILL = auto()
    HONOUR = auto()
    NOTE = auto()


class Nomination(NamedTuple):
    """An army that may train, after the battle that it fought."""

    army: Army
    battle: Battle
    survivors: tuple[Unit, ...]
    terms: Terms


def has_trained(position: Position, empire: int, turn: int) -> bool:
    """Whether an empire has spent the training that a turn's battles earned it."""
    battles = position.played_in(turn, empire)
    return any(done.empire == empire for b in battles for done in position.trainings_after(b.id))


def unspent_turns(position: Position, empire: int) -> list[int]:
    """The turns whose training an empire has earned and may still use, with the earliest first."""
    carried = [turn for owner, turn in position.carried_over.trainings if owner == empire]
    return [
        turn
        for turn in (*carried, position.turn)
        if position.played_in(turn, empire) and not has_trained(position, empire, turn)
    ]


def is_in_time(position: Position, empire: int, battle: Battle) -> bool:
    """Whether a battle was played in this turn, or its training was carried over."""
    carried = (empire, battle.settled) in position.carried_over.trainings
    return carried or battle.settled == position.turn


def terms(position: Position, empire: int, battle: Battle | None = None) -> Terms:
    """The terms of an empire's training roll, after `battle` or any other, or a refusal."""
    position.require_running()
    name = position.empire(empire).name
    bastions = holdings.count(position, empire, EffectKind.TRAINING)
    if not bastions:
        raise Illegal(f"Training {holdings.lacks(position, empire, EffectKind.TRAINING)}.")
    unspent = unspent_turns(position, empire)
    turn = battle.settled if battle and battle.settled else position.turn
    if (battle or not unspent) and has_trained(position, empire, turn):
        raise Illegal(f"An empire trains once a turn, and {name} has done so.")
    if not unspent:
        raise Illegal(f"An army trains after a battle, and {name} has played none this turn.")
    return Terms(bastions, position.rules.training_target)


def nominate(
    position: Position, empire: int, *, army: int | None = None, battle: int | None = None
) -> Nomination:
    """Find the army that trains, and its last battle of the turn that left survivors.

    `army` may be left out if only one of the empire's armies can train. A training that was carried
    over is spent before this turn's own.
    """
    roll = terms(position, empire, position.battles.get(battle) if battle else None)
    name = position.name_of(empire)
    fought = [
        (position.armies[army_id], each)
        for turn in unspent_turns(position, empire)
        for each in position.played_in(turn, empire)
        if (army_id := each.army_of(empire)) is not None
        and army in (None, army_id)
        and battle in (None, each.id)
    ]
    if not fought:
        when = "this turn" if battle is None else f"this turn in battle {battle}"
        who = f"no army list of {name}" if army is None else position.army(army).name
        verb = "has fought" if army is None else "has not fought"
        raise Illegal(f"An army trains after a battle, and {who} {verb} {when}.")
    able = [
        Nomination(force, each, alive, roll)
        for force, each in fought
        if (alive := _survivors(force, each))
    ]
    if not able:
        raise Illegal(f"An army with no survivors cannot train, and {fought[-1][0].name} has none.")
    ready = {each.army.id: each for each in able if each.battle.settled == able[0].battle.settled}
    if len(ready) > 1:
        choice = names.listed((each.army.name for each in ready.values()), "or")
        raise Illegal(f"An empire nominates one army for training: choose {choice}.")
    return next(iter(ready.values()))


def reward(position: Position, battle: Battle, unit: Unit) -> Reward:
    system = battle.briefing.system
    if system is GameSystem.EPIC and formations.of(position.rules, unit).kind.is_war_engine:
        return Reward.HONOUR
    return Reward.NOTE if system.epic_scale else Reward.SKILL


def skills(position: Position, battle: Battle) -> tuple[SkillOption, ...]:
    """The rules on offer after a battle, by the edition that it was fought in."""
    return position.rules.skills.get(battle.briefing.system, ())


def learnable(position: Position, battle: Battle, unit: Unit) -> list[SkillOption]:
    """The rules that a unit may still gain. A veteran never gains the same rule twice."""
    return [option for option in skills(position, battle) if not unit.knows(option.name)]


def _survivors(army: Army, battle: Battle) -> tuple[Unit, ...]:
    """The army's units that survived a battle, with any changes made to them since."""
    side = battle.side_of(army.empire)
    if not (battle.report and side):
        return ()
    alive = {unit.id for unit in battle.report.losses(side).survivors}
    return tuple(unit for unit in army.serving if unit.id in alive)
