"""The list of waiting and disputed reports, for the organiser to accept or dismiss."""

from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from campaign.play.actions import DismissReports
from campaign.play.actions.player_reports import as_result
from ui.views import player_reports
from ui.views.player_reports import ReportedBattle, ShownReport
from ui.views.sharing import HOW_IT_WORKS
from ui.widgets.battle.record_result import RecordBox
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, divider, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.text import Name, Prose, Text, hint


def report_cards(campaign: OpenCampaign) -> list[QWidget]:
    position = campaign.position
    cards = [_battle(campaign, each) for each in player_reports.reported_battles(position)]
    advice = hint(player_reports.when_reports_count(position))
    return cards or [card(Prose("No report is waiting.", "lead"), advice), _how_it_works()]


def card_name(number: int) -> str:
    return f"Reports of battle {number}"


def _how_it_works() -> QWidget:
    steps = (
        card(
            row(
                Text(str(number), "title", "accent"),
                grow(column(Text(title, "strong"), hint(words), gap=2)),
                gap=14,
            )
        )
        for number, (title, words) in enumerate(HOW_IT_WORKS, 1)
    )
    return column(section("How a club night goes", *steps), margin=(0, 10))


def _battle(campaign: OpenCampaign, reported: ReportedBattle) -> QWidget:
    battle, number = reported.battle, reported.battle.number
    dismiss = Button(
        "Dismiss",
        partial(campaign.do, DismissReports(number)),
        name=f"Dismiss the reports of battle {number}",
        about="Throw away what was reported. The battle stays open.",
        compact=True,
    )
    state = Text(reported.state.upper(), "section", "bad" if reported.disputed else "accent")
    titles = column(Name(battle.title, "figure"), Name(battle.sides, "small", "muted"), gap=1)
    sides = [_report(campaign, number, each) for each in reported.reports]
    if not reported.disputed:
        sides.append(column(hint(reported.awaited), STRETCH))
    for side in sides:
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    made = card(
        row(grow(titles), state, dismiss, gap=12), divider(), row(*map(grow, sides), gap=18)
    )
    made.setAccessibleName(card_name(number))
    return made


def _report(campaign: OpenCampaign, number: int, shown: ShownReport) -> QWidget:
    report = shown.report
    accept = RecordBox(
        campaign,
        lambda: (as_result(number, report), report.winner),
        "Accept",
        f"Accept {shown.author.name}'s report of battle {number}",
        reported_dice=report.dice,
    )
    return column(
        row(Emblem(shown.author, 24), grow(Prose(shown.sentence, "strong"))),
        *map(hint, shown.details),
        STRETCH,
        accept,
        gap=4,
    )
