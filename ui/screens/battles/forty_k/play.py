"""The Play page of 40k: the turn, the markers, and each side's orders, reserves and losses."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.battle import Side, game_systems
from campaign.battle.forty_k import planetstrike, play_steps
from campaign.battle.forty_k.game import FortyKGame
from campaign.battle.forty_k.reserves import longest_game
from campaign.battle.forty_k.turn_steps import NextTurn, needed_to_go_on
from campaign.battle.objective_markers import letter
from campaign.battle.rule_data.forty_k import Engagement, Strike
from campaign.battle.rule_data.mission_cards import Goal
from ui.screens.battles.forty_k import orders, reserves, table
from ui.screens.battles.open_battle import OpenBattle
from ui.views import battle_text, mission_terms
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, grid, grow, row, scrolling, section, wide
from ui.widgets.text import Name, Text, explain, hint


def page(battle: OpenBattle, game: FortyKGame) -> QWidget:
    scenario = battle.briefing.scenario
    assert isinstance(scenario, Engagement | Strike)
    if isinstance(scenario, Engagement):
        markers = _markers(battle, scenario, game)
    else:
        markers = _objectives(battle, scenario, game)
    attacker, defender = (wide(_side(battle, game, side), 315) for side in Side)
    middle = column(_turn(battle, game), grow(table.view(battle, game)), markers)
    return row(attacker, grow(middle), defender, gap=14)


def _turn(battle: OpenBattle, game: FortyKGame) -> QWidget:
    briefing = battle.briefing
    needed = needed_to_go_on(briefing, game)
    title = f"Turn {game.turn}" if game.turn else "Not started"
    onward: QWidget
    if game.over:
        title = "Game over"
        onward = Button("See the result", lambda: battle.go("Finish"), "primary")
    else:
        label = (
            f"Start turn {game.turn + 1}" if game.turn < longest_game(briefing) else "End the game"
        )
        if needed:
            label = f"Go on: {mission_terms.needing(needed)}"
        onward = battle.roll_box(label, NextTurn(), name="Next turn", look="primary")
    standing = game_systems.report(briefing, game)
    leader = f"{battle.name(standing.winner)} is ahead" if standing.winner else "Level so far"
    if game.over:
        leader = battle_text.verdict(battle.campaign.position, battle.record, standing)
    return row(grow(column(Text(title, "title"), Name(leader, "small", "muted"), gap=0)), onward)


def _side(battle: OpenBattle, game: FortyKGame, side: Side) -> QWidget:
    scenario, state = battle.briefing.scenario, game.side_state(side)
    titles = battle.briefing.force(side).titles
    ticks = [
        battle.tick(
            titles[unit.id] + (" (general)" if unit.id == state.general else ""),
            unit.id in state.destroyed,
            partial(play_steps.LoseUnit, side, unit.id),
            name=f"{titles[unit.id]} of the {side} is destroyed",
        )
        for unit in battle.briefing.force(side).units
    ]
    mission = (
        orders.mission_card(battle, scenario, game, side)
        if isinstance(scenario, Engagement)
        else None
    )
    scroller = scrolling(
        column(
            mission or card(battle.heading(side)),
            section("Reserves", card(reserves.arrivals(battle, game, side))),
            section("Units destroyed", card(*ticks, gap=5)) if ticks else None,
            STRETCH,
            gap=10,
        ),
        side,
    )
    return column(scroller)


def _markers(battle: OpenBattle, scenario: Engagement, game: FortyKGame) -> QWidget:
    heading = hint(mission_terms.MARKER_COUNTS)
    terms = mission_terms.edition_terms(battle.briefing)
    explain(heading, f"{terms.goal_rules[Goal.CONTROL]} {terms.seizing}")
    rows: list[list[QWidget | None]] = [[heading, *(_count_titles(battle, side) for side in Side)]]
    for index, marker in enumerate(game.markers):
        name = Text(letter(index), "figure")
        if marker.destroyed_by:
            fate = Name(f"Destroyed by {battle.name(marker.destroyed_by)}", "small", "bad")
            rows.append([row(name, grow(fate)), None, None])
            continue
        holder = battle.name(marker.holder) if marker.holder else "Nobody's"
        held = Name(holder, "small", "good" if marker.holder else "muted")
        rows.append(
            [row(name, grow(held)), *(_model_counts(battle, game, index, side) for side in Side)]
        )
    return card(grid(rows, ruled=False))


def _count_titles(battle: OpenBattle, side: Side) -> QWidget:
    models, heavy = Text("Models", "small", "muted"), Text("Heavy", "small", "muted")
    return row(Emblem(battle.empires[side], 20), models, STRETCH, heavy, gap=4)


def _model_counts(battle: OpenBattle, game: FortyKGame, index: int, side: Side) -> QWidget:
    near = game.markers[index].near(side)
    heavy = mission_terms.edition_terms(battle.briefing).heavy_vehicle

    def count(field: str, name: str, about: str) -> QWidget:
        counter = battle.counter(
            f"{name} of the {side} at {letter(index)}",
            getattr(near, field),
            999,
            lambda value: play_steps.CountModels(index, side, near.but(**{field: value})),
            width=64,
        )
        explain(counter, about)
        return counter

    return row(
        count("models", "Models", mission_terms.MODELS_COUNTED),
        count(
            "heavy", "Heavy vehicles", f"Count {heavy} here, not under Models. Each counts twice."
        ),
        gap=3,
    )


def _objectives(battle: OpenBattle, scenario: Strike, game: FortyKGame) -> QWidget:
    ticks = [
        battle.tick(
            letter(index),
            marker.holder is Side.ATTACKER,
            partial(play_steps.TouchObjective, index),
            name=planetstrike.objective_name(scenario, index),
        )
        for index, marker in enumerate(game.markers)
    ]
    return card(
        Name(f"Touched by a unit of {battle.name(Side.ATTACKER)}", "strong"),
        row(*(wide(tick, 52) for tick in ticks), STRETCH),
        hint(planetstrike.victory_terms(battle.briefing.mission, scenario)),
    )


def finishing(battle: OpenBattle, game: FortyKGame) -> QWidget:
    scenario = battle.briefing.scenario
    if isinstance(scenario, Strike):
        return column(_objectives(battle, scenario, game), grow(table.view(battle, game)))
    assert isinstance(scenario, Engagement)
    missions = [orders.mission_card(battle, scenario, game, side) for side in Side]
    markers = column(grow(table.view(battle, game)), _markers(battle, scenario, game))
    return row(wide(column(scrolling(column(*missions, STRETCH))), 315), grow(markers), gap=14)
