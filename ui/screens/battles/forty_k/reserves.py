"""Units in reserve: holding them back, and bringing them on."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.battle.forty_k import engagement, reserves
from campaign.battle.forty_k.game import FortyKGame, Reserve
from campaign.battle.forty_k.turn_steps import (
    CallAllReserves,
    CallReserve,
    HoldBack,
    RollEntry,
    in_reserve,
)
from campaign.battle.rule_data.forty_k import Engagement, Strike
from ui.screens.battles.open_battle import OpenBattle
from ui.views.mission_terms import needing
from ui.widgets import fields
from ui.widgets.dice import dice_row
from ui.widgets.layouts import column, grow, row
from ui.widgets.text import Name, Prose, Text, hint


def held_back(battle: OpenBattle, game: FortyKGame, side: Side) -> QWidget:
    """The units that are in reserve so far, and a way to hold back another."""
    held = ", ".join(each.name for each in in_reserve(battle.briefing, game, side))
    scenario, options = battle.briefing.scenario, None
    if isinstance(scenario, Engagement):
        mission = engagement.card(scenario, side)
        barred = held and not mission.deep_strike
        options = Prose(mission.options, "small", "bad" if barred else "muted")
    listed = Prose(f"In reserve: {held}", "small") if held else None
    return column(options, listed, _hold_back_field(battle, game, side), gap=4)


def arrivals(battle: OpenBattle, game: FortyKGame, side: Side) -> QWidget:
    briefing = battle.briefing
    held = in_reserve(briefing, game, side)
    bonus = " The bonus is included." if briefing.force(side).all_bonuses.reserves else ""
    several = sum(not each.arrived and each.tried != game.turn for each in held) > 1
    everyone = CallAllReserves(side)
    return column(
        hint(reserves.schedule(briefing, side) + bonus),
        battle.roll_box("Call them all", everyone, name=f"Call all of the {side}")
        if several and not battle.refusal(everyone)
        else None,
        *(_unit(battle, game, side, index, unit) for index, unit in enumerate(held)),
        None if game.over else _hold_back_field(battle, game, side),
        gap=5,
    )


def _hold_back_field(battle: OpenBattle, game: FortyKGame, side: Side) -> QWidget | None:
    name, units = f"Hold back a unit of the {side}", battle.briefing.force(side).units
    if not units:
        prompt = "Type a unit to hold in reserve"
        return fields.answer(name, "", prompt, lambda text: battle.take(HoldBack(side, name=text)))
    held = {each.unit for each in in_reserve(battle.briefing, game, side)}
    free = {
        id_: title for id_, title in battle.briefing.force(side).titles.items() if id_ not in held
    }
    if not free:
        return None
    return battle.picker(
        name, free, None, partial(HoldBack, side), prompt="Hold a unit in reserve…"
    )


def _unit(battle: OpenBattle, game: FortyKGame, side: Side, index: int, unit: Reserve) -> QWidget:
    die = dice_row([unit.roll], 22) if unit.roll and game.turn == unit.tried else None
    if unit.arrived:
        status = Text(f"on in turn {unit.arrived}", "small", "good")
        line = row(grow(Name(unit.name)), die, status)
        if side is Side.ATTACKER or not isinstance(battle.briefing.scenario, Strike):
            return line
        if unit.entry:
            return column(line, hint(f"By {unit.entry}"), gap=0)
        edge = battle.roll_box("Roll for its edge", RollEntry(index), name=f"Edge for {unit.name}")
        return column(line, edge, gap=3)
    step = CallReserve(side, index)
    if battle.refusal(step):
        status = Text("not this turn" if game.turn else "waiting", "small", "muted")
        return row(grow(Name(unit.name)), die, status)
    needed = reserves.needed(battle.briefing, side, game.turn)
    label = "Bring on"
    if (
        reserves.scenario_of(battle.briefing).edition.reserve_rolls
        and needed
        and needed > reserves.AUTOMATIC
    ):
        label = f"Roll: {needing(needed)}"
    call = battle.roll_box(label, step, name=f"Call {unit.name} of the {side}")
    return column(Name(unit.name), call, gap=2)
