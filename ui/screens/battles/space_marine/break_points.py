"""The break point and the worth of any formation, from a few typed numbers."""

from PySide6.QtWidgets import QWidget

from campaign.armies.formation import BreakRule
from campaign.battle import Side
from campaign.battle.space_marine import break_points
from campaign.battle.space_marine.formations import scenario_of
from campaign.battle.space_marine.steps import ScoreUnlisted
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.space_marine import tool_widgets
from ui.screens.battles.space_marine.tool_form import ToolForm, ToolValues, tool_values
from ui.widgets.layouts import column, grow, row
from ui.widgets.text import Prose, hint

_KINDS = {
    BreakRule.ORDINARY: "Ordinary",
    BreakRule.ROBOT: "Robots, Eldar dreadnoughts or spirit warriors",
    BreakRule.COMMAND: "Command",
    BreakRule.SQUAT: "Squats",
}


def tool(battle: OpenBattle) -> QWidget:
    values = tool_values(battle)
    form = ToolForm(values, lambda: _answer(battle, values))
    return tool_widgets.tool(
        "Break points",
        "break points",
        form.picker("breaking", "Kind of formation", _KINDS),
        row(
            grow(form.number("size", "Models", 1, 999)),
            grow(form.number("cost", "Cost", 0, 99_999)),
            gap=16,
        ),
        form.tick("halved", "A Guard or Marine command unit: half points"),
        row(
            grow(form.number("clan_card", "Boyz: clan card", 0, 999)),
            grow(form.number("rest_of_clan", "Rest of the clan", 0, 999)),
            gap=16,
        ),
        form.answer,
    )


def _answer(battle: OpenBattle, values: ToolValues) -> QWidget:
    rate = scenario_of(battle.briefing).rules.cost_per_point
    if values.clan_card:
        worth = break_points.boyz_worth(values.clan_card, values.rest_of_clan)
        working = (
            f"The card's {values.clan_card} less {values.rest_of_clan} for the rest of the clan."
        )
    else:
        worth = break_points.worth(values.cost, rate, halved=values.halved)
        working = f"{values.cost:,} ÷ {rate}, rounded up{', then halved' if values.halved else ''}."
    if values.breaking is BreakRule.COMMAND:
        working += " It holds until it has lost an infantry stand."
    point = break_points.break_point(values.size, values.breaking)
    scoring = [
        column(
            battle.button(
                f"Score for {battle.name(side)[:18]}",
                ScoreUnlisted(side, worth),
                name=f"Score for the {side}",
            ),
            hint(f"A formation of {battle.name(side.other)} broke."),
            gap=1,
        )
        for side in Side
    ]
    answer = f"Breaks after losing {point}, for {break_points.figure(worth)} VP"
    return column(Prose(answer, "strong", "accent"), hint(working), row(*map(grow, scoring)), gap=4)
