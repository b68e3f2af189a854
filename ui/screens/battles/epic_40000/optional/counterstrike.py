"""A raid on an airbase: who scrambles, the raiders' firepower, and who is hit."""

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.battle.epic_40000 import unit_dice
from campaign.battle.epic_40000.game import Detachment, EpicGame, rules_of
from campaign.battle.epic_40000.optional import counterstrike, flyers
from campaign.battle.rule_data.epic_40000 import Option
from campaign.dice import odds
from ui.screens.battles.epic_40000.detachment_form import side_options
from ui.screens.battles.epic_40000.optional.switch import switch
from ui.screens.battles.epic_40000.tabs import AIR
from ui.screens.battles.epic_common.rolls import working
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.epic_common.tool_widgets import answer_text, refusal_text, tool_card
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.dice import chance_bar
from ui.widgets.layouts import column, columns, grow, row
from ui.widgets.text import Name, Text, hint


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    return column(
        switch(battle, game, Option.COUNTERSTRIKE),
        hint(
            "Send the raiders on their mission from the Flyers tab. They can be intercepted, and "
            "the defender has one snap-fire attack at each. Afterwards they rearm."
        ),
        columns([_scramble(battle, game)], [_firepower(battle)]),
    )


def _scramble(battle: OpenBattle, game: EpicGame) -> QWidget:
    form = ToolForm(battle, "scramble", AIR)
    whose = form.picker("Airbase of", side_options(battle, Side.DEFENDER))
    side = whose.value
    listed = flyers.flights(battle.briefing, game, side)
    rolling = _listed_flights(battle, game, side) if listed else _unlisted_flyers(battle, form)
    return tool_card(
        battle,
        "Scramble",
        whose,
        rolling,
        working(game, counterstrike.TOOL),
        look_up="counterstrike",
    )


def _listed_flights(battle: OpenBattle, game: EpicGame, side: Side) -> QWidget:
    step, raid = counterstrike.Scramble(side), game.operations.raid(side, game.turn)
    rows = [
        _flight_at_base(battle, game, each)
        for each in counterstrike.at_base(battle.briefing, game, side)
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
        refusal_text(battle, step) if allowed else None,
    )


def _flight_at_base(battle: OpenBattle, game: EpicGame, flyer: Detachment) -> QWidget:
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


def _unlisted_flyers(battle: OpenBattle, form: ToolForm) -> QWidget:
    number = form.number("Flyers ready or rearming", 3, 1, unit_dice.MOST_UNITS)
    intercept = form.number("Intercept", 3)

    def roll() -> QWidget:
        highest = intercept.value
        step = counterstrike.ScrambleUnlisted(number.value, highest)
        return column(
            chance_bar(
                f"Each is clear on {highest} or less", counterstrike.scramble_chance(highest)
            ),
            battle.roll_box("Scramble", step, look="primary"),
        )

    return column(
        column(number, intercept),
        form.answer(roll),
        hint("Flyers in repair cannot scramble, and those on a mission are safe."),
    )


def _firepower(battle: OpenBattle) -> QWidget:
    form, rules = ToolForm(battle, "raid", AIR), rules_of(battle.briefing).flyers
    numbers = [form.number(label, 0) for label in ("Ordinary FP", "Barrages", "Heavy barrages")]

    def total() -> QWidget:
        plain, barrages, heavy = (number.value for number in numbers)
        return answer_text(
            f"{plain} + {barrages} × {rules.barrage_firepower} "
            f"+ {heavy} × {rules.heavy_barrage_firepower}"
            f" = {counterstrike.firepower(rules, plain, barrages, heavy)} FP"
        )

    return tool_card(
        battle,
        "The raiders' firepower",
        column(*numbers),
        form.answer(total),
        hint(
            "Attack all that are caught as one vehicle detachment, in the open and in range. "
            "Each hit destroys a flyer. Place no blast markers."
        ),
        look_up="counterstrike barrage",
    )
