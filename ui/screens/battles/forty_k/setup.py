"""The Set up page of 40k: the table's diagram, and the steps, any of which can be skipped."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies.army import numbered
from campaign.battle import Side, roll_offs
from campaign.battle.forty_k import deployment, planetstrike, setup_steps
from campaign.battle.forty_k.game import FortyKGame
from campaign.battle.forty_k.turn_steps import NextTurn
from campaign.battle.objective_markers import letter
from campaign.battle.roll_offs import Contest
from campaign.battle.rule_data.forty_k import Engagement, Strike
from campaign.battle.table import TABLES, Edge, Table
from campaign.play.actions import TakeStep
from ui.screens.battles.forty_k import reserves, table
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.roll_off import roll_off
from ui.views import mission_terms
from ui.widgets import fields
from ui.widgets.buttons import Button, Choice
from ui.widgets.dice import RollBox, dice_row
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, Item, card, column, grow, row, scrolling, wide
from ui.widgets.text import Prose, Text, hint

Stage = tuple[str, list[Item]]
"""The title of a step of setting up, and its widgets."""


def page(battle: OpenBattle, game: FortyKGame) -> QWidget:
    scenario = battle.briefing.scenario
    assert isinstance(scenario, Engagement | Strike)
    if isinstance(scenario, Engagement):
        stages = _engagement(battle, scenario, game)
    else:
        stages = _strike(battle, scenario, game)
    cards = [
        card(row(Text(str(number), "figure", "accent"), grow(Text(title, "strong"))), *items)
        for number, (title, items) in enumerate(stages, 1)
    ]
    steps = scrolling(column(*cards, STRETCH), "set-up")
    start = battle.start_button(NextTurn())
    return row(
        grow(column(_table_size(battle, game), grow(table.view(battle, game)))),
        wide(column(steps, row(grow(hint(_still_to_do(battle, game))), start)), 430),
        gap=18,
    )


def _table_size(battle: OpenBattle, game: FortyKGame) -> QWidget:
    def lay(size: Table) -> None:
        size = Table(max(size.length, size.width), min(size.length, size.width))
        if size != game.table:
            battle.take(setup_steps.LayTable(size))

    def side(name: str) -> QWidget:
        field = fields.Number(f"Table {name}", round(getattr(game.table, name)), 1, 999, step=6)
        field.valueChanged.connect(lambda inches: lay(game.table.but(**{name: float(inches)})))
        return wide(field, 74)

    presets = {size: str(size) for size in (*TABLES, game.table)}
    return row(
        wide(fields.Picker("Table size", presets, game.table, lay), 170),
        side("length"),
        Text("×", tone="muted"),
        side("width"),
        Text("inches", tone="muted"),
        STRETCH,
        battle.button("Lay out afresh", setup_steps.LayTable(game.table)),
    )


def _engagement(battle: OpenBattle, scenario: Engagement, game: FortyKGame) -> Iterator[Stage]:
    chooser = game.deployment.winner if game.deployment else None
    first = battle.name(chooser) if chooser else "Whoever chose zones"
    yield (
        "Choose zones",
        [
            _roll_off(battle, game, Contest.DEPLOYMENT, "chooses zones"),
            row(battle.button("Swap the zones", setup_steps.SwapZones()), STRETCH),
        ],
    )
    yield (
        "Place the markers",
        [
            hint(
                f"{first} goes first. {mission_terms.marker_placing(scenario)} "
                "Use these places, or drag the markers."
            )
        ],
    )
    yield "Scatter them", [_scatter(battle, game, index) for index in range(len(game.markers))]
    yield "Name the generals", [_general(battle, game, side) for side in Side]
    yield (
        "Place the units",
        [
            hint(
                f"{first} starts. {mission_terms.placing_order(scenario)} "
                f"{mission_terms.SPECIAL_DEPLOYMENT}"
            ),
            *(_units_to_place(battle, game, side) for side in Side),
        ],
    )
    yield "Roll for first turn", [_roll_off(battle, game, Contest.FIRST_TURN, "has the first turn")]


def _roll_off(battle: OpenBattle, game: FortyKGame, contest: Contest, prize: str) -> QWidget:
    bonuses = {side: roll_offs.bonus(battle.briefing, side, contest) for side in Side}
    return roll_off(
        battle, game.roll_off(contest), bonuses, setup_steps.RollFor(contest), contest, prize
    )


def _scatter(battle: OpenBattle, game: FortyKGame, index: int) -> QWidget:
    marker, name = game.markers[index], letter(index)
    owner = Emblem(battle.empires[marker.owner], 22) if marker.owner else None
    if marker.placed_at is not None:
        where = (
            "stays put" if marker.placed_at == marker.point else game.table.measured(marker.point)
        )
        return row(owner, grow(hint(f"{name}: {where}")))
    arrow = setup_steps.Scatter(index, hit=False)
    roll = RollBox(
        f"Scatter {name}",
        TakeStep(battle.record.id, arrow).throws(battle.campaign.position),
        lambda dice: battle.take(arrow if dice else setup_steps.Scatter(index), dice),
        refusal=battle.refusal(arrow),
        look="plain",
    )
    hit = battle.button("Hit", setup_steps.Scatter(index, hit=True), name=f"{name} was a hit")
    return row(owner, grow(roll), column(STRETCH, hit), gap=6)


def _still_to_do(battle: OpenBattle, game: FortyKGame) -> str:
    left = deployment.still_to_do(battle.briefing, game)
    return f"Still to do, or to skip: {names.listed(left)}." if left else "Everything is ready."


def _general(battle: OpenBattle, game: FortyKGame, side: Side) -> QWidget:
    state, name = game.side_state(side), f"General of the {side}"
    kind = mission_terms.edition_terms(battle.briefing).general
    naming = partial(setup_steps.NameGeneral, side)
    field: QWidget
    if generals := {unit.id: unit.title for unit in numbered(battle.briefing.force(side).generals)}:
        field = battle.picker(name, generals, state.general, naming, prompt=f"Choose {kind}")
    else:
        field = fields.answer(
            name, state.general_name, f"Name {kind}", lambda text: battle.take(naming(name=text))
        )
    return battle.heading(side, wide(field, 230))


def _units_to_place(battle: OpenBattle, game: FortyKGame, side: Side) -> QWidget:
    order = [unit.name for unit in deployment.placing_order(battle.briefing, game, side)]
    listed = hint(" › ".join(order)) if order else None
    return column(battle.heading(side), listed, reserves.held_back(battle, game, side), gap=5)


def _strike(battle: OpenBattle, scenario: Strike, game: FortyKGame) -> Iterator[Stage]:
    rules, count, briefing = scenario.rules, len(game.markers), battle.briefing
    counts = Choice(
        {
            number: Button(str(number), name=f"{number} objectives")
            for number in range(rules.fewest_objectives, rules.most_objectives + 1)
        },
        count,
        lambda number: number == count or battle.take(setup_steps.LayTable(game.table, number)),
    )
    defender = battle.name(Side.DEFENDER)
    yield (
        "Name the objectives",
        [hint(f"{defender} chooses how many, and drags them into place."), counts],
    )
    yield (
        "Spend stratagem points",
        [
            battle.heading(
                side, Text(str(mission_terms.stratagems(briefing, scenario, game, side)), "figure")
            )
            for side in Side
        ],
    )
    yield (
        "The defender deploys",
        [
            hint(f"{defender} {mission_terms.DEFENDER_PREPARES}, and may keep reserves."),
            reserves.held_back(battle, game, Side.DEFENDER),
        ],
    )
    edges = Choice(
        {edge: Button(edge.capitalize()) for edge in Edge},
        game.drop_edge,
        lambda edge: edge is game.drop_edge or battle.take(setup_steps.PickEdge(edge)),
    )
    picker = battle.name(planetstrike.picks_the_edge(briefing.mission))
    yield "Pick the drop zone", [hint(f"{picker} picks the attacker's edge."), edges]
    if game.firestorm:
        attacks = Prose(
            f"+ {count} objectives = {setup_steps.firestorm_attacks(game)} attacks", "strong"
        )
        yield "The firestorm", [row(dice_row([game.firestorm], 30), grow(attacks))]
    else:
        roll = battle.roll_box("Roll the firestorm", setup_steps.Firestorm())
        yield "The firestorm", [hint(f"{rules.firestorm} + {count} attacks."), roll]
