"""An army's morale, and a card for each of its detachments."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import limits, names
from campaign.armies.engines import Engines
from campaign.armies.formation import FormationKind, Stat, Upgrade, Use
from campaign.battle import Side
from campaign.battle.epic_40000 import detachment_steps, eligibility, turn_steps
from campaign.battle.epic_40000.game import (
    Detachment,
    EpicGame,
    Order,
    Place,
    TurnAction,
    detachments,
    places,
    rules_of,
)
from campaign.battle.epic_40000.morale import army_morale, is_broken, starting_morale
from campaign.battle.epic_40000.optional import flyers
from campaign.battle.rule_data.epic_40000 import Option
from campaign.battle.step import Step
from campaign.dice import odds
from ui.screens.battles.epic_40000.tabs import AIR, show_tool
from ui.screens.battles.epic_common.rolls import working
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets import fields
from ui.widgets.battle.engines import engine_fields
from ui.widgets.battle.name_check_box import NameCheckBox
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, grow, row, scrolling, wide
from ui.widgets.text import Name, Prose, Text, explain, hint

_ORDERS: dict[Order | None, str] = {None: "No orders", **{each: str(each) for each in Order}}
_WITH_TOOLS = ("commander", "recon", "engineers", "flak", "smoke", "observer-")
"""The Tools page explains these abilities, so a card only names them."""
_ACTIONS = {
    TurnAction.FIRED: "has fired",
    TurnAction.HOLDING: "is holding its fire",
    TurnAction.SPOTTED: "its observer has spotted",
    TurnAction.CALLED: "its observer has made a call",
}


def army(battle: OpenBattle, game: EpicGame, side: Side, page: str) -> QWidget:
    cards = [_card(battle, game, each) for each in detachments(battle.briefing, game, side)]
    advice = hint("No detachments yet. Field an army under Forces, or add them under Set up.")
    scroller = scrolling(column(*(cards or [advice]), STRETCH, gap=6), side)
    return column(_morale(battle, game, side, page), scroller, gap=6)


def _morale(battle: OpenBattle, game: EpicGame, side: Side, page: str) -> QWidget:
    briefing, by = battle.briefing, ToolForm(battle, f"morale {side}", page).input("By", 1)
    broken = is_broken(briefing, game, side)
    figure = Text(str(army_morale(briefing, game, side)), "title", "bad" if broken else "accent")
    amount = fields.Number(f"Morale change of the {side}", by.value, 1, limits.POINTS)
    by.follow(amount.valueChanged)
    amount.setProperty("compact", True)

    def change(label: str, sign: int) -> QWidget:
        return Button(
            label,
            lambda: battle.take(turn_steps.ChangeMorale(side, sign * amount.value())),
            name=f"{label} morale, for the {side}",
            compact=True,
        )

    began = f"It began at {starting_morale(briefing, game, side)}. At 0 the army loses."
    return card(
        battle.heading(side, Text("Army morale", "small", "muted"), figure),
        row(grow(hint(began)), wide(amount, 64), change("Lose", -1), change("Gain", 1), gap=5),
        gap=3,
    )


def _card(battle: OpenBattle, game: EpicGame, detachment: Detachment) -> QWidget:
    side = detachment.side
    key = detachment.key
    whose = f"{detachment.name} of the {detachment.side}"

    def count(name: str, step: Callable[[Side, int, int], Step], value: int, most: int) -> QWidget:
        return battle.counter(
            f"{name}, {whose}", value, max(most, value), partial(step, side, key), width=88
        )

    moved = partial(detachment_steps.PutDetachment, side, key)
    place = battle.picker(
        f"Place, {whose}", _places(battle, game, detachment), detachment.place, moved
    )
    worth = Text(f"Morale {detachment.morale_value}", "small", "muted")
    explain(worth, f"Its morale value, from {detachment.unit.cost:,} points.")
    gone = detachment.place is Place.DESTROYED
    name = Name(detachment.name, "strong", "muted" if gone else "text")
    head = row(grow(name), worth, wide(place, 128))
    if gone or detachment.place is Place.EVACUATED:
        reminder = (
            _morale_loss(battle, game, detachment, whose)
            if gone
            else _evacuated(battle, game, detachment, whose)
        )
        return column(head, reminder, gap=4, margin=(12, 6), surface="card")
    ordered = partial(detachment_steps.GiveOrder, side, key)
    whole = detachment.full_strength
    orders = battle.picker(f"Orders, {whose}", _ORDERS, detachment.order, ordered)
    markers = count(
        "Blast markers",
        detachment_steps.CountBlastMarkers,
        detachment.blast_markers,
        detachment_steps.MOST_BLAST_MARKERS,
    )
    lost = count("Lost", detachment_steps.CountLosses, detachment.losses, whole)
    counters = row(
        _captioned("Orders", wide(orders, 112)),
        STRETCH,
        _captioned("Blast markers", markers),
        _captioned(f"Lost, of {whole}", lost),
        gap=6,
    )
    book = battle.campaign.position.rules.honours

    def mark(engines: Engines) -> None:
        battle.take(detachment_steps.MarkEngines(side, key, engines))

    return column(
        head,
        counters,
        engine_fields(book, detachment.unit, whose, detachment.engines, mark),
        _rally_roll(battle, detachment, whose),
        working(game, detachment_steps.shedding_tool(detachment)),
        *_notes(detachment),
        *_upgrades(battle, detachment),
        gap=4,
        margin=(12, 6),
        surface="card",
    )


def _captioned(caption: str, field: QWidget) -> QWidget:
    return column(Text(caption, "small", "muted"), field, STRETCH, gap=1)


def _places(battle: OpenBattle, game: EpicGame, detachment: Detachment) -> dict[Place, str]:
    """A flight that is in the battle shows its readiness, such as Rearming, as its place."""
    offered = {each: each.capitalize() for each in (*places(game), detachment.place)}
    if detachment.formation.kind is not FormationKind.FLYER or Option.FLYERS not in game.options:
        return offered
    state = flyers.readiness(battle.briefing, game, detachment.but(place=Place.TABLE))
    return offered | {Place.TABLE: state.capitalize()}


def _morale_loss(
    battle: OpenBattle, game: EpicGame, detachment: Detachment, whose: str
) -> QWidget | None:
    if not detachment.morale_value or turn_steps.is_loss_counted(game, detachment):
        return None
    step = turn_steps.ChangeMorale(detachment.side, -detachment.morale_value, detachment.key)
    button = battle.button(
        f"Lose {detachment.morale_value} morale", step, name=f"Lose morale, {whose}"
    )
    return row(grow(hint("If you have not taken it off already:")), button)


def _evacuated(battle: OpenBattle, game: EpicGame, detachment: Detachment, whose: str) -> QWidget:
    airlift = game.operations.airlift(detachment.side, detachment.key)
    advice = f"It rolls to be ready from turn {airlift.turn + 1}."
    button = Button(
        "Go to Evac",
        lambda: show_tool(battle, AIR, "Evac"),
        name=f"Go to Evac, {whose}",
        compact=True,
    )
    return row(
        grow(hint("It is ready for a transport mission." if airlift.ready else advice)), button
    )


def _rally_roll(battle: OpenBattle, detachment: Detachment, whose: str) -> QWidget | None:
    if not eligibility.may_shed_blast_markers(detachment):
        return None
    rules = rules_of(battle.briefing)
    chance = odds.percent(detachment_steps.chance_to_shed_all(rules, detachment.blast_markers))
    label = f"Rally: shed {detachment_steps.shedding_dice(rules)}"
    step = detachment_steps.ShedBlastMarkers(detachment.side, detachment.key)
    roll = battle.roll_box(label, step, name=f"Shed blast markers, {whose}")
    return column(roll, hint(f"The chance to shed them all is {chance}."), gap=1)


def _notes(detachment: Detachment) -> Iterator[QWidget]:
    if done := [_ACTIONS[action] for action in detachment.deeds if action in _ACTIONS]:
        yield Prose(f"This turn: {names.listed(done)}.", "small", "accent")
    if detachment.transferred:
        how = (
            "Taken over by its commander"
            if detachment.transferred > 0
            else "Given up to a commander"
        )
        yield hint(f"{how}: {names.counted(abs(detachment.transferred), 'unit')}.")
    formation = detachment.formation
    stats = [f"{s.capitalize()} {formation.stat(s)}" for s in Stat if formation.stats.get(s)]
    if stats:
        yield Prose(" · ".join(stats), "small")


def _upgrades(battle: OpenBattle, detachment: Detachment) -> Iterator[QWidget]:
    upgrades = detachment.formation.upgrades
    if brief := [each for each in upgrades if each.key.startswith(_WITH_TOOLS)]:
        line = hint(" · ".join(each.name for each in brief))
        explain(line, "\n".join(f"{each.name}: {each.effect}" for each in brief))
        yield line
    for index, upgrade in enumerate(upgrades):
        if upgrade not in brief:
            yield _upgrade(battle, detachment, index, upgrade)


def _upgrade(battle: OpenBattle, detachment: Detachment, index: int, upgrade: Upgrade) -> QWidget:
    if upgrade.use is Use.ALWAYS:
        return hint(f"{upgrade.name}: {upgrade.effect}" if upgrade.effect else upgrade.name)
    step = partial(detachment_steps.TickUse, detachment.side, detachment.key, index)
    tick = NameCheckBox(
        f"{upgrade.name} used ({upgrade.use})",
        index in detachment.ticked,
        lambda used: battle.take(step(used)),
        name=f"{upgrade.name} used, {detachment.name} of the {detachment.side}",
    )
    return column(tick, hint(upgrade.effect) if upgrade.effect else None, gap=0)
