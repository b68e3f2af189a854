"""What stands under the standings: the open battles, and what is still owed this turn."""

from PySide6.QtWidgets import QWidget

from ui.views import people
from ui.views.battle_summary import BattleSummary, open_battles
from ui.views.owed import owed_items
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.owed_list import owed_section
from ui.widgets.text import Name, Prose, Text, hint


def this_turn(campaign: OpenCampaign) -> QWidget:
    battles = [_open_battle(campaign, battle) for battle in open_battles(campaign.position)]
    none = hint("None. Choose an empire, then a tile, to declare an attack.")
    owed = owed_section(campaign, "Still owed", owed_items(campaign.position))
    fighting = section("Open battles", *(battles or [none])) if battles or not owed else None
    return column(reminders(campaign), _teams(campaign), fighting, owed, STRETCH, gap=14)


def reminders(campaign: OpenCampaign) -> QWidget | None:
    lines = [Prose(each, "small") for each in people.reminders(campaign.position)]
    see = Button(
        "See to it",
        lambda: campaign.screen_wanted.emit("People"),
        name="See who is away",
        compact=True,
    )
    return card(*lines, row(see, STRETCH), gap=5) if lines else None


def _teams(campaign: OpenCampaign) -> QWidget | None:
    lines = [
        row(grow(Name(team.name)), Text(f"{team.tiles:,}", "strong"), margin=(8, 0))
        for team in people.teams(campaign.position)
    ]
    return section("Teams", *lines) if lines else None


def _open_battle(campaign: OpenCampaign, battle: BattleSummary) -> QWidget:
    enter = Button(
        "Enter result",
        lambda: campaign.battle_wanted.emit(battle.number),
        name=f"Enter the result of battle {battle.number}",
    )
    play = Button(
        "Carry on" if battle.begun else "Play",
        lambda: campaign.play_wanted.emit(battle.number),
        name=f"Play battle {battle.number}",
    )
    return card(
        Name(f"{battle.number} · {battle.mission}, {battle.tile}", "strong"),
        hint(f"{battle.sides}\n{battle.limits}"),
        Prose(battle.outcome, "small", "bad") if battle.overdue else None,
        row(play, enter, STRETCH, gap=4),
        gap=5,
    )
