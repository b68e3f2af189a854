"""Gargoyles that land, and Swooping Hawks that drop."""

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.battle.epic.game import Detachment, EpicGame, Place, detachments, rules_of
from campaign.battle.epic.optional import flyers, winged
from campaign.battle.epic.optional.flyers import Readiness
from campaign.battle.epic.rules import Option
from ui.battle.epic.pad import Pad
from ui.battle.epic.parts import AIR, switch, tool, verdict
from ui.battle.seat import Seat
from ui.widgets.boxes import column, columns, grid, grow, row
from ui.widgets.text import Name, Text, hint


def page(seat: Seat, game: EpicGame) -> QWidget:
    return columns(
        [switch(seat, game, Option.GARGOYLES), _gargoyles(seat, game)],
        [switch(seat, game, Option.SWOOPING_HAWKS), _hawks(seat, game)],
    )


def _gargoyles(seat: Seat, game: EpicGame) -> QWidget:
    rules = rules_of(seat.briefing).flyers.gargoyles
    profile = {
        "Assault, once landed": str(rules.assault),
        "Speed": f"{rules.speed} cm",
        "With jump packs": f"{rules.jump} cm",
        "With jump packs, in the assault phase": f"{rules.assault_jump} cm",
        "Leave the table": "only by Evac",
    }
    broods = [
        _brood(seat, game, each)
        for side in Side
        for each in flyers.flights(seat.briefing, game, side)
        if each.formation.has(flyers.LANDING)
    ]
    none = "No flight has paid to land. Give it the ability in its army, or add one under Flyers."
    return tool(
        "Landing Gargoyles",
        "gargoyles",
        grid([Text(what), Text(value, "strong")] for what, value in profile.items()),
        *(broods or [hint(none)]),
    )


def _brood(seat: Seat, game: EpicGame, brood: Detachment) -> QWidget:
    state, land = flyers.readiness(seat.briefing, game, brood), winged.Land(brood.side, brood.key)
    return row(
        grow(Name(brood.name, "strong")),
        Text(brood.place if state is Readiness.AWAY else state, tone="accent"),
        None if state is Readiness.LANDED else seat.button("Land", land, name=f"Land {brood.name}"),
    )


def _hawks(seat: Seat, game: EpicGame) -> QWidget:
    pad, others = Pad(seat, game, "hawks", AIR), "Units that are not Hawks or Exarchs"
    held = {
        (side, each.key): each.name
        for side in Side
        for each in detachments(seat.briefing, game, side)
        if each.place is Place.RESERVE
    }

    def drop() -> QWidget:
        winged.require_only_hawks(pad[others])
        allowed = verdict("They may arrive as by drop pod, whatever the scenario.")
        if not held:
            return column(
                allowed, hint("Put a detachment in reserve to have its arrival recorded.")
            )
        side, key = pad["Detachment in reserve"]
        return column(allowed, seat.button("Drop them in", winged.DropHawks(side, key)))

    who = pad.picker("Detachment in reserve", held) if held else None
    return tool(
        "Swooping Hawks", "swooping hawks", column(who, pad.number(others, 0)), pad.answer(drop)
    )
