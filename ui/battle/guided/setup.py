"""Setting the table up: the diagram, and beside it the steps, any of which can be skipped."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Side, planetstrike, roll_offs
from campaign.battle.guided import setup
from campaign.battle.guided.game import GuidedGame
from campaign.battle.guided.turns import NextTurn
from campaign.battle.markers import letter
from campaign.battle.roll_offs import Contest
from campaign.battle.scenario import Engagement, Strike
from campaign.battle.table import TABLES, Edge, Table
from campaign.play.actions import TakeStep
from ui.battle import terms
from ui.battle.guided import reserves, table
from ui.battle.roll_off import roll_off
from ui.battle.seat import Seat
from ui.widgets import fields
from ui.widgets.boxes import STRETCH, Item, card, column, grow, row, scrolling, wide
from ui.widgets.buttons import Button, Choice
from ui.widgets.dice import RollBox, faces
from ui.widgets.emblem import Emblem
from ui.widgets.text import Prose, Text, hint

Stage = tuple[str, list[Item]]


def page(seat: Seat, game: GuidedGame) -> QWidget:
    scenario = seat.briefing.scenario
    assert isinstance(scenario, Engagement | Strike)
    if isinstance(scenario, Engagement):
        stages = _engagement(seat, scenario, game)
    else:
        stages = _strike(seat, scenario, game)
    cards = [
        card(row(Text(str(number), "figure", "accent"), grow(Text(title, "strong"))), *items)
        for number, (title, items) in enumerate(stages, 1)
    ]
    steps = scrolling(column(*cards, STRETCH), "set-up")
    start = seat.start_button(NextTurn())
    return row(
        grow(column(_sizes(seat, game), grow(table.view(seat, game)))),
        wide(column(steps, row(grow(hint(_skipped(scenario, game))), start)), 430),
        gap=18,
    )


def _sizes(seat: Seat, game: GuidedGame) -> QWidget:
    def lay(size: Table) -> None:
        size = Table(max(size.length, size.width), min(size.length, size.width))
        if size != game.table:
            seat.take(setup.LayTable(size))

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
        seat.button("Lay out afresh", setup.LayTable(game.table)),
    )


def _engagement(seat: Seat, scenario: Engagement, game: GuidedGame) -> Iterator[Stage]:
    chooser = game.deployment.winner if game.deployment else None
    first = seat.name(chooser) if chooser else "Whoever chose zones"
    spacing = scenario.rules.spacing
    yield (
        "Choose zones",
        [
            _roll_off(seat, game, Contest.DEPLOYMENT, "chooses zones"),
            row(seat.button("Swap the zones", setup.SwapZones()), STRETCH),
        ],
    )
    yield (
        "Place the markers",
        [
            hint(
                f"{first} goes first. Each places one in their own zone, then one in no man's "
                f'land: {spacing.edge:g}" from any edge and {spacing.apart:g}" apart. '
                "Use these places, or drag the markers."
            )
        ],
    )
    yield "Scatter them", [_scatter(seat, game, index) for index in range(len(game.markers))]
    yield "Name the generals", [_general(seat, game, side) for side in Side]
    yield (
        "Place the units",
        [
            hint(f"{first} starts. {terms.placing_order(scenario)} {terms.SPECIAL_DEPLOYMENT}"),
            *(_deployment(seat, scenario, game, side) for side in Side),
        ],
    )
    yield "Roll for first turn", [_roll_off(seat, game, Contest.FIRST_TURN, "has the first turn")]


def _roll_off(seat: Seat, game: GuidedGame, contest: Contest, prize: str) -> QWidget:
    bonuses = {side: roll_offs.bonus(seat.briefing, side, contest) for side in Side}
    return roll_off(seat, game.roll_off(contest), bonuses, setup.RollFor(contest), contest, prize)


def _scatter(seat: Seat, game: GuidedGame, index: int) -> QWidget:
    marker, name = game.markers[index], letter(index)
    owner = Emblem(seat.empires[marker.owner], 22) if marker.owner else None
    if marker.placed_at is not None:
        where = (
            "stays put" if marker.placed_at == marker.point else game.table.measured(marker.point)
        )
        return row(owner, grow(hint(f"{name}: {where}")))
    arrow = setup.Scatter(index, hit=False)
    roll = RollBox(
        f"Scatter {name}",
        TakeStep(seat.battle.id, arrow).throws(seat.desk.position),
        lambda dice: seat.take(arrow if dice else setup.Scatter(index), dice),
        refusal=seat.refusal(arrow),
        look="plain",
    )
    hit = seat.button("Hit", setup.Scatter(index, hit=True), name=f"{name} was a hit")
    return row(owner, grow(roll), column(STRETCH, hit), gap=6)


def _skipped(scenario: Engagement | Strike, game: GuidedGame) -> str:
    if isinstance(scenario, Strike):
        done = {"the drop zone": game.drop_edge, "the firestorm": game.firestorm}
        left = [step for step, taken in done.items() if not taken]
    else:
        named = all(game.camp(side).general_name for side in Side)
        left = [f"the {c} roll" for c in Contest if not ((r := game.roll_off(c)) and r.winner)]
        left += [] if named else ["generals"]
    return f"Still to do, or to skip: {names.listed(left)}." if left else "All is ready."


def _general(seat: Seat, game: GuidedGame, side: Side) -> QWidget:
    camp, name = game.camp(side), f"General of the {side}"
    naming = partial(setup.NameGeneral, side)
    field: QWidget
    if generals := {unit.id: unit.title for unit in seat.briefing.force(side).generals}:
        field = seat.picker(name, generals, camp.general, naming, prompt="Choose an HQ unit")
    else:
        field = fields.answer(
            name, camp.general_name, "An HQ unit", lambda text: seat.take(naming(name=text))
        )
    return seat.heading(side, wide(field, 230))


def _deployment(seat: Seat, scenario: Engagement, game: GuidedGame, side: Side) -> QWidget:
    units = seat.briefing.force(side).units
    held = {each.unit for each in game.camp(side).reserves}
    order = [
        unit.name
        for slot in scenario.rules.placing_order
        for unit in units
        if unit.slot is slot and unit.id not in held
    ]
    listed = hint(" › ".join(order)) if order else None
    return column(seat.heading(side), listed, reserves.holding(seat, game, side), gap=5)


def _strike(seat: Seat, scenario: Strike, game: GuidedGame) -> Iterator[Stage]:
    rules, count, briefing = scenario.rules, len(game.markers), seat.briefing
    counts = Choice(
        {
            number: Button(str(number), name=f"{number} objectives")
            for number in range(rules.fewest_objectives, rules.most_objectives + 1)
        },
        count,
        lambda number: number == count or seat.take(setup.LayTable(game.table, number)),
    )
    defender = seat.name(Side.DEFENDER)
    yield (
        "Name the objectives",
        [hint(f"{defender} chooses how many, and drags them into place."), counts],
    )
    yield (
        "Spend stratagem points",
        [
            seat.heading(
                side, Text(str(terms.stratagems(briefing, scenario, game, side)), "figure")
            )
            for side in Side
        ],
    )
    yield (
        "The defender deploys",
        [
            hint(f"{defender} lays the terrain, takes fortifications free, and may keep reserves."),
            reserves.holding(seat, game, Side.DEFENDER),
        ],
    )
    edges = Choice(
        {edge: Button(edge.capitalize()) for edge in Edge},
        game.drop_edge,
        lambda edge: edge is game.drop_edge or seat.take(setup.PickEdge(edge)),
    )
    picker = seat.name(planetstrike.picks_the_edge(briefing.mission))
    yield "Pick the drop zone", [hint(f"{picker} picks the attacker's edge."), edges]
    if game.firestorm:
        attacks = Prose(f"+ {count} objectives = {setup.firestorm_attacks(game)} attacks", "strong")
        yield "The firestorm", [row(faces([game.firestorm], 30), grow(attacks))]
    else:
        roll = seat.roll_box("Roll the firestorm", setup.Firestorm())
        yield "The firestorm", [hint(f"{rules.firestorm} + {count} attacks."), roll]
