"""What a player may do for their own empire, and when their report becomes a result."""

from typing import NamedTuple

from campaign.battle import Side
from campaign.errors import Forbidden, Illegal
from campaign.planet import Hex
from campaign.play import actions
from campaign.play.actions.player_reports import as_result, require_side
from campaign.play.actions.sealed_orders import sealed_if_need_be
from campaign.rules import capture, counters, event_choices, fielded_armies
from campaign.rules.position import Position
from campaign.rules.records import PlayerReport

TypedDice = tuple[int, ...] | None


class Order(NamedTuple):
    """An action that a player asks for, with any dice that they really rolled."""

    empire: int
    action: actions.Action
    dice: TypedDice = None


def attack(position: Position, wanted: actions.DeclareAttack, dice: TypedDice = None) -> Order:
    return Order(wanted.attacker, sealed_if_need_be(position, wanted), dice)


def move(
    position: Position,
    empire: int,
    wanted: actions.RollMove | actions.MoveArmy,
    dice: TypedDice = None,
) -> Order:
    if counters.require_on_map(position, wanted.counter).empire != empire:
        raise Forbidden("That army belongs to another empire.")
    return Order(empire, sealed_if_need_be(position, wanted), dice)


def report(position: Position, number: int, said: PlayerReport) -> Order:
    """A report is the result at once if it repeats the opponent's, or admits defeat."""
    battle = position.battle(number)
    side = require_side(position, battle, said.empire)
    theirs = battle.report_from(side.other)
    if said.winner is Side.ATTACKER and capture.reassigned(position, battle):
        agreed = None  # Only the organiser can say whether the tile is still at stake.
    elif theirs and said.repeats(theirs):
        agreed = theirs
    elif theirs and theirs.winner is said.winner:
        agreed = None  # They differ over the dice, the scores or the losses.
    elif said.winner is side.other or (position.settings.reports_count_at_once and not theirs):
        agreed = said
    else:
        agreed = None
    if agreed is None:
        return Order(said.empire, actions.SubmitReport(number, said))
    return Order(said.empire, as_result(number, agreed), agreed.dice)


def confirm(position: Position, empire: int, number: int) -> Order:
    """Agree to the other side's report."""
    side = require_side(position, position.battle(number), empire)
    battle = fielded_armies.require_open(position, number)
    theirs = battle.report_from(side.other)
    if theirs is None and battle.report_from(side):
        raise Forbidden("A report is confirmed by the other side, or accepted by the organiser.")
    if theirs is None:
        raise Illegal(f"Nobody has reported battle {number} yet, so there is nothing to confirm.")
    if theirs.winner is Side.ATTACKER and capture.reassigned(position, battle):
        raise Illegal(
            f"{battle.tile} has changed hands, so ask the organiser to accept the report."
        )
    return Order(empire, as_result(number, theirs), theirs.dice)


def counter_attack(
    position: Position, empire: int, number: int, tile: Hex, dice: TypedDice
) -> Order:
    if position.battle(number).defender != empire:
        raise Forbidden(f"Only the defender in battle {number} may counter-attack after it.")
    return Order(empire, actions.CounterAttackTile(number, tile), dice)


def roll_further(position: Position, empire: int, result: int, dice: TypedDice) -> Order:
    if position.table_result(result).empire != empire:
        raise Forbidden("That roll belongs to another empire.")
    return Order(empire, actions.RollFurther(result), dice)


def choose_for_event(position: Position, empire: int, wanted: actions.ChooseForEvent) -> Order:
    result = position.table_result(wanted.result)
    if result.pending and event_choices.chooser(position, result) != empire:
        raise Forbidden(f"The choice for {result.row.name} is not yours.")
    return Order(empire, wanted)


def choose_skill(position: Position, empire: int, training: int, skill: str | None) -> Order:
    if position.training(training).empire != empire:
        raise Forbidden("That veteran belongs to another empire.")
    return Order(empire, actions.ChooseSkill(training, skill))
