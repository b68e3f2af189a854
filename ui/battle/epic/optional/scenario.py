"""Choosing a scenario, checking its forces and keeping its score."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import limits, names
from campaign.battle import Side
from campaign.battle.epic.game import (
    Detachment,
    EpicGame,
    Place,
    army_morale,
    detachments,
    got_away,
    rules_of,
)
from campaign.battle.epic.optional import scenarios
from campaign.battle.epic.optional.records import Plot, Story
from campaign.battle.epic.troops import PutDetachment
from campaign.battle.epic.turns import DeclareResult
from campaign.battle.report import Line
from ui import theme
from ui.battle.epic.pad import Pad
from ui.battle.epic.parts import SCENARIO, tool
from ui.battle.epic_scale import rolls
from ui.battle.seat import Seat
from ui.widgets.boxes import STRETCH, card, column, columns, grow, row, scrolling, section
from ui.widgets.buttons import Button, Choice
from ui.widgets.text import Icon, Name, Prose, Text, hint

_FIGURES = {
    Story.GET_US_OUT: ("The Marines' points", "The Tyranids' points"),
    Story.PURGATION: ("Points of Eldar flyers", "All the Eldar's points"),
}


def page(seat: Seat, game: EpicGame) -> QWidget:
    plot = game.operations.plot
    if plot is None:
        body = columns(*([_terms(seat, story)] for story in Story))
    elif plot.story is Story.GET_US_OUT:
        body = columns(
            [_terms(seat, plot.story), _limits(seat, game, plot)], [_escapes(seat, game, plot)]
        )
    else:
        body = columns(
            [_terms(seat, plot.story), _limits(seat, game, plot)],
            [_barrages(seat, game, plot), _result(seat, game), rolls.reserve_rolls(seat, game)],
        )
    area = scrolling(body, "scenario")
    return column(_chooser(seat, game), area)


def _chooser(seat: Seat, game: EpicGame) -> QWidget:
    plot = game.operations.plot
    chosen = plot.story if plot else None
    refusal = seat.refusal(scenarios.ChooseStory(None)) if game.turn else None

    def choose(story: Story | None) -> None:
        if story is not chosen:
            lead = scenarios.likely_lead(seat.briefing, story) if story else Side.ATTACKER
            seat.take(scenarios.ChooseStory(story, lead))

    buttons = {
        story: Button(story or "No scenario", refusal=None if story is chosen else refusal)
        for story in (None, *Story)
    }
    lead = None
    if plot:
        casts = {side: f"The {side} plays the {plot.story.parts[0]}" for side in Side}
        lead = seat.picker(
            "Who plays whom", casts, plot.lead, partial(scenarios.ChooseStory, plot.story)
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


def _terms(seat: Seat, story: Story) -> QWidget:
    return tool(
        story, story, *map(Prose, scenarios.terms(rules_of(seat.briefing).scenarios, story))
    )


def _limits(seat: Seat, game: EpicGame, plot: Plot) -> QWidget:
    figures = scenarios.limit_figures(seat.briefing, game, plot)
    # Figures that were typed give way when the armies change.
    pad, (part, whole) = Pad(seat, game, f"{plot.story} {figures}", SCENARIO), _FIGURES[plot.story]

    def check() -> QWidget:
        rules = rules_of(seat.briefing).scenarios
        return _notice(scenarios.points_notice(rules, plot.story, pad[part], pad[whole]))

    return tool(
        "Limits on forces",
        f"{plot.story} limits",
        column(
            pad.number(part, figures[0], 0, limits.POINTS),
            pad.number(whole, figures[1], 0, limits.POINTS),
        ),
        pad.answer(check),
        *map(_notice, scenarios.race_notices(seat.briefing, plot)),
    )


def _notice(line: Line) -> QWidget:
    icon = Icon("check", theme.current().good) if line.met else Icon("warning", theme.current().bad)
    return row(icon, grow(Prose(line.text, tone="text" if line.met else "bad")))


def _escapes(seat: Seat, game: EpicGame, plot: Plot) -> QWidget:
    briefing = seat.briefing
    away = {each.key for each in got_away(briefing, game, plot.lead)}
    marines = [
        _marine(seat, each, each.key in away) for each in detachments(briefing, game, plot.lead)
    ]
    scores = (
        seat.heading(side, Text(str(army_morale(briefing, game, side)), "title"))
        for side in (plot.lead, plot.lead.other)
    )
    advice = (
        "Lift detachments under Air and drops, Evac."
        if marines
        else "Field the Marines' army, or add their detachments, to score those that get away."
    )
    return tool("Army morale", "army morale", *scores, hint(advice), *marines)


def _marine(seat: Seat, found: Detachment, away: bool) -> QWidget:
    name, leave = grow(Name(found.name)), PutDetachment(found.side, found.key, Place.LEFT)
    if away:
        return row(name, Text(f"got away: +{found.morale_value}", "strong", "good"))
    if found.place is not Place.TABLE:
        return row(name, Text(found.place, tone="muted"))
    label = f"Leaves the table: +{found.morale_value}"
    return row(name, seat.button(label, leave, name=f"{found.name} leaves the table"))


def _barrages(seat: Seat, game: EpicGame, plot: Plot) -> QWidget:
    rules = rules_of(seat.briefing).scenarios
    if plot.barrages is None:
        roll = seat.roll_box(f"Roll D{rules.barrage_die} for how many", scenarios.CountBarrages())
    else:
        label = (
            f"Fire one: {rules.barrage_dice}D6 FP, {names.counted(plot.barrages, 'barrage')} left"
        )
        roll = seat.roll_box(label, scenarios.FireBarrage(), name="Fire an orbital barrage")
    return tool(
        "The Eldar's orbital barrages",
        "orbital barrages",
        roll,
        rolls.working(game, scenarios.TOOL),
    )


def _result(seat: Seat, game: EpicGame) -> QWidget:
    results = {DeclareResult(): "Not decided yet"}
    results |= {DeclareResult(side): f"{seat.name(side)} won" for side in Side}
    results[DeclareResult(draw=True)] = "A draw"
    now = DeclareResult(game.declared_winner, game.declared_draw)
    picker = seat.picker("Blitzkrieg's result", results, now, lambda step: step)
    return section("Blitzkrieg's result", card(picker))
