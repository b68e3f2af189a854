"""Under the standings: the open battles, and what is still due this turn."""

from datetime import date
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from campaign.rules import absences
from campaign.rules.owed import OwedKind, still_owed
from campaign.rules.records import Battle
from ui.views import people, wording
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.owed import go_to_owed
from ui.widgets.text import Name, Prose, Text, hint

_VERBS = {
    OwedKind.COUNTER_ATTACK: "Counter",
    OwedKind.TRAIN: "Train",
    OwedKind.CHOOSE_SKILL: "Pick skill",
    OwedKind.EXPAND: "Expand",
}


def this_turn(campaign: OpenCampaign) -> QWidget:
    battles = [_open_battle(campaign, battle) for battle in campaign.position.open_battles()]
    none = hint("None. Choose an empire, then a tile, to declare an attack.")
    due = _still_due(campaign)
    fighting = section("Open battles", *(battles or [none])) if battles or not due else None
    return column(reminders(campaign), _teams(campaign), fighting, due, STRETCH, gap=14)


def deadline(campaign: OpenCampaign) -> QWidget | None:
    header, today = campaign.position.header, date.today()
    if header.deadline is None or header.victors:
        return None
    late = header.deadline < today
    return Prose(people.deadline(header.deadline, today), "small", "bad" if late else "accent")


def reminders(campaign: OpenCampaign) -> QWidget | None:
    lines = [
        Prose(people.reminder(each), "small") for each in absences.long_away(campaign.position)
    ]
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


def _still_due(campaign: OpenCampaign) -> QWidget | None:
    lines = []
    for empire_id, dues in groupby(still_owed(campaign.position), key=lambda due: due.empire):
        empire = campaign.position.empires[empire_id]
        buttons = [
            Button(
                _VERBS[due.privilege],
                partial(go_to_owed, campaign, due),
                name=f"{empire.name} may {due.privilege}",
            )
            for due in {due.privilege: due for due in dues}.values()
        ]
        for button in buttons:
            button.setProperty("compact", True)
            button.refuse(None, button.accessibleName())
        lines.append(row(Emblem(empire, 24), *buttons, STRETCH, gap=4))
    return section("Still to do this turn", *lines) if lines else None


def _open_battle(campaign: OpenCampaign, battle: Battle) -> QWidget:
    position = campaign.position
    enter = Button(
        "Enter result",
        lambda: campaign.battle_wanted.emit(battle.id),
        name=f"Enter the result of battle {battle.id}",
    )
    play = Button(
        "Carry on" if battle.moves else "Play",
        lambda: campaign.play_wanted.emit(battle.id),
        name=f"Play battle {battle.id}",
    )
    overdue = position.is_overdue(battle)
    return card(
        Name(f"{battle.id} · {battle.briefing.title}, {battle.tile}", "strong"),
        hint(f"{wording.sides(position, battle)}\n{wording.limits(battle.briefing)}"),
        Prose(wording.outcome(position, battle), "small", "bad") if overdue else None,
        row(play, enter, STRETCH, gap=4),
        gap=5,
    )
