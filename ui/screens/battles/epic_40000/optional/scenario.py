"""Choosing a scenario, checking its forces and keeping its score."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import limits, names
from campaign.battle import Side
from campaign.battle.epic_40000.detachment_steps import PutDetachment
from campaign.battle.epic_40000.game import Detachment, EpicGame, Place, detachments, rules_of
from campaign.battle.epic_40000.morale import army_morale, escaped
from campaign.battle.epic_40000.optional import scenarios
from campaign.battle.epic_40000.optional_state import ScenarioName, ScenarioState
from campaign.battle.epic_40000.turn_steps import DeclareResult
from campaign.battle.report import Line
from ui.drawing import theme
from ui.screens.battles.epic_40000.tabs import SCENARIO
from ui.screens.battles.epic_common import rolls
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.epic_common.tool_widgets import tool_card
from ui.screens.battles.open_battle import OpenBattle
from ui.views import epic_terms
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, card, column, columns, grow, row, scrolling, section
from ui.widgets.text import Icon, Name, Prose, Text, hint

_POINTS_LABELS = {
    ScenarioName.GET_US_OUT: ("The Marines' points", "The Tyranids' points"),
    ScenarioName.PURGATION: ("Points of Eldar flyers", "All the Eldar's points"),
}


def page(battle: OpenBattle, game: EpicGame) -> QWidget:
    scenario = game.operations.plot
    if scenario is None:
        body = columns(*([_terms(battle, name)] for name in ScenarioName))
    elif scenario.story is ScenarioName.GET_US_OUT:
        body = columns(
            [_terms(battle, scenario.story), _limits(battle, game, scenario)],
            [_escapes(battle, game, scenario)],
        )
    else:
        body = columns(
            [_terms(battle, scenario.story), _limits(battle, game, scenario)],
            [
                _barrages(battle, game, scenario),
                _result(battle, game),
                rolls.reserve_rolls(battle, game),
            ],
        )
    area = scrolling(body, "scenario")
    return column(_scenario_buttons(battle, game), area)


def _scenario_buttons(battle: OpenBattle, game: EpicGame) -> QWidget:
    scenario = game.operations.plot
    chosen = scenario.story if scenario else None
    refusal = battle.refusal(scenarios.ChooseScenario(None)) if game.turn else None

    def choose(name: ScenarioName | None) -> None:
        if name is not chosen:
            lead = scenarios.likely_lead(battle.briefing, name) if name else Side.ATTACKER
            battle.take(scenarios.ChooseScenario(name, lead))

    buttons = {
        name: Button(name or "No scenario", refusal=None if name is chosen else refusal)
        for name in (None, *ScenarioName)
    }
    lead = None
    if scenario:
        roles = {side: epic_terms.leading_role(scenario.story, side) for side in Side}
        lead = battle.picker(
            "Who plays whom",
            roles,
            scenario.lead,
            partial(scenarios.ChooseScenario, scenario.story),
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


def _terms(battle: OpenBattle, name: ScenarioName) -> QWidget:
    return tool_card(
        battle,
        name,
        *map(Prose, scenarios.terms(rules_of(battle.briefing).scenarios, name)),
        look_up=name,
    )


def _limits(battle: OpenBattle, game: EpicGame, scenario: ScenarioState) -> QWidget:
    figures = scenarios.limit_figures(battle.briefing, game, scenario)
    # The form is named by the armies' points, so typed figures are dropped when those change.
    form = ToolForm(battle, f"{scenario.story} {figures}", SCENARIO)
    part, whole = (
        form.number(label, points, 0, limits.POINTS)
        for label, points in zip(_POINTS_LABELS[scenario.story], figures, strict=True)
    )

    def check() -> QWidget:
        rules = rules_of(battle.briefing).scenarios
        return _notice(scenarios.points_notice(rules, scenario.story, part.value, whole.value))

    return tool_card(
        battle,
        "Limits on forces",
        column(part, whole),
        form.answer(check),
        *map(_notice, scenarios.race_notices(battle.briefing, scenario)),
        look_up=f"{scenario.story} limits",
    )


def _notice(line: Line) -> QWidget:
    icon = Icon("check", theme.current().good) if line.met else Icon("warning", theme.current().bad)
    return row(icon, grow(Prose(line.text, tone="text" if line.met else "bad")))


def _escapes(battle: OpenBattle, game: EpicGame, scenario: ScenarioState) -> QWidget:
    briefing = battle.briefing
    away = {each.key for each in escaped(briefing, game, scenario.lead)}
    marines = [
        _marine(battle, each, each.key in away)
        for each in detachments(briefing, game, scenario.lead)
    ]
    scores = (
        battle.heading(side, Text(str(army_morale(briefing, game, side)), "title"))
        for side in (scenario.lead, scenario.lead.other)
    )
    advice = (
        "To lift detachments, go to Air and drops, and then Evac."
        if marines
        else "Field the Marines' army, or add their detachments, to score those that get away."
    )
    return tool_card(battle, "Army morale", *scores, hint(advice), *marines)


def _marine(battle: OpenBattle, detachment: Detachment, away: bool) -> QWidget:
    name = grow(Name(detachment.name))
    leave = PutDetachment(detachment.side, detachment.key, Place.LEFT)
    if away:
        return row(name, Text(f"got away: +{detachment.morale_value}", "strong", "good"))
    if detachment.place is not Place.TABLE:
        return row(name, Text(detachment.place, tone="muted"))
    label = f"Leaves the table: +{detachment.morale_value}"
    return row(name, battle.button(label, leave, name=f"{detachment.name} leaves the table"))


def _barrages(battle: OpenBattle, game: EpicGame, scenario: ScenarioState) -> QWidget:
    rules = rules_of(battle.briefing).scenarios
    if scenario.barrages is None:
        roll = battle.roll_box(f"Roll D{rules.barrage_die} for how many", scenarios.CountBarrages())
    else:
        left = names.counted(scenario.barrages, "barrage")
        label = f"Fire one: {rules.barrage_dice}D6 FP, {left} left"
        roll = battle.roll_box(label, scenarios.FireBarrage(), name="Fire an orbital barrage")
    return tool_card(
        battle,
        "The Eldar's orbital barrages",
        roll,
        rolls.working(game, scenarios.TOOL),
        look_up="orbital barrages",
    )


def _result(battle: OpenBattle, game: EpicGame) -> QWidget:
    results = {DeclareResult(): "Not decided yet"}
    results |= {DeclareResult(side): f"{battle.name(side)} won" for side in Side}
    results[DeclareResult(draw=True)] = "A draw"
    now = DeclareResult(game.declared_winner, game.declared_draw)
    picker = battle.picker("Blitzkrieg's result", results, now, lambda step: step)
    return section("Blitzkrieg's result", card(picker))
