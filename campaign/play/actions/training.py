"""Training a veteran, and giving it its special rule."""

from collections.abc import Sequence
from operator import attrgetter

from campaign import names
from campaign.armies import Skill, Unit, upgrades
from campaign.dice import Roller
from campaign.errors import Illegal
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.honours import honour_called
from campaign.rules import formations, honours, training
from campaign.rules.position import Position
from campaign.rules.records import Battle, Training
from campaign.rules.training import Reward


class Train(Action, frozen=True, tag="train"):
    """Train a survivor of an army. A new veteran gains `skill`, or else a rolled one.

    The unit is picked at random. If it has `skill` already, another skill is rolled. At Epic scale
    `skill` names a war engine's honour or, in an army with no war engine, is the veteran's note.
    """

    empire: int
    army: int | None = None
    battle: int | None = None
    skill: str | None = None
    choose_later: bool = False
    """Leave the rule for `ChooseSkill`, once the owner has seen which unit it is."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        army, battle, survivors, terms = training.nominate(
            position, self.empire, army=self.army, battle=self.battle
        )
        engines = [u for u in survivors if training.reward(position, battle, u) is Reward.HONOUR]
        if self.skill is not None:
            _check_choice(position, battle, survivors, self.skill)
        if engines and not self.choose_later:
            # A race with no list is refused here, for it must choose before the roll.
            honours.offered(position, engines[0])
        unit = roller.pick(survivors, f"Survivor of {army.name}")
        roll = roller.roll(training.DICE, "Training roll")
        done = Training(
            position.trainings.next_id,
            position.turn,
            self.empire,
            army.id,
            battle.id,
            unit.id,
            len(survivors),
            roll,
            terms.bonus,
            terms.target,
            passed=roll.total + terms.bonus >= terms.target,
        )
        title = f"{position.name_of(self.empire)} trains {army.full_title(unit.id)}"
        if battle.settled != position.turn:
            title += f" after battle {battle.id}"
        if not done.passed:
            return Outcome(f"{title}, without success", [events.Trained(done)])
        unit = unit.but(veteran=True)
        at_epic_scale = battle.briefing.system.epic_scale
        if self.choose_later and (at_epic_scale or training.learnable(position, battle, unit)):
            happened: list[events.AnyEvent] = [events.Trained(done), events.UnitSet(army.id, unit)]
            return Outcome(f"{title}, now a veteran", happened)
        meant_for_another = engines and training.reward(position, battle, unit) is Reward.NOTE
        unit, skill = _gain(
            position, battle, unit, None if meant_for_another else self.skill, roller
        )
        title += f", now a veteran with {skill}" if skill else ", a veteran with nothing to learn"
        return Outcome(title, _learnt(done, army.id, unit, skill))


class ChooseSkill(Action, frozen=True, tag="choose-skill"):
    """Give a new veteran its special rule. If `skill` is None, one is rolled."""

    training: int
    skill: str | None = None

    def run(self, position: Position, roller: Roller) -> Outcome:
        done = position.training(self.training)
        unit = position.unit(done.unit)
        who = position.unit_title(unit.id)
        if not done.passed or done.skill is not None:
            raise Illegal(f"{who} has no rule left to gain from that training.")
        battle = position.battles[done.battle]
        if self.skill is not None:
            _check_choice(position, battle, [unit], self.skill)
        unit, skill = _gain(position, battle, unit, self.skill, roller)
        title = f"{who} of {position.name_of(done.empire)} gains {skill or 'nothing new'}"
        return Outcome(title, _learnt(done, position.army_with(unit.id).id, unit, skill))


def _check_choice(position: Position, battle: Battle, units: Sequence[Unit], typed: str) -> None:
    """Refuse what none of `units` could gain. Where any is a war engine, it must be an honour."""
    if engines := [u for u in units if training.reward(position, battle, u) is Reward.HONOUR]:
        bars = [
            upgrades.honour_refusal(honour_called(position, unit, typed), unit)
            for unit in (formations.described(position.rules, each) for each in engines)
        ]
        if all(bars):
            raise Illegal(str(bars[0]))
    elif battle.briefing.system.epic_scale:
        names.checked(typed, "A veteran's note", required=False)
    else:
        skill = _skill(position, battle, typed)
        if all(unit.knows(skill) for unit in units):
            who = position.unit_title(units[0].id) if len(units) == 1 else "every survivor"
            raise Illegal(f"A veteran never gains a rule twice, and {who} has {skill}.")


def _skill(position: Position, battle: Battle, typed: str) -> str:
    return names.find(typed, training.skills(position, battle), "skill", attrgetter("name")).name


def _gain(
    position: Position, battle: Battle, unit: Unit, typed: str | None, roller: Roller
) -> tuple[Unit, str]:
    """The veteran and the name of what it gained, which is `typed` if it may take that.

    Otherwise a rule is rolled. A drawback is never rolled, so a unit that has every other rule
    gains nothing.
    """
    match training.reward(position, battle, unit):
        case Reward.HONOUR:
            if not (options := honours.available_to(position, unit)):
                return unit, ""
            wanted = honour_called(position, unit, typed) if typed else None
            if wanted is None or wanted not in options:
                wanted = roller.pick(options, f"Honour for {unit.title}")
            unit = formations.described(position.rules, unit)
            book = position.rules.honours
            return upgrades.with_honour(book, wanted, unit, battle=battle.id), wanted.name
        case Reward.NOTE:
            skill = names.tidy(typed or "") or f"Blooded at {battle.tile}"
        case Reward.SKILL:
            skill = _skill(position, battle, typed) if typed else ""
            if not skill or unit.knows(skill):
                rules = [
                    o.name for o in training.learnable(position, battle, unit) if not o.drawback
                ]
                skill = roller.pick(rules, f"Skill for {unit.title}") if rules else ""
    learnt = (Skill(skill, battle.id),) if skill and not unit.knows(skill) else ()
    return unit.but(skills=unit.skills + learnt), skill


def _learnt(done: Training, army: int, unit: Unit, skill: str) -> list[events.AnyEvent]:
    return [events.Trained(done.but(skill=skill)), events.UnitSet(army, unit.but(veteran=True))]
