"""Lifting troops out, and bringing them back."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Side
from campaign.battle.epic_40000 import unit_dice
from campaign.battle.epic_40000.game import Detachment, EpicGame, detachments, rules_of
from campaign.battle.epic_40000.optional import evac, flyers
from campaign.battle.epic_40000.optional.flyers import Readiness
from campaign.battle.system_rules.epic_40000 import Option
from campaign.dice import odds
from ui.screens.battles.epic_40000.tool_form import ToolForm
from ui.screens.battles.epic_40000.tool_widgets import (
    AIR,
    by_key,
    even,
    objection,
    sides,
    switch,
    tool,
    verdict,
)
from ui.screens.battles.epic_common.rolls import working
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets import fields
from ui.widgets.layouts import column, columns
from ui.widgets.text import Name, hint


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    return column(
        switch(battle, game, Option.EVAC),
        columns([_lift(battle, game)], [_fire(battle, game), _returning(battle, game)]),
    )


def _transports(battle: OpenBattle, game: EpicGame, side: Side) -> dict[int | None, str]:
    able = (Readiness.READY, Readiness.FLYING)
    found = flyers.flights(battle.briefing, game, side)
    return by_key(each for each in found if flyers.readiness(battle.briefing, game, each) in able)


def _listed_first(form: ToolForm, label: str, options: dict[int | None, str]) -> QWidget:
    """Having had nothing to choose from is no choice to leave the lists out of it."""
    if options and not form.recall(f"{label} offered", True):
        form.keep(label, next(iter(options)))
    form.keep(f"{label} offered", bool(options))
    return form.picker(label, options | {None: "Not listed"})


def _lift(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules, plot = (
        ToolForm(battle, game, "lift", AIR),
        rules_of(battle.briefing).flyers.evac,
        game.operations.plot,
    )
    whose = form.picker("Side", sides(battle, plot.lead if plot else Side.ATTACKER))
    side, distance = form["Side"], "Distance to the flyer (cm)"
    waiting = {
        each.key: (each.name, units)
        for each in sorted(detachments(battle.briefing, game, side), key=evac.on_foot, reverse=True)
        if (units := evac.waiting(game, each)) and not each.formation.kind.is_titan
    }
    troops: dict[int | None, str] = {
        key: f"{name} ({units})" for key, (name, units) in waiting.items()
    }
    flyer = _listed_first(form, "Flyer", _transports(battle, game, side))
    passengers = _listed_first(form, "Troops", troops)
    _, on_the_ground = waiting.get(form["Troops"], ("", 1))
    if form.recall("waiting", None) != (boarders := (side, form["Troops"], on_the_ground)):
        form.keep("waiting", boarders)
        form.keep("Units boarding", on_the_ground)

    def outcomes() -> QWidget:
        evac.require_reach(rules, form[distance])
        who = side, form["Flyer"], form["Troops"], form["Units boarding"]
        lift, hit = evac.Lift(*who), evac.HitOnGround(*who)
        chance = odds.percent(evac.escape_chance(rules))
        listed = None not in who
        return column(
            verdict(f"In reach: they retreat {rules.retreat} cm, less {rules.boarding} to board."),
            hint(
                "The flyer waits until the movement phase ends. Any hit in that time destroys it."
            ),
            battle.button("Not hit: lift them off", lift, "primary")
            if listed
            else hint("Choose a flyer and troops to have the lift recorded."),
            objection(battle, lift) if listed and Option.EVAC in game.options else None,
            battle.roll_box(
                f"Hit: each aboard escapes on {rules.escape_on}+, {chance}",
                hit,
                name="Hit on the ground",
            ),
        )

    return tool(
        "Lift troops",
        "evac",
        column(whose, flyer, passengers),
        column(
            form.number("Units boarding", on_the_ground, 0, unit_dice.MOST_UNITS),
            form.number(distance, 10),
        ),
        form.answer(outcomes),
        working(game, evac.TOOL),
    )


def _fire(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = ToolForm(battle, game, "evac fire", AIR), rules_of(battle.briefing).flyers.evac

    def share() -> QWidget:
        usual = form["Usual FP"]
        return verdict(
            f"{usual} ÷ {rules.firepower_divisor} = {float(evac.firepower(rules, usual)):g} FP"
        )

    return tool(
        "Firepower on an Evac mission",
        "evac",
        column(form.number("Usual FP", 8), form.answer(share)),
        hint(f"As on a transport mission. Super-heavy weapons lock on only on {rules.lock_on}+."),
    )


def _returning(battle: OpenBattle, game: EpicGame) -> QWidget:
    away = [each for side in Side for each in evac.evacuated(battle.briefing, game, side)]
    none = None if away else hint("A detachment is listed here once its last unit is lifted.")
    return tool("Evacuated", "evac reserve", *(_evacuee(battle, game, each) for each in away), none)


def _evacuee(battle: OpenBattle, game: EpicGame, troops: Detachment) -> QWidget:
    side, key = troops.side, troops.key
    airlift, ready = game.operations.airlift(side, key), evac.MakeReady(side, key)
    act: QWidget
    if airlift.ready:
        status = (
            f"Ready, with {names.counted(airlift.units or troops.strength, 'unit')} to fly back."
        )
        act = fields.Picker(
            f"Transport for {troops.name}",
            {None: "Return by transport mission…"} | _transports(battle, game, side),
            changed=lambda flyer: flyer is not None and battle.take(evac.FlyBack(side, flyer, key)),
        )
    else:
        status = (
            battle.refusal(ready) or "In reserve. Roll for it to be ready, as the rulebook says."
        )
        act = battle.button("It passed: ready", ready, name=f"{troops.name} is ready")
    return column(even(Name(troops.name, "strong"), act), hint(status), gap=3)
