"""An army's morale, and a card for each of its detachments."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import limits, names
from campaign.armies.formation import FormationKind, Stat, Upgrade, Use
from campaign.battle import Side
from campaign.battle.epic_40000 import detachment_steps, turn_steps
from campaign.battle.epic_40000.game import (
    Detachment,
    EpicGame,
    Order,
    Place,
    TurnAction,
    army_morale,
    detachments,
    is_broken,
    rules_of,
    starting_morale,
)
from campaign.battle.epic_40000.optional import flyers
from campaign.battle.step import Step
from campaign.dice import odds
from ui.screens.battles.epic_40000.tabs import turn_to
from ui.screens.battles.epic_40000.tool_form import ToolForm
from ui.screens.battles.epic_40000.tool_widgets import AIR
from ui.screens.battles.epic_common.rolls import working
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, grow, row, scrolling, wide
from ui.widgets.text import Name, Prose, Text, explain, hint

_ORDERS: dict[Order | None, str] = {None: "No orders", **{each: str(each) for each in Order}}
_PLACES = {each: each.capitalize() for each in Place}
_WITH_TOOLS = ("commander", "recon", "engineers", "flak", "smoke", "observer-")
"""Abilities that the Tools page explains, so that a card need only name them."""
_DEEDS = {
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
    briefing, form = battle.briefing, ToolForm(battle, game, f"morale {side}", page)
    broken = is_broken(briefing, game, side)
    figure = Text(str(army_morale(briefing, game, side)), "title", "bad" if broken else "accent")
    amount = fields.Number(f"Morale change of the {side}", form.recall("By", 1), 1, limits.POINTS)
    amount.valueChanged.connect(partial(form.keep, "By"))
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


def _card(battle: OpenBattle, game: EpicGame, found: Detachment) -> QWidget:
    side, key, whose = found.side, found.key, f"{found.name} of the {found.side}"

    def count(name: str, step: Callable[[Side, int, int], Step], value: int, most: int) -> QWidget:
        counter = battle.counter(
            f"{name}, {whose}", value, max(most, value), partial(step, side, key), width=56
        )
        return row(Text(name, "small", "muted"), counter, gap=4)

    moved = partial(detachment_steps.PutDetachment, side, key)
    place = battle.picker(f"Place, {whose}", _places(battle, game, found), found.place, moved)
    worth = Text(f"Morale {found.morale_value}", "small", "muted")
    explain(worth, f"Its morale value, from {found.unit.cost:,} points.")
    gone = found.place is Place.DESTROYED
    name = Name(found.name, "strong", "muted" if gone else "text")
    head = row(grow(name), worth, wide(place, 128))
    if gone or found.place is Place.EVACUATED:
        sequel = (
            _mourning(battle, game, found, whose) if gone else _return(battle, game, found, whose)
        )
        return column(head, sequel, gap=4, margin=(12, 6), surface="card")
    ordered = partial(detachment_steps.GiveOrder, side, key)
    whole = found.full_strength
    record = row(
        wide(battle.picker(f"Orders, {whose}", _ORDERS, found.order, ordered), 118),
        STRETCH,
        count(
            "Blast markers",
            detachment_steps.CountBlastMarkers,
            found.blast_markers,
            detachment_steps.MOST_BLAST_MARKERS,
        ),
        count("Lost", detachment_steps.CountLosses, found.losses, whole),
        Text(f"of {whole}", "small", "muted"),
        gap=6,
    )
    return column(
        head,
        record,
        _shedding(battle, found, whose),
        working(game, detachment_steps.shedding_tool(found)),
        *_notes(found),
        *_upgrades(battle, found),
        gap=4,
        margin=(12, 6),
        surface="card",
    )


def _places(battle: OpenBattle, game: EpicGame, found: Detachment) -> dict[Place, str]:
    """A flight that is in the battle is shown at its point in the flyers' cycle."""
    if found.formation.kind is not FormationKind.FLYER:
        return _PLACES
    state = flyers.readiness(battle.briefing, game, found.but(place=Place.TABLE))
    return _PLACES | {Place.TABLE: state.capitalize()}


def _mourning(battle: OpenBattle, game: EpicGame, found: Detachment, whose: str) -> QWidget | None:
    if not found.morale_value or turn_steps.is_mourned(game, found):
        return None
    step = turn_steps.ChangeMorale(found.side, -found.morale_value, found.key)
    button = battle.button(f"Lose {found.morale_value} morale", step, name=f"Lose morale, {whose}")
    return row(grow(hint("If you have not taken it off already:")), button)


def _return(battle: OpenBattle, game: EpicGame, found: Detachment, whose: str) -> QWidget:
    airlift = game.operations.airlift(found.side, found.key)
    advice = f"Rolls to be ready from turn {airlift.turn + 1}."
    button = Button(
        "Go to Evac",
        lambda: turn_to(battle, game, AIR, "Evac"),
        name=f"Go to Evac, {whose}",
        compact=True,
    )
    return row(grow(hint("Ready for a transport mission." if airlift.ready else advice)), button)


def _shedding(battle: OpenBattle, found: Detachment, whose: str) -> QWidget | None:
    if not found.blast_markers or TurnAction.SHED in found.deeds or found.place is not Place.TABLE:
        return None
    rules = rules_of(battle.briefing)
    chance = odds.percent(detachment_steps.chance_to_shed_all(rules, found.blast_markers))
    label = f"Rally: shed {detachment_steps.shedding_dice(rules)} ({chance} to shed all)"
    step = detachment_steps.ShedBlastMarkers(found.side, found.key)
    return battle.roll_box(label, step, name=f"Shed blast markers, {whose}")


def _notes(found: Detachment) -> Iterator[QWidget]:
    if done := [_DEEDS[deed] for deed in found.deeds if deed in _DEEDS]:
        yield Prose(f"This turn: {names.listed(done)}.", "small", "accent")
    if found.transferred:
        how = "Taken over by its commander" if found.transferred > 0 else "Given up to a commander"
        yield hint(f"{how}: {names.counted(abs(found.transferred), 'unit')}.")
    formation = found.formation
    stats = [f"{s.capitalize()} {formation.stat(s)}" for s in Stat if formation.stats.get(s)]
    if stats:
        yield Prose(" · ".join(stats), "small")


def _upgrades(battle: OpenBattle, found: Detachment) -> Iterator[QWidget]:
    upgrades = found.formation.upgrades
    if brief := [each for each in upgrades if each.key.startswith(_WITH_TOOLS)]:
        line = hint(" · ".join(each.name for each in brief))
        explain(line, "\n".join(f"{each.name}: {each.effect}" for each in brief))
        yield line
    for index, upgrade in enumerate(upgrades):
        if upgrade not in brief:
            yield _upgrade(battle, found, index, upgrade)


def _upgrade(battle: OpenBattle, found: Detachment, index: int, upgrade: Upgrade) -> QWidget:
    if upgrade.use is Use.ALWAYS:
        return hint(f"{upgrade.name}: {upgrade.effect}" if upgrade.effect else upgrade.name)
    tick = battle.tick(
        f"{upgrade.name} used ({upgrade.use})",
        index in found.ticked,
        partial(detachment_steps.TickUse, found.side, found.key, index),
        name=f"{upgrade.name} used, {found.name} of the {found.side}",
    )
    return column(tick, hint(upgrade.effect) if upgrade.effect else None, gap=0)
