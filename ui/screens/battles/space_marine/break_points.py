"""The break point and the worth of any formation, from a few typed numbers."""

from PySide6.QtWidgets import QWidget

from campaign.armies.formation import BreakRule
from campaign.battle import Side
from campaign.battle.space_marine import break_points, formation_worth
from campaign.battle.space_marine.formations import scenario_of
from campaign.battle.space_marine.steps import ScoreUnlisted
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.epic_common.tool_widgets import answer_text, tool_card
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.layouts import column, grow, row
from ui.widgets.text import hint

_KINDS = {
    BreakRule.ORDINARY: "Ordinary",
    BreakRule.ROBOT: "Robots, Eldar dreadnoughts or spirit warriors",
    BreakRule.COMMAND: "Command",
    BreakRule.SQUAT: "Squats",
}


def calculator(battle: OpenBattle) -> QWidget:
    form = ToolForm(battle, "break points", "Play")
    rate = scenario_of(battle.briefing).rules.cost_per_point
    kind = form.picker("Kind of formation", _KINDS)
    size, cost = form.number("Models", 6, 1), form.number("Cost", 250, 0, 99_999)
    halved = form.tick("Guard or Marine command: half VP")
    clan_card, rest = form.number("Boyz: clan card", 0), form.number("Rest of the clan", 0)

    def answer() -> QWidget:
        if clan_card.value:
            worth = formation_worth.boyz_worth(clan_card.value, rest.value)
            working = f"The card's {clan_card.value} less {rest.value} for the rest of the clan."
        else:
            worth = formation_worth.worth(cost.value, rate, halved=halved.value)
            halving = ", then halved" if halved.value else ""
            working = f"{cost.value:,} ÷ {rate}, rounded up{halving}."
        if kind.value is BreakRule.COMMAND:
            working += " It holds until it has lost an infantry stand."
        return _result(battle, break_points.break_point(size.value, kind.value), worth, working)

    return tool_card(
        battle,
        "Break points",
        kind,
        row(grow(size), grow(cost), gap=16),
        halved,
        clan_card,
        rest,
        form.answer(answer),
    )


def _result(battle: OpenBattle, point: int, worth: float, working: str) -> QWidget:
    scoring = [
        column(
            battle.button(f"Score for the {side}", ScoreUnlisted(side, worth)),
            hint(f"A formation of {battle.name(side.other)} broke."),
            gap=1,
        )
        for side in Side
    ]
    answer = f"Breaks after losing {point}, for {formation_worth.points_text(worth)} VP"
    return column(answer_text(answer), hint(working), *scoring, gap=4)
