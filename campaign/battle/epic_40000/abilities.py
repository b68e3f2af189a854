"""The rules for commanders, Recon units and Engineers."""

from campaign import names
from campaign.armies.formation import FormationKind, Stat
from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000.game import (
    Detachment,
    EpicGame,
    Order,
    on_table,
    require_order,
    rules_of,
    with_detachment,
)
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.epic_common.game import Working
from campaign.battle.rule_data.epic_40000 import EpicRules
from campaign.battle.side import Side
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid

COMMAND, ENGINEERS = "command", "engineers"


def has_commander(found: Detachment) -> bool:
    """Whether a detachment has a commander who may take over other units."""
    return found.may_have("commander", "legend")


def spotting_range(rules: EpicRules, *, recon: bool) -> int:
    """The distance within which hidden units are spotted."""
    return rules.abilities.recon_range if recon else rules.abilities.spotting_range


def spots(rules: EpicRules, distance: float, *, recon: bool) -> bool:
    return distance <= spotting_range(rules, recon=recon)


def command_refusal(rules: EpicRules, distance: float, *, allied: bool) -> str | None:
    """Why a commander cannot take over some units that are out of command, if he cannot."""
    reach = rules.abilities.command_range
    if allied:
        return "A commander takes over units of his own army, never those of an ally."
    if not 0 <= distance <= reach:
        return f"A commander takes over units within {reach} cm, and these are at {distance:g}."
    return None


class TakeOver(EpicStep, frozen=True, tag="e40k-take-over"):
    """A commander's detachment takes over units of `source` for the rest of the battle."""

    side: Side
    key: int
    source: int
    units: int
    distance: float
    allied: bool = False

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        commander = on_table(briefing, game, self.side, self.key)
        source = on_table(briefing, game, self.side, self.source)
        if not has_commander(commander):
            raise Illegal(f"There is no Commander in {commander.name}.")
        if self.key == self.source:
            raise Illegal("A commander takes over the units of another detachment.")
        if refusal := command_refusal(rules_of(briefing), self.distance, allied=self.allied):
            raise Illegal(refusal)
        if not 1 <= self.units <= source.strength:
            raise Invalid(
                f"{source.name} can give up only {names.counted(source.strength, 'unit')}."
            )
        for each, change in ((commander, self.units), (source, -self.units)):
            game = with_detachment(game, each.but(transferred=each.transferred + change))
        answer = f"{commander.name} took over {names.counted(self.units, 'unit')} of {source.name}"
        return answer, game.but(working=Working(COMMAND, answer, ("This lasts all battle.",)))


def engineer_points(found: Detachment) -> float:
    """The engineer points that a detachment has left this turn.

    Each unit gives one point, and a transport gives the capacity that it gave up.
    """
    formation = found.formation
    each = (
        1 if formation.kind is FormationKind.INFANTRY else formation.stats.get(Stat.CAPACITY) or 1
    )
    units = max(0, found.strength - max(0, found.transferred))
    return max(0, units * each - found.engineering) if found.may_have("engineers") else 0


class Engineer(EpicStep, frozen=True, tag="e40k-engineer"):
    side: Side
    key: int
    task: str
    moved: float = 0

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        rules = rules_of(briefing).abilities
        task = names.find(self.task, rules.tasks, "task", lambda each: each.name)
        found = on_table(briefing, game, self.side, self.key)
        if not found.may_have("engineers"):
            raise Illegal(f"There are no Engineers in {found.name}.")
        require_order(found, Order.SPECIAL, "Engineers work")
        if self.moved > rules.engineers_move:
            raise Illegal(f"Engineers who work move at most {rules.engineers_move} cm.")
        if task.points > (points := engineer_points(found)):
            raise Illegal(
                f"Engineer points to {task.name}: {task.points:g}. "
                f"{found.name}: {points:g} left this turn."
            )
        answer = f"The engineers of {found.name} {task.name}"
        line = f"Engineer points: {points:g} − {task.points:g} = {points - task.points:g}."
        game = with_detachment(game, found.but(engineering=found.engineering + task.points))
        return answer, game.but(working=Working(ENGINEERS, answer, (line,)))
