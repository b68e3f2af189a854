"""The last screen of a campaign: who won, the map as it ended, and what was done on the way."""

from PySide6.QtWidgets import QWidget

from campaign.play.actions import PlayOn
from ui.drawing import theme
from ui.publish.book.pdf import book_button
from ui.views.map_scene import Scene
from ui.views.map_selection import Selection
from ui.views.standings import TIE_RULE
from ui.views.unit_details import UnitDetails
from ui.views.victory import FinalPlace, VictorySummary
from ui.widgets.banner import GradientPanel
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.fields import Number
from ui.widgets.layouts import (
    STRETCH,
    card,
    column,
    fill,
    grid,
    grow,
    row,
    scrolling,
    section,
    wide,
)
from ui.widgets.map.mini_map import MiniMap
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import CENTRE, RIGHT, Icon, Name, Prose, Text, Tone, hint

_MORE_TURNS, _MOST_TURNS = 3, 52
_MOST_EMBLEMS = 8


def page(campaign: OpenCampaign) -> QWidget:
    summary = VictorySummary.of(campaign.position)
    planet = MiniMap(Scene.of(campaign.position))
    planet.setAccessibleName("The final map")
    left = column(section("The final table", _table(summary)), STRETCH)
    right = column(_figures(summary), _veterans(summary), STRETCH, gap=14)
    body = row(
        wide(column(scrolling(left)), 370),
        grow(planet),
        wide(column(scrolling(right)), 310),
        gap=16,
        margin=(24, 8),
    )
    return column(_banner(summary), grow(body), _buttons(campaign), gap=0)


def _banner(summary: VictorySummary) -> QWidget:
    victors = summary.victors
    return fill(
        GradientPanel(victors[0].colour),
        row(
            STRETCH,
            Icon("trophy", theme.current().accent, 34),
            *(Emblem(each, 64) for each in victors[:_MOST_EMBLEMS]),
            Icon("trophy", theme.current().accent, 34),
            STRETCH,
            gap=14,
        ),
        Name(summary.occasion.upper(), "small", "muted", CENTRE),
        Name(summary.headline, "hero", align=CENTRE),
        Name(summary.subtitle, "lead", "muted", CENTRE),
        gap=5,
        margin=(24, 14),
    )


def _table(summary: VictorySummary) -> QWidget:
    def line(place: FinalPlace) -> list[QWidget]:
        team = place.team
        tone: Tone = "accent" if place.won else "text"
        return [
            row(
                wide(Text(team.ordinal, "small", "muted"), 28),
                Emblem(team.empires[0], 30),
                grow(column(Name(team.name, "strong", tone), hint(place.about), gap=1)),
            ),
            Text(f"{team.tiles:,}", "figure", tone, RIGHT),
        ]

    return card(
        grid(map(line, summary.places)),
        Prose(summary.how_it_was_won, "small") if summary.how_it_was_won else None,
        hint(summary.withdrawals) if summary.withdrawals else None,
        hint(TIE_RULE),
    )


def _figures(summary: VictorySummary) -> QWidget:
    lines = ([Text(what), Text(f"{n:,}", "figure", align=RIGHT)] for what, n in summary.figures)
    most_games = hint(summary.most_games) if summary.most_games else None
    return section("The war in figures", card(grid(lines), most_games))


def _veterans(summary: VictorySummary) -> QWidget | None:
    def line(veteran: UnitDetails) -> QWidget:
        about = column(
            Name(veteran.unit.title, "strong"),
            Prose(veteran.skill_names, "small", "accent"),
            hint(veteran.service),
            gap=1,
        )
        return row(Emblem(veteran.empire, 26), grow(about), gap=10)

    best = summary.best_veterans
    return section("Roll of honour", card(*map(line, best))) if best else None


def _buttons(campaign: OpenCampaign) -> QWidget:
    turns = Number("More turns", _MORE_TURNS, 1, _MOST_TURNS)

    def play_on() -> None:
        if campaign.do(PlayOn(turns.value())):
            campaign.map_wanted.emit(Selection())

    return row(
        Button("Play on", play_on),
        Text("for", tone="muted"),
        wide(turns, 70),
        Text("more turns", tone="muted"),
        STRETCH,
        Button("Explore the map", lambda: campaign.map_wanted.emit(Selection()), icon="hex"),
        book_button(campaign),
        Button("Tell the club", lambda: campaign.screen_wanted.emit("Publish"), "primary"),
        margin=(16, 7),
        surface="panel",
    )
