"""A raid on an airbase: who scrambles, the raiders' firepower, and who is hit."""

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.battle.epic_40000 import unit_dice
from campaign.battle.epic_40000.game import Detachment, EpicGame, rules_of
from campaign.battle.epic_40000.optional import counterstrike, flyers
from campaign.battle.system_rules.epic_40000 import Option
from campaign.dice import odds
from ui.screens.battles.epic_40000.tool_form import ToolForm
from ui.screens.battles.epic_40000.tool_widgets import AIR, objection, sides, switch, tool, verdict
from ui.screens.battles.epic_common.rolls import working
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.dice import chance_bar
from ui.widgets.layouts import column, columns, grow, row
from ui.widgets.text import Name, Text, hint


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    return column(
        switch(battle, game, Option.COUNTERSTRIKE),
        hint(
            "Send the raiders from Flyers. They can be intercepted, and the defender has one "
            "snap-fire attack at each. Afterwards they rearm."
        ),
        columns([_scramble(battle, game)], [_firepower(battle, game)]),
    )


def _scramble(battle: OpenBattle, game: EpicGame) -> QWidget:
    form = ToolForm(battle, game, "scramble", AIR)
    whose = form.picker("Airbase of", sides(battle, Side.DEFENDER))
    side = form["Airbase of"]
    listed = flyers.flights(battle.briefing, game, side)
    rolling = _listed(battle, game, side) if listed else _unlisted(battle, form)
    return tool("Scramble", "counterstrike", whose, rolling, working(game, counterstrike.TOOL))


def _listed(battle: OpenBattle, game: EpicGame, side: Side) -> QWidget:
    step, raid = counterstrike.Scramble(side), game.operations.raid(side, game.turn)
    rows = [
        _target(battle, game, each) for each in counterstrike.at_base(battle.briefing, game, side)
    ]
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
        battle.roll_box("Scramble", step, look="primary"),
        objection(battle, step) if allowed else None,
    )


def _target(battle: OpenBattle, game: EpicGame, flyer: Detachment) -> QWidget:
    name = grow(Name(f"{flyer.name} ({flyer.strength})", "strong"))
    if raid := game.operations.raid(flyer.side, game.turn):
        if not (caught := raid.caught.get(flyer.key)):
            return row(name, Text("clear", tone="good"))
        hit = counterstrike.HitAtBase(flyer.side, flyer.key)
        return row(
            name,
            Text(f"{caught} caught", tone="bad"),
            battle.button("Hit one", hit, name=f"Hit one of {flyer.name}"),
        )
    highest = counterstrike.scrambles_on(battle.briefing, game, flyer)
    chance = odds.percent(counterstrike.scramble_chance(highest))
    needs = f"clear on {highest} or less, {chance}" if highest else "cannot scramble"
    return row(
        name, Text(f"{flyers.readiness(battle.briefing, game, flyer)}: {needs}", tone="muted")
    )


def _unlisted(battle: OpenBattle, form: ToolForm) -> QWidget:
    number = "Flyers ready or rearming"

    def roll() -> QWidget:
        intercept = form["Intercept"]
        step = counterstrike.ScrambleUnlisted(form[number], intercept)
        return column(
            chance_bar(
                f"Each is clear on {intercept} or less", counterstrike.scramble_chance(intercept)
            ),
            battle.roll_box("Scramble", step, look="primary"),
        )

    return column(
        column(form.number(number, 3, 1, unit_dice.MOST_UNITS), form.number("Intercept", 3)),
        form.answer(roll),
        hint("Flyers in repair cannot scramble, and those on a mission are safe."),
    )


def _firepower(battle: OpenBattle, game: EpicGame) -> QWidget:
    form, rules = ToolForm(battle, game, "raid", AIR), rules_of(battle.briefing).flyers
    labels = ("Ordinary FP", "Barrages", "Heavy barrages")

    def total() -> QWidget:
        plain, barrages, heavy = (form[label] for label in labels)
        return verdict(
            f"{plain} + {barrages} × {rules.barrage_firepower} "
            f"+ {heavy} × {rules.heavy_barrage_firepower}"
            f" = {counterstrike.firepower(rules, plain, barrages, heavy)} FP"
        )

    return tool(
        "The raiders' firepower",
        "counterstrike barrage",
        column(*(form.number(label, 0) for label in labels)),
        form.answer(total),
        hint(
            "Attack all that are caught as one vehicle detachment, in the open and in range. "
            "Each hit destroys a flyer. Place no blast markers."
        ),
    )
