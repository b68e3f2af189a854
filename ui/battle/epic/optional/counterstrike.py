"""A raid on an airbase: who scrambles, the raiders' firepower, and who is hit."""

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.battle.epic import headcount
from campaign.battle.epic.game import Detachment, EpicGame, rules_of
from campaign.battle.epic.optional import counterstrike, flyers
from campaign.battle.epic.rules import Option
from campaign.dice import odds
from ui.battle.epic.pad import Pad
from ui.battle.epic.parts import (
    AIR,
    objection,
    sides,
    switch,
    tool,
    verdict,
)
from ui.battle.epic_scale.rolls import working
from ui.battle.seat import Seat
from ui.widgets.boxes import column, columns, grow, row
from ui.widgets.dice import chance_bar
from ui.widgets.text import Name, Text, hint


def page(seat: Seat, game: EpicGame) -> QWidget:
    return column(
        switch(seat, game, Option.COUNTERSTRIKE),
        hint(
            "Send the raiders from Flyers. They can be intercepted, and the defender has one "
            "snap-fire attack at each. Afterwards they rearm."
        ),
        columns([_scramble(seat, game)], [_firepower(seat, game)]),
    )


def _scramble(seat: Seat, game: EpicGame) -> QWidget:
    pad = Pad(seat, game, "scramble", AIR)
    whose = pad.picker("Airbase of", sides(seat, Side.DEFENDER))
    side = pad["Airbase of"]
    listed = flyers.flights(seat.briefing, game, side)
    rolling = _listed(seat, game, side) if listed else _unlisted(seat, pad)
    return tool("Scramble", "counterstrike", whose, rolling, working(game, counterstrike.TOOL))


def _listed(seat: Seat, game: EpicGame, side: Side) -> QWidget:
    step, raid = counterstrike.Scramble(side), game.operations.raid(side, game.turn)
    rows = [_target(seat, game, each) for each in counterstrike.at_base(seat.briefing, game, side)]
    if raid:
        return column(
            *rows,
            hint(
                "The raider chooses who takes each hit."
                if rows
                else "No flyer is left at the airbase."
            ),
        )
    allowed = Option.COUNTERSTRIKE in game.options
    return column(
        *rows,
        seat.roll_box("Scramble", step, look="primary"),
        objection(seat, step) if allowed else None,
    )


def _target(seat: Seat, game: EpicGame, flyer: Detachment) -> QWidget:
    name = grow(Name(f"{flyer.name} ({flyer.strength})", "strong"))
    if raid := game.operations.raid(flyer.side, game.turn):
        if not (caught := raid.caught.get(flyer.key)):
            return row(name, Text("clear", tone="good"))
        hit = counterstrike.HitAtBase(flyer.side, flyer.key)
        return row(
            name,
            Text(f"{caught} caught", tone="bad"),
            seat.button("Hit one", hit, name=f"Hit one of {flyer.name}"),
        )
    highest = counterstrike.scrambles_on(seat.briefing, game, flyer)
    chance = odds.percent(counterstrike.scramble_chance(highest))
    needs = f"clear on {highest} or less, {chance}" if highest else "cannot scramble"
    return row(name, Text(f"{flyers.readiness(seat.briefing, game, flyer)}: {needs}", tone="muted"))


def _unlisted(seat: Seat, pad: Pad) -> QWidget:
    number = "Flyers ready or rearming"

    def roll() -> QWidget:
        intercept = pad["Intercept"]
        step = counterstrike.ScrambleUnlisted(pad[number], intercept)
        return column(
            chance_bar(
                f"Each is clear on {intercept} or less", counterstrike.scramble_chance(intercept)
            ),
            seat.roll_box("Scramble", step, look="primary"),
        )

    return column(
        column(pad.number(number, 3, 1, headcount.MOST_UNITS), pad.number("Intercept", 3)),
        pad.answer(roll),
        hint("Flyers in repair cannot scramble, and those on a mission are safe."),
    )


def _firepower(seat: Seat, game: EpicGame) -> QWidget:
    pad, rules = Pad(seat, game, "raid", AIR), rules_of(seat.briefing).flyers
    labels = ("Ordinary FP", "Barrages", "Heavy barrages")

    def total() -> QWidget:
        plain, barrages, heavy = (pad[label] for label in labels)
        return verdict(
            f"{plain} + {barrages} × {rules.barrage_firepower} "
            f"+ {heavy} × {rules.heavy_barrage_firepower}"
            f" = {counterstrike.firepower(rules, plain, barrages, heavy)} FP"
        )

    return tool(
        "The raiders' firepower",
        "counterstrike barrage",
        column(*(pad.number(label, 0) for label in labels)),
        pad.answer(total),
        hint(
            "Attack all that are caught as one vehicle detachment, in the open and in range. "
            "Each hit destroys a flyer. Place no blast markers."
        ),
    )
