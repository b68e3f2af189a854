"""The game itself: the turn, each side's orders, reserves and losses, and the markers."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.battle import Side, games, planetstrike
from campaign.battle.guided import fighting
from campaign.battle.guided.game import GuidedGame
from campaign.battle.guided.turns import NextTurn, needed_to_go_on
from campaign.battle.markers import letter
from campaign.battle.orders import Goal
from campaign.battle.reserves import longest_game
from campaign.battle.scenario import Engagement, Strike
from ui import wording
from ui.battle import terms
from ui.battle.guided import orders, reserves, table
from ui.battle.seat import Seat
from ui.widgets.boxes import STRETCH, card, column, grid, grow, row, scrolling, section, wide
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.text import Name, Text, explain, hint


def page(seat: Seat, game: GuidedGame) -> QWidget:
    scenario = seat.briefing.scenario
    assert isinstance(scenario, Engagement | Strike)
    if isinstance(scenario, Engagement):
        markers = _markers(seat, scenario, game)
    else:
        markers = _objectives(seat, scenario, game)
    attacker, defender = (wide(_camp(seat, game, side), 315) for side in Side)
    middle = column(_turn(seat, game), grow(table.view(seat, game)), markers)
    return row(attacker, grow(middle), defender, gap=14)


def _turn(seat: Seat, game: GuidedGame) -> QWidget:
    briefing = seat.briefing
    needed = needed_to_go_on(briefing, game)
    title = f"Turn {game.turn}" if game.turn else "Not started"
    onward: QWidget
    if game.over:
        title, onward = "Game over", Button("See the result", lambda: seat.go("Finish"), "primary")
    else:
        label = (
            f"Start turn {game.turn + 1}" if game.turn < longest_game(briefing) else "End the game"
        )
        if needed:
            label = f"Go on: {terms.needing(needed)}"
        onward = seat.roll_box(label, NextTurn(), name="Next turn", look="primary")
    standing = games.report(briefing, game)
    leader = f"{seat.name(standing.winner)} is ahead" if standing.winner else "Level so far"
    if game.over:
        leader = wording.verdict(seat.desk.position, seat.battle, standing)
    return row(grow(column(Text(title, "title"), Name(leader, "small", "muted"), gap=0)), onward)


def _camp(seat: Seat, game: GuidedGame, side: Side) -> QWidget:
    scenario, camp = seat.briefing.scenario, game.camp(side)
    titles = seat.briefing.force(side).titles
    ticks = [
        seat.tick(
            titles[unit.id] + (" (general)" if unit.id == camp.general else ""),
            unit.id in camp.destroyed,
            partial(fighting.LoseUnit, side, unit.id),
            name=f"{titles[unit.id]} of the {side} is destroyed",
        )
        for unit in seat.briefing.force(side).units
    ]
    mission = (
        orders.card_for(seat, scenario, game, side) if isinstance(scenario, Engagement) else None
    )
    scroller = scrolling(
        column(
            mission or card(seat.heading(side)),
            section("Reserves", card(reserves.calling(seat, game, side))),
            section("Units destroyed", card(*ticks, gap=5)) if ticks else None,
            STRETCH,
            gap=10,
        ),
        side,
    )
    return column(scroller)


def _markers(seat: Seat, scenario: Engagement, game: GuidedGame) -> QWidget:
    heading = hint('Within 3". Heavy is front armour 12+.')
    explain(heading, f"{terms.HOW[Goal.CONTROL]} {terms.SEIZING}")
    rows: list[list[QWidget | None]] = [[heading, *(_count_titles(seat, side) for side in Side)]]
    for index, marker in enumerate(game.markers):
        name = Text(letter(index), "figure")
        if marker.destroyed_by:
            fate = Name(f"Destroyed by {seat.name(marker.destroyed_by)}", "small", "bad")
            rows.append([row(name, grow(fate)), None, None])
            continue
        holder = seat.name(marker.holder) if marker.holder else "Nobody's"
        held = Name(holder, "small", "good" if marker.holder else "muted")
        rows.append([row(name, grow(held)), *(_presence(seat, game, index, side) for side in Side)])
    return card(grid(rows, ruled=False))


def _count_titles(seat: Seat, side: Side) -> QWidget:
    models, heavy = Text("Models", "small", "muted"), Text("Heavy", "small", "muted")
    return row(Emblem(seat.empires[side], 20), models, STRETCH, heavy, gap=4)


def _presence(seat: Seat, game: GuidedGame, index: int, side: Side) -> QWidget:
    near = game.markers[index].near(side)

    def count(field: str, name: str, about: str) -> QWidget:
        counter = seat.counter(
            f"{name} of the {side} at {letter(index)}",
            getattr(near, field),
            999,
            lambda value: fighting.CountModels(index, side, near.but(**{field: value})),
            width=64,
        )
        explain(counter, about)
        return counter

    return row(
        count("models", "Models", 'Models within 3", of units that can seize objectives.'),
        count(
            "heavy",
            "Heavy vehicles",
            "Vehicles with front armour 12 or more, instead of under Models: each counts twice.",
        ),
        gap=3,
    )


def _objectives(seat: Seat, scenario: Strike, game: GuidedGame) -> QWidget:
    ticks = [
        seat.tick(
            letter(index),
            marker.holder is Side.ATTACKER,
            partial(fighting.Touch, index),
            name=planetstrike.objective_name(scenario, index),
        )
        for index, marker in enumerate(game.markers)
    ]
    return card(
        Name(f"Touched by a unit of {seat.name(Side.ATTACKER)}", "strong"),
        row(*(wide(tick, 52) for tick in ticks), STRETCH),
        hint(planetstrike.victory_terms(seat.briefing.mission, scenario)),
    )


def finishing(seat: Seat, game: GuidedGame) -> QWidget:
    """What decides the result, to be checked once more before it is recorded."""
    scenario = seat.briefing.scenario
    if isinstance(scenario, Strike):
        return column(_objectives(seat, scenario, game), grow(table.view(seat, game)))
    assert isinstance(scenario, Engagement)
    missions = [orders.card_for(seat, scenario, game, side) for side in Side]
    markers = column(grow(table.view(seat, game)), _markers(seat, scenario, game))
    return row(wide(column(scrolling(column(*missions, STRETCH))), 315), grow(markers), gap=14)
