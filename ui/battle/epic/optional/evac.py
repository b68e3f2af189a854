"""Lifting troops out, and bringing them back."""

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Side
from campaign.battle.epic import headcount
from campaign.battle.epic.game import Detachment, EpicGame, detachments, rules_of
from campaign.battle.epic.optional import evac, flyers
from campaign.battle.epic.optional.flyers import Readiness
from campaign.battle.epic.rules import Option
from campaign.dice import odds
from ui.battle.epic.pad import Pad
from ui.battle.epic.parts import (
    AIR,
    by_key,
    even,
    objection,
    sides,
    switch,
    tool,
    verdict,
)
from ui.battle.epic_scale.rolls import working
from ui.battle.seat import Seat
from ui.widgets import fields
from ui.widgets.boxes import column, columns
from ui.widgets.text import Name, hint


def page(seat: Seat, game: EpicGame) -> QWidget:
    return column(
        switch(seat, game, Option.EVAC),
        columns([_lift(seat, game)], [_fire(seat, game), _returning(seat, game)]),
    )


def _transports(seat: Seat, game: EpicGame, side: Side) -> dict[int | None, str]:
    able = (Readiness.READY, Readiness.FLYING)
    found = flyers.flights(seat.briefing, game, side)
    return by_key(each for each in found if flyers.readiness(seat.briefing, game, each) in able)


def _listed_first(pad: Pad, label: str, options: dict[int | None, str]) -> QWidget:
    """Having had nothing to choose from is no choice to leave the lists out of it."""
    if options and not pad.recall(f"{label} offered", True):
        pad.keep(label, next(iter(options)))
    pad.keep(f"{label} offered", bool(options))
    return pad.picker(label, options | {None: "Not listed"})


def _lift(seat: Seat, game: EpicGame) -> QWidget:
    pad, rules, plot = (
        Pad(seat, game, "lift", AIR),
        rules_of(seat.briefing).flyers.evac,
        game.operations.plot,
    )
    whose = pad.picker("Side", sides(seat, plot.lead if plot else Side.ATTACKER))
    side, distance = pad["Side"], "Distance to the flyer (cm)"
    waiting = {
        each.key: (each.name, units)
        for each in sorted(detachments(seat.briefing, game, side), key=evac.on_foot, reverse=True)
        if (units := evac.waiting(game, each)) and not each.formation.kind.is_titan
    }
    troops: dict[int | None, str] = {
        key: f"{name} ({units})" for key, (name, units) in waiting.items()
    }
    flyer = _listed_first(pad, "Flyer", _transports(seat, game, side))
    passengers = _listed_first(pad, "Troops", troops)
    _, on_the_ground = waiting.get(pad["Troops"], ("", 1))
    if pad.recall("waiting", None) != (boarders := (side, pad["Troops"], on_the_ground)):
        pad.keep("waiting", boarders)
        pad.keep("Units boarding", on_the_ground)

    def outcomes() -> QWidget:
        evac.require_reach(rules, pad[distance])
        who = side, pad["Flyer"], pad["Troops"], pad["Units boarding"]
        lift, hit = evac.Lift(*who), evac.HitOnGround(*who)
        chance = odds.percent(evac.escape_chance(rules))
        listed = None not in who
        return column(
            verdict(f"In reach: they retreat {rules.retreat} cm, less {rules.boarding} to board."),
            hint(
                "The flyer waits until the movement phase ends. Any hit in that time destroys it."
            ),
            seat.button("Not hit: lift them off", lift, "primary")
            if listed
            else hint("Choose a flyer and troops to have the lift recorded."),
            objection(seat, lift) if listed and Option.EVAC in game.options else None,
            seat.roll_box(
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
            pad.number("Units boarding", on_the_ground, 0, headcount.MOST_UNITS),
            pad.number(distance, 10),
        ),
        pad.answer(outcomes),
        working(game, evac.TOOL),
    )


def _fire(seat: Seat, game: EpicGame) -> QWidget:
    pad, rules = Pad(seat, game, "evac fire", AIR), rules_of(seat.briefing).flyers.evac

    def share() -> QWidget:
        usual = pad["Usual FP"]
        return verdict(
            f"{usual} ÷ {rules.firepower_divisor} = {float(evac.firepower(rules, usual)):g} FP"
        )

    return tool(
        "Firepower on an Evac mission",
        "evac",
        column(pad.number("Usual FP", 8), pad.answer(share)),
        hint(f"As on a transport mission. Super-heavy weapons lock on only on {rules.lock_on}+."),
    )


def _returning(seat: Seat, game: EpicGame) -> QWidget:
    away = [each for side in Side for each in evac.evacuated(seat.briefing, game, side)]
    none = None if away else hint("A detachment is listed here once its last unit is lifted.")
    return tool("Evacuated", "evac reserve", *(_evacuee(seat, game, each) for each in away), none)


def _evacuee(seat: Seat, game: EpicGame, troops: Detachment) -> QWidget:
    side, key = troops.side, troops.key
    airlift, ready = game.operations.airlift(side, key), evac.MakeReady(side, key)
    act: QWidget
    if airlift.ready:
        status = (
            f"Ready, with {names.counted(airlift.units or troops.strength, 'unit')} to fly back."
        )
        act = fields.Picker(
            f"Transport for {troops.name}",
            {None: "Return by transport mission…"} | _transports(seat, game, side),
            changed=lambda flyer: flyer is not None and seat.take(evac.FlyBack(side, flyer, key)),
        )
    else:
        status = seat.refusal(ready) or "In reserve. Roll for it to be ready, as the rulebook says."
        act = seat.button("It passed: ready", ready, name=f"{troops.name} is ready")
    return column(even(Name(troops.name, "strong"), act), hint(status), gap=3)
