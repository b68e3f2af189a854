"""Gargoyles that land, and Swooping Hawks that drop."""

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.battle.epic_40000.game import Detachment, EpicGame, Place, detachments, rules_of
from campaign.battle.epic_40000.optional import flyers, gargoyles_and_hawks
from campaign.battle.epic_40000.optional.flyers import Readiness
from campaign.battle.rule_data.epic_40000 import Option
from ui.screens.battles.epic_40000.optional.switch import switch
from ui.screens.battles.epic_40000.tabs import AIR
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.epic_common.tool_widgets import answer_text, tool_card
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import column, columns, grid, grow, row
from ui.widgets.text import Name, Text, hint


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    return columns(
        [switch(battle, game, Option.GARGOYLES), _gargoyles(battle, game)],
        [switch(battle, game, Option.SWOOPING_HAWKS), _hawks(battle, game)],
    )


def _gargoyles(battle: OpenBattle, game: EpicGame) -> QWidget:
    rules = rules_of(battle.briefing).flyers.gargoyles
    profile = {
        "Assault, once landed": str(rules.assault),
        "Speed": f"{rules.speed} cm",
        "With jump packs": f"{rules.jump} cm",
        "With jump packs, in the assault phase": f"{rules.assault_jump} cm",
        "Leave the table": "only by Evac",
    }
    broods = [
        _brood(battle, game, each)
        for side in Side
        for each in flyers.flights(battle.briefing, game, side)
        if each.formation.has(flyers.LANDING)
    ]
    none = "No flight can land. Give one the ability in its army, or add one under Flyers."
    return tool_card(
        battle,
        "Landing Gargoyles",
        grid([Text(what), Text(value, "strong")] for what, value in profile.items()),
        *(broods or [hint(none)]),
        look_up="gargoyles",
    )


def _brood(battle: OpenBattle, game: EpicGame, brood: Detachment) -> QWidget:
    state = flyers.readiness(battle.briefing, game, brood)
    land = gargoyles_and_hawks.Land(brood.side, brood.key)
    return row(
        Emblem(battle.empires[brood.side], 20),
        grow(Name(brood.name, "strong")),
        Text(brood.place if state is Readiness.AWAY else state, tone="accent"),
        None
        if state is Readiness.LANDED
        else battle.button("Land", land, name=f"Land {brood.name}"),
    )


def _hawks(battle: OpenBattle, game: EpicGame) -> QWidget:
    form = ToolForm(battle, "hawks", AIR)
    held = {
        (side, each.key): each.name
        for side in Side
        for each in detachments(battle.briefing, game, side)
        if each.place is Place.RESERVE
    }
    who = form.picker("Detachment in reserve", held) if held else None
    others = form.number("Units that are not Hawks or Exarchs", 0)

    def drop() -> QWidget:
        gargoyles_and_hawks.require_only_hawks(others.value)
        allowed = answer_text("They may arrive as by drop pod, whatever the scenario.")
        if who is None:
            return column(
                allowed, hint("Put a detachment in reserve to have its arrival recorded.")
            )
        side, key = who.value
        return column(
            allowed, battle.button("Drop them in", gargoyles_and_hawks.DropHawks(side, key))
        )

    return tool_card(battle, "Swooping Hawks", column(who, others), form.answer(drop))
