"""A side's two orders: how each stands, and what the players can do about it."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Side
from campaign.battle.forty_k import engagement, play_steps
from campaign.battle.forty_k.game import FortyKGame
from campaign.battle.forty_k.judging import judging_step
from campaign.battle.objective_markers import letter
from campaign.battle.rule_data.forty_k import Engagement
from campaign.battle.rule_data.mission_cards import Goal, Order
from ui.screens.battles.open_battle import OpenBattle
from ui.views import mission_terms
from ui.widgets.layouts import STRETCH, card, column, divider, grow, row, wide
from ui.widgets.text import Name, Prose, Text, explain, hint


def mission_card(battle: OpenBattle, scenario: Engagement, game: FortyKGame, side: Side) -> QWidget:
    mission = engagement.card(scenario, side)
    parts = []
    for index, met in enumerate(engagement.met(scenario, side, game)):
        order = mission.orders[index]
        step = partial(judging_step, scenario, side, index)
        tick = battle.tick("", met, step, name=f"{order}, for the {side}")
        explain(tick, "Hexfront ticks this as you play. You can also tick it yourself.")
        words = Prose(str(order), tone="good" if met else "text")
        explain(words, mission_terms.edition_terms(battle.briefing).goal_rules.get(order.goal, ""))
        by_hand = game.side_state(side).verdicts[index] is not None
        progress = _progress(battle, game, side, order)
        detail = column(words, progress, hint("This was set by hand.") if by_hand else None, gap=4)
        parts += [divider(), row(column(wide(tick, 20), STRETCH), grow(detail), gap=6)]
    return card(battle.heading(side), Name(mission.name, "small", "muted"), *parts, gap=6)


def _progress(battle: OpenBattle, game: FortyKGame, side: Side, order: Order) -> QWidget:
    named = engagement.markers_of_order(order, side, game)
    match order.goal:
        case Goal.CONTROL:
            held = [letter(index) for index in named if game.markers[index].holder is side]
            if held:
                return hint(f"Holds {names.listed(held)}.")
            return hint(f"Does not hold {names.listed(map(letter, named), 'or')} yet.")
        case Goal.DESTROY | Goal.RESCUE:
            buttons = [_marker_button(battle, game, side, order.goal, index) for index in named]
            return row(Text(order.goal.capitalize(), "small", "muted"), *buttons, STRETCH, gap=4)
        case Goal.KILL_GENERAL | Goal.KEEP_GENERAL:
            whose = side if order.goal is Goal.KEEP_GENERAL else side.other
            state = game.side_state(whose)
            fate = "has fallen" if state.general_slain else "lives"
            return hint(f"{state.general_name or 'The general'} {fate}.")
    state = game.side_state(side)
    ground = play_steps.CountGround(side, state.quarters, state.in_enemy_zone)
    field, label = (
        ("quarters", "Quarters")
        if order.goal is Goal.QUARTERS
        else ("in_enemy_zone", "Units there")
    )
    counter = battle.counter(
        f"{label}, for the {side}",
        getattr(state, field),
        99,
        lambda n: ground.but(**{field: n}),
        width=60,
    )
    return row(Text(label, "small", "muted"), counter, STRETCH)


def _marker_button(
    battle: OpenBattle, game: FortyKGame, side: Side, goal: Goal, index: int
) -> QWidget:
    marker, name = game.markers[index], letter(index)
    if side is marker.destroyed_by if goal is Goal.DESTROY else side in marker.rescued_by:
        return Text(f"{name} ✓", "strong", "good")
    step = play_steps.DestroyMarker if goal is Goal.DESTROY else play_steps.RescueData
    return battle.button(
        name, step(index, side), name=f"{goal.capitalize()} {name}, for the {side}"
    )
