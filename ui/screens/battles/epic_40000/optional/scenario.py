"""Choosing a scenario, checking its forces and keeping its score."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import limits, names
from campaign.battle import Side
from campaign.battle.epic_40000.detachment_steps import PutDetachment
from campaign.battle.epic_40000.game import (
    Detachment,
    EpicGame,
    Place,
    army_morale,
    detachments,
    got_away,
    rules_of,
)
from campaign.battle.epic_40000.optional import scenarios
from campaign.battle.epic_40000.optional_state import ScenarioName, ScenarioState
from campaign.battle.epic_40000.turn_steps import DeclareResult
from campaign.battle.report import Line
from ui.drawing import theme
from ui.screens.battles.epic_40000.tool_form import ToolForm
from ui.screens.battles.epic_40000.tool_widgets import SCENARIO, tool
from ui.screens.battles.epic_common import rolls
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, card, column, columns, grow, row, scrolling, section
from ui.widgets.text import Icon, Name, Prose, Text, hint

_FIGURES = {
    ScenarioName.GET_US_OUT: ("The Marines' points", "The Tyranids' points"),
    ScenarioName.PURGATION: ("Points of Eldar flyers", "All the Eldar's points"),
}


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    plot = game.operations.plot
    if plot is None:
        body = columns(*([_terms(battle, story)] for story in ScenarioName))
    elif plot.story is ScenarioName.GET_US_OUT:
        body = columns(
            [_terms(battle, plot.story), _limits(battle, game, plot)],
            [_escapes(battle, game, plot)],
        )
    else:
        body = columns(
            [_terms(battle, plot.story), _limits(battle, game, plot)],
            [
                _barrages(battle, game, plot),
                _result(battle, game),
                rolls.reserve_rolls(battle, game),
            ],
        )
    area = scrolling(body, "scenario")
    return column(_chooser(battle, game), area)


def _chooser(battle: OpenBattle, game: EpicGame) -> QWidget:
    plot = game.operations.plot
    chosen = plot.story if plot else None
    refusal = battle.refusal(scenarios.ChooseScenario(None)) if game.turn else None

    def choose(story: ScenarioName | None) -> None:
        if story is not chosen:
            lead = scenarios.likely_lead(battle.briefing, story) if story else Side.ATTACKER
            battle.take(scenarios.ChooseScenario(story, lead))

    buttons = {
        story: Button(story or "No scenario", refusal=None if story is chosen else refusal)
        for story in (None, *ScenarioName)
    }
    lead = None
    if plot:
        casts = {side: f"The {side} plays the {plot.story.parts[0]}" for side in Side}
        lead = battle.picker(
            "Who plays whom", casts, plot.lead, partial(scenarios.ChooseScenario, plot.story)
        )
        lead.setMinimumContentsLength(28)
        lead.setEnabled(not refusal)
    return row(
        Choice(buttons, chosen, choose),
        lead,
        STRETCH,
        Text(refusal or "", "small", "muted"),
        gap=12,
    )


def _terms(battle: OpenBattle, story: ScenarioName) -> QWidget:
    return tool(
        story, story, *map(Prose, scenarios.terms(rules_of(battle.briefing).scenarios, story))
    )


def _limits(battle: OpenBattle, game: EpicGame, plot: ScenarioState) -> QWidget:
    figures = scenarios.limit_figures(battle.briefing, game, plot)
    # Figures that were typed give way when the armies change.
    form, (part, whole) = (
        ToolForm(battle, game, f"{plot.story} {figures}", SCENARIO),
        _FIGURES[plot.story],
    )

    def check() -> QWidget:
        rules = rules_of(battle.briefing).scenarios
        return _notice(scenarios.points_notice(rules, plot.story, form[part], form[whole]))

    return tool(
        "Limits on forces",
        f"{plot.story} limits",
        column(
            form.number(part, figures[0], 0, limits.POINTS),
            form.number(whole, figures[1], 0, limits.POINTS),
        ),
        form.answer(check),
        *map(_notice, scenarios.race_notices(battle.briefing, plot)),
    )


def _notice(line: Line) -> QWidget:
    icon = Icon("check", theme.current().good) if line.met else Icon("warning", theme.current().bad)
    return row(icon, grow(Prose(line.text, tone="text" if line.met else "bad")))


def _escapes(battle: OpenBattle, game: EpicGame, plot: ScenarioState) -> QWidget:
    briefing = battle.briefing
    away = {each.key for each in got_away(briefing, game, plot.lead)}
    marines = [
        _marine(battle, each, each.key in away) for each in detachments(briefing, game, plot.lead)
    ]
    scores = (
        battle.heading(side, Text(str(army_morale(briefing, game, side)), "title"))
        for side in (plot.lead, plot.lead.other)
    )
    advice = (
        "Lift detachments under Air and drops, Evac."
        if marines
        else "Field the Marines' army, or add their detachments, to score those that get away."
    )
    return tool("Army morale", "army morale", *scores, hint(advice), *marines)


def _marine(battle: OpenBattle, found: Detachment, away: bool) -> QWidget:
    name, leave = grow(Name(found.name)), PutDetachment(found.side, found.key, Place.LEFT)
    if away:
        return row(name, Text(f"got away: +{found.morale_value}", "strong", "good"))
    if found.place is not Place.TABLE:
        return row(name, Text(found.place, tone="muted"))
    label = f"Leaves the table: +{found.morale_value}"
    return row(name, battle.button(label, leave, name=f"{found.name} leaves the table"))


def _barrages(battle: OpenBattle, game: EpicGame, plot: ScenarioState) -> QWidget:
    rules = rules_of(battle.briefing).scenarios
    if plot.barrages is None:
        roll = battle.roll_box(f"Roll D{rules.barrage_die} for how many", scenarios.CountBarrages())
    else:
        label = (
            f"Fire one: {rules.barrage_dice}D6 FP, {names.counted(plot.barrages, 'barrage')} left"
        )
        roll = battle.roll_box(label, scenarios.FireBarrage(), name="Fire an orbital barrage")
    return tool(
        "The Eldar's orbital barrages",
        "orbital barrages",
        roll,
        rolls.working(game, scenarios.TOOL),
    )


def _result(battle: OpenBattle, game: EpicGame) -> QWidget:
    results = {DeclareResult(): "Not decided yet"}
    results |= {DeclareResult(side): f"{battle.name(side)} won" for side in Side}
    results[DeclareResult(draw=True)] = "A draw"
    now = DeclareResult(game.declared_winner, game.declared_draw)
    picker = battle.picker("Blitzkrieg's result", results, now, lambda step: step)
    return section("Blitzkrieg's result", card(picker))
