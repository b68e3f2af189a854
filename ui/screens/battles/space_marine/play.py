"""The Play page of Space Marine: the turn's phases, the formations and the victory points."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.armies.formation import FormationKind
from campaign.battle import GameSystem, Side
from campaign.battle.space_marine import orders, steps, tank_damage
from campaign.battle.space_marine.formation_worth import points_text
from campaign.battle.space_marine.formations import FieldedFormation, army
from campaign.battle.space_marine.game import Order, Phase, SpaceMarineGame
from campaign.battle.space_marine.victory_points import points, scores
from ui.screens.battles.epic_common import guessed_types, rolls
from ui.screens.battles.epic_common.tool_widgets import scrolling_column
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.space_marine import break_points
from ui.widgets.battle.rules_reference import reference_button
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, grow, row, wide
from ui.widgets.text import Name, Prose, Text, Tone, explain, hint

_ADVICE = {
    Phase.ORDERS: "Give each formation its orders. Command units may wait until they move.",
    Phase.MOVEMENT: "Roll for initiative, then move. A vehicle that unloads moves no further.",
    Phase.FIRST_FIRE: "Formations on First Fire shoot.",
    Phase.MELEE: "Models that their unit left behind test morale, then the melees are fought.",
    Phase.ADVANCE_FIRE: "Formations on Advance shoot, as do tanks whose fire control is hit.",
    Phase.END: "Count the troops at each objective, then play on or end the game.",
}


def page(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    attacker, defender = (grow(_army(battle, game, side)) for side in Side)
    playing = bool(game.turn) and not game.over
    middle = scrolling_column(
        "rolls",
        None if game.turn else guessed_types.notice(battle),
        None if game.turn else rolls.deployment(battle, game),
        rolls.initiative(battle, game) if playing else None,
        rolls.reserve_rolls(battle, game) if playing else None,
        break_points.calculator(battle),
    )
    return column(_turn(battle, game), grow(row(attacker, grow(middle), defender, gap=14)), gap=10)


def victory_points(battle: OpenBattle, game: SpaceMarineGame, side: Side) -> QWidget:
    total = Text(f"{points_text(points(battle.briefing, game, side))} VP", "title", "accent")
    lines = [
        row(grow(Name(score.what, "small", "muted")), Text(points_text(score.points), "small"))
        for score in scores(battle.briefing, game, side)
    ]
    return card(battle.heading(side, total), *lines, gap=3)


def _turn(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    def onward(label: str) -> QWidget:
        return Button(label, lambda: battle.take(steps.NextPhase()), "primary", name="Next phase")

    if game.over:
        result = Button("See the result", lambda: battle.go("Finish"), "primary")
        return row(grow(Text(f"Game over after turn {game.turn}", "title")), result)
    if not game.turn:
        advice = hint("Place the objectives, roll for deployment and set up both armies.")
        return row(Text("Setting up", "title"), grow(advice), onward("Start turn 1"), gap=14)
    phases = [_phase(battle, game, phase) for phase in Phase]
    following = game.phase.following
    count = Button("Count objectives", lambda: battle.go("Objectives"))
    top = row(
        wide(Text(f"Turn {game.turn}", "title"), 90),
        *phases,
        STRETCH,
        None if following else count,
        Button("End the game", lambda: battle.take(steps.EndGame())),
        wide(onward(f"{following} ›" if following else f"Start turn {game.turn + 1}"), 140),
        gap=6,
    )
    return column(
        top,
        row(
            grow(Prose(_advice(battle, game))),
            reference_button("turn orders", GameSystem.SPACE_MARINE),
        ),
        gap=2,
    )


def _phase(battle: OpenBattle, game: SpaceMarineGame, phase: Phase) -> QWidget:
    if phase is not game.phase:
        return battle.button(phase, steps.NextPhase(phase), "quiet", name=f"Go on to {phase}")
    return row(Text(phase, "strong", "accent"), margin=(10, 5), surface="card")


def _advice(battle: OpenBattle, game: SpaceMarineGame) -> str:
    if game.phase is not Phase.ORDERS:
        return _ADVICE[game.phase]
    waiting = len(orders.without_orders(battle.briefing, game))
    return _ADVICE[game.phase] + (f" Still without orders: {waiting}." if waiting else "")


def _army(battle: OpenBattle, game: SpaceMarineGame, side: Side) -> QWidget:
    formations = [_formation(battle, game, each) for each in army(battle.briefing, game, side)]
    awards = [
        card(
            row(
                grow(Prose(f"Broke an unlisted formation: {points_text(award.points)} VP")),
                battle.button("Remove", steps.RemoveScore(index), name=f"Remove score {index + 1}"),
            )
        )
        for index, award in enumerate(game.awards)
        if award.side is side
    ]
    unlisted = hint(
        "This side has no list. Score its broken formations with Break points, "
        "or field an army on the Forces page to keep its orders and losses here."
    )
    return scrolling_column(
        side, victory_points(battle, game, side), *(formations or [unlisted]), *awards
    )


def _formation(battle: OpenBattle, game: SpaceMarineGame, each: FieldedFormation) -> QWidget:
    unit, standing = each.unit, each.standing
    whose = f"{unit.title} of the {each.side}"
    blank = "On its move" if each.orders_when_moving else "No orders"
    options: dict[Order | None, str] = {None: blank, **{order: str(order) for order in Order}}
    picker = battle.picker(
        f"Orders of {whose}", options, each.order, partial(steps.GiveOrder, unit.id)
    )
    if game.over or not each.left:
        picker.setEnabled(False)
        explain(picker, battle.refusal(steps.GiveOrder(unit.id, Order.ADVANCE)) or "")
    state = f"Breaks at {each.break_point}"
    if each.broken:
        state = "Broken" if each.left else "Destroyed"
    elif standing.lost >= each.break_point:
        state = "Holds until a stand is lost"
    status = Name(
        f"{state} · {points_text(each.worth)} VP", "small", "bad" if each.broken else "muted"
    )
    tone: Tone = "accent" if orders.shoots_in(game.phase, each.order) else "text"
    lost = partial(steps.CountLosses, unit.id)
    made = card(
        row(
            grow(column(Name(unit.title, "strong", tone), status, gap=0)),
            wide(picker, 128),
            column(
                battle.counter(f"Losses of {whose}", standing.lost, each.size, lost),
                Text(f"lost of {each.size}", "small", "muted"),
                gap=0,
            ),
            gap=6,
        ),
        *_details(battle, each, whose),
        gap=3,
    )
    explain(made, f"Worth {points_text(each.worth)} VP: {each.working}.")
    return made


def _details(battle: OpenBattle, each: FieldedFormation, whose: str) -> list[QWidget]:
    standing, unit = each.standing, each.unit.id
    lines: list[QWidget] = [
        hint(f"No. {model}: {tank_damage.condition(harms)}")
        for model, harms in standing.damage.items()
    ]
    if standing.hits:
        lines.append(hint("Hit: " + ", ".join(f"{at} ×{n}" for at, n in standing.hits.items())))
    lines += [hint(f"{up.name}. {up.effect}") for up in each.formation.upgrades]
    if each.commands:
        label, stand = "Has lost an infantry stand", partial(steps.LoseStand, unit)
        lines.append(battle.tick(label, standing.stand_lost, stand, name=f"{label}: {whose}"))
    if each.left and each.formation.kind is FormationKind.FLYER:
        label, fly = "At high level", partial(steps.Fly, unit)
        lines.append(battle.tick(label, standing.high, fly, name=f"{label}: {whose}"))
    if each.left and each.passengers:
        label, unload = "Has unloaded, and moves no further", partial(steps.Unload, unit)
        lines.append(hint(f"Shares the orders of {each.passengers.unit.title}."))
        lines.append(battle.tick(label, standing.unloaded, unload, name=f"Unloaded: {whose}"))
    return lines
