"""The objectives: who has held each, and the troops at the chosen one."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.battle import GameSystem, Side
from campaign.battle.objective_markers import letter
from campaign.battle.space_marine import objectives, steps
from campaign.battle.space_marine.formations import FieldedFormation, army, scenario_of
from campaign.battle.space_marine.game import SpaceMarineGame
from campaign.battle.space_marine.objective_weights import weight_figure
from ui.screens.battles.epic_common.tool_form import ToolForm
from ui.screens.battles.epic_common.tool_widgets import choice_card, scrolling_column
from ui.screens.battles.open_battle import OpenBattle
from ui.views import epic_terms
from ui.widgets.battle.rules_reference import reference_button
from ui.widgets.buttons import Button, Choice
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import card, column, grow, row, wide
from ui.widgets.text import CENTRE, Name, Prose, Text, explain, hint

PAGE = "Objectives"
_TURNS_SHOWN = 6


def page(battle: OpenBattle, game: SpaceMarineGame) -> QWidget:
    scenario, laid = scenario_of(battle.briefing), len(game.objectives)
    choice = ToolForm(battle, PAGE, PAGE).input("Objective", 0)
    chosen = min(choice.value, laid - 1)
    objective = game.objectives[chosen]
    cards = [
        choice_card(
            f"Objective {letter(index)}",
            _summary(battle, game, index),
            partial(choice.choose, index),
            index == chosen,
        )
        for index in range(laid)
    ]
    listing = scrolling_column(
        "objectives",
        hint(f"{epic_terms.objective_worth(scenario)} Past turns are on the right."),
        column(*cards, gap=5),
        row(
            battle.button("Add an objective", steps.LayObjectives(laid + 1)),
            battle.button(f"Remove {letter(laid - 1)}", steps.LayObjectives(laid - 1)),
        ),
    )
    nearest: dict[Side | None, Button] = {
        side: Button(
            f"Closer: {battle.name(side)[:24]}" if side else "Equally close",
            name=f"The {side} is closer" if side else "",
        )
        for side in (Side.ATTACKER, None, Side.DEFENDER)
    }
    holder = f"held by {battle.name(objective.holder)}" if objective.holder else "nobody holds it"
    if objectives.recounted(battle.briefing, game, objective) != objective:
        holder += " until the end phase"
    detail = column(
        row(
            grow(Name(f"Objective {letter(chosen)}: {holder}", "title")),
            reference_button("objectives", GameSystem.SPACE_MARINE),
        ),
        hint(
            f"Count models within {scenario.rules.objectives.reach} cm, edge to edge, that can see "
            "its place. Leave out flyers at high level and units on Fall Back. "
            "The closer side has the nearest counted model."
        ),
        Choice(
            nearest,
            objective.closer,
            lambda side: side is objective.closer or battle.take(steps.NameCloser(chosen, side)),
        ),
        grow(row(*(grow(_troops(battle, game, chosen, side)) for side in Side), gap=12)),
        gap=6,
    )
    return row(wide(listing, 350), grow(detail), gap=16)


def _summary(battle: OpenBattle, game: SpaceMarineGame, index: int) -> QWidget:
    objective, ended = game.objectives[index], game.turn if game.over else game.turn - 1

    def past(turn: int) -> QWidget:
        side = objective.held.get(turn)
        mark = Emblem(battle.empires[side], 16) if side else Text("–", "small", "muted", CENTRE)
        explain(mark, f"Turn {turn}: {battle.name(side) if side else 'nobody'}")
        return wide(column(Text(str(turn), "section", "muted", CENTRE), mark, gap=0), 16)

    holder = objective.holder
    return row(
        wide(Text(letter(index), "figure"), 18),
        Emblem(battle.empires[holder], 20) if holder else None,
        grow(Name(battle.name(holder)) if holder else Name("Nobody's", tone="muted")),
        *map(past, range(max(1, ended - _TURNS_SHOWN + 1), ended + 1)),
        gap=6,
        margin=(12, 5 if ended > 0 else 10),
    )


def _troops(battle: OpenBattle, game: SpaceMarineGame, index: int, side: Side) -> QWidget:
    objective = game.objectives[index]
    troops = objective.troops(side)
    weight = objectives.weight(battle.briefing, game, objective, side)

    def line(name: str, each: int | None, counter: QWidget) -> QWidget:
        weighs = Text(f"{'∞' if each is None else each} ×", "small", "muted")
        return row(grow(Prose(name)), weighs, counter)

    def listed(near: FieldedFormation) -> QWidget:
        if near.left_out:
            return Name(f"{near.unit.title}: {near.left_out}, so left out", tone="muted")
        name, step = near.unit.title, partial(steps.CountFormation, index, near.unit.id)
        models = min(near.left, troops.listed.get(near.unit.id, 0))
        counter = battle.counter(f"{name} of the {side} near", models, near.left, step)
        return line(name, near.formation.weight, counter)

    formations = [listed(each) for each in army(battle.briefing, game, side)]
    others = []
    for number, kind in enumerate(scenario_of(battle.briefing).rules.weights):
        step, models = partial(steps.CountModels, index, side, number), troops.others.get(number, 0)
        counter = battle.counter(f"{kind.name} of the {side}", models, 999, step)
        others.append(line(kind.name, kind.weight, counter))
    total = Text(weight_figure(weight), "title", "good" if objective.holder is side else "text")
    unlisted = Text("NOT ON THE LIST", "section", "muted") if formations else None
    counts = column(*formations, unlisted, *reversed(others), gap=3, margin=(2, 0))
    return card(
        battle.heading(side, total),
        hint(objectives.working(battle.briefing, game, objective, side)),
        grow(scrolling_column(f"troops of the {side}", counts)),
        gap=4,
    )
