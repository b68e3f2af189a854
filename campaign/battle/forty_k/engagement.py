"""Rules of Engagement: who controls a marker, which orders are met, and the result."""

from enum import StrEnum

from campaign.battle import objective_markers
from campaign.battle.briefing import Briefing
from campaign.battle.forty_k.game import FortyKGame, Marker, ModelsAtMarker
from campaign.battle.report import Line, Report, SideScore
from campaign.battle.rule_data.forty_k import Engagement
from campaign.battle.rule_data.mission_cards import Goal, MissionCard, Order, Where
from campaign.battle.side import Side
from campaign.battle.table import Table
from campaign.errors import Invalid

_HOW_MANY = ("no objective", "one objective", "both objectives")


class Result(StrEnum):
    MAJOR_VICTORY = "major victory"
    MINOR_VICTORY = "minor victory"
    DRAW = "draw"
    LOSS = "loss"


def result(mine: int, theirs: int) -> Result:
    """My result, by how many of our two objectives each of us met.

    >>> result(mine=1, theirs=0)
    <Result.MINOR_VICTORY: 'minor victory'>
    """
    if not {mine, theirs} <= {0, 1, 2}:
        raise Invalid("Each side has two objectives, so it meets 0, 1 or 2 of them.")
    if mine <= theirs:
        return Result.DRAW if mine == theirs else Result.LOSS
    return Result.MAJOR_VICTORY if mine == 2 else Result.MINOR_VICTORY


def controller(attacker: ModelsAtMarker, defender: ModelsAtMarker) -> Side | None:
    """The side with more models within 3". A heavy vehicle counts as two; a tie is nobody's."""
    return Side.with_more(*(near.models + 2 * near.heavy for near in (attacker, defender)))


def opening(scenario: Engagement) -> FortyKGame:
    placed = starting_markers(scenario, scenario.table, scenario.seed, Side.ATTACKER)
    return FortyKGame(scenario.table, placed)


def starting_markers(
    scenario: Engagement, table: Table, seed: int, first_zone: Side
) -> tuple[Marker, ...]:
    """Four legal markers: one in each zone, then one each in no man's land."""
    points = objective_markers.placed(table, scenario.deployment, scenario.rules.spacing, seed)
    return tuple(map(Marker, points, [first_zone, first_zone.other] * 2))


def card(scenario: Engagement, side: Side) -> MissionCard:
    return scenario.attacker if side is Side.ATTACKER else scenario.defender


def markers_of_order(order: Order, side: Side, game: FortyKGame) -> list[int]:
    """The indexes of the markers that one of `side`'s orders is about."""
    own = 0 if side is game.first_zone else 1
    places = {Where.OWN: [own], Where.ENEMY: [1 - own], Where.MIDDLE: [2, 3]}
    return places.get(order.where, [0, 1, 2, 3])


def progress(order: Order, side: Side, game: FortyKGame) -> int:
    """How much of an order the game records as done. The order is met at `order.count`."""
    state, named = (
        game.side_state(side),
        [game.markers[i] for i in markers_of_order(order, side, game)],
    )
    match order.goal:
        case Goal.CONTROL:
            return sum(marker.holder is side for marker in named)
        case Goal.DESTROY:
            return sum(marker.destroyed_by is side for marker in named)
        case Goal.RESCUE:
            return sum(side in marker.rescued_by for marker in named)
        case Goal.KILL_GENERAL:
            return game.side_state(side.other).general_slain
        case Goal.KEEP_GENERAL:
            return not state.general_slain
        case Goal.QUARTERS:
            return state.quarters
        case Goal.REACH:
            return state.in_enemy_zone


def has_open_order(
    scenario: Engagement, side: Side, game: FortyKGame, goal: Goal, index: int
) -> bool:
    """Whether a side has an order, not yet fulfilled, to do this to a marker."""
    return any(
        order.goal is goal
        and index in markers_of_order(order, side, game)
        and progress(order, side, game) < order.count
        for order in card(scenario, side).orders
    )


def acted_on_orders(side: Side, game: FortyKGame) -> bool:
    """Whether the game records something that makes sense only under a side's present mission."""
    return any(said is not None for said in game.side_state(side).verdicts) or any(
        side is marker.destroyed_by or side in marker.rescued_by for marker in game.markers
    )


def met(scenario: Engagement, side: Side, game: FortyKGame) -> list[bool]:
    """Whether each of a side's orders is met. What the players say overrides the count."""
    pairs = zip(card(scenario, side).orders, game.side_state(side).verdicts, strict=True)
    return [
        progress(order, side, game) >= order.count if said is None else said
        for order, said in pairs
    ]


def report(briefing: Briefing, scenario: Engagement, game: FortyKGame) -> Report:
    done = {side: met(scenario, side, game) for side in Side}
    best = max(Side, key=lambda side: sum(done[side]))
    most, fewest = sum(done[best]), sum(done[best.other])
    outcome = result(most, fewest)
    if outcome is Result.DRAW:
        reason = f"Each side met {_HOW_MANY[most]}."
    else:
        name = briefing.force(best).name
        reason = f"{name} met {_HOW_MANY[most]}, against {('none', 'one')[fewest]}."
    attacker, defender = (
        SideScore(
            card(scenario, side).name,
            tuple(map(Line, map(str, card(scenario, side).orders), done[side])),
        )
        for side in Side
    )
    return Report(
        None if outcome is Result.DRAW else best,
        reason,
        attacker=game.losses(briefing, Side.ATTACKER),
        defender=game.losses(briefing, Side.DEFENDER),
        margin="" if outcome is Result.DRAW else outcome.value,
        tallies=(attacker, defender),
    )
