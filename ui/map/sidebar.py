"""Under the standings: the open battles, and what is still due this turn."""

from datetime import date
from functools import partial
from itertools import groupby

from PySide6.QtWidgets import QWidget

from campaign.rules import presence
from campaign.rules.agenda import Due, Privilege, agenda
from campaign.rules.records import Battle
from ui import wording
from ui.desk import Desk
from ui.map.focus import Aim, Focus
from ui.people import words
from ui.widgets.boxes import STRETCH, card, column, grow, row, section
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.text import Name, Prose, Text, hint

_VERBS = {
    Privilege.COUNTER_ATTACK: "Counter",
    Privilege.TRAIN: "Train",
    Privilege.CHOOSE_SKILL: "Pick skill",
    Privilege.EXPAND: "Expand",
}


def this_turn(desk: Desk) -> QWidget:
    battles = [_open_battle(desk, battle) for battle in desk.position.open_battles()]
    none = hint("None. Choose an empire, then a tile, to declare an attack.")
    due = _still_due(desk)
    fighting = section("Open battles", *(battles or [none])) if battles or not due else None
    return column(reminders(desk), _teams(desk), fighting, due, STRETCH, gap=14)


def deadline(desk: Desk) -> QWidget | None:
    header, today = desk.position.header, date.today()
    if header.deadline is None or header.victors:
        return None
    late = header.deadline < today
    return Prose(words.deadline(header.deadline, today), "small", "bad" if late else "accent")


def reminders(desk: Desk) -> QWidget | None:
    lines = [Prose(words.reminder(each), "small") for each in presence.long_away(desk.position)]
    see = Button(
        "See to it", lambda: desk.screen_wanted.emit("People"), name="See who is away", compact=True
    )
    return card(*lines, row(see, STRETCH), gap=5) if lines else None


def _teams(desk: Desk) -> QWidget | None:
    lines = [
        row(grow(Name(team.name)), Text(f"{team.tiles:,}", "strong"), margin=(8, 0))
        for team in words.teams(desk.position)
    ]
    return section("Teams", *lines) if lines else None


def _still_due(desk: Desk) -> QWidget | None:
    lines = []
    for empire_id, dues in groupby(agenda(desk.position), key=lambda due: due.empire):
        empire = desk.position.empires[empire_id]
        buttons = [
            Button(
                _VERBS[due.privilege],
                partial(take_up, desk, due),
                name=f"{empire.name} may {due.privilege}",
            )
            for due in {due.privilege: due for due in dues}.values()
        ]
        for button in buttons:
            button.setProperty("compact", True)
            button.refuse(None, button.accessibleName())
        lines.append(row(Emblem(empire, 24), *buttons, STRETCH, gap=4))
    return section("Still to do this turn", *lines) if lines else None


def take_up(desk: Desk, due: Due) -> None:
    """Go to where something that is due can be done."""
    if due.privilege is Privilege.EXPAND:
        desk.map_wanted.emit(Focus(due.empire, aim=Aim.EXPAND))
    elif due.privilege is Privilege.COUNTER_ATTACK:
        desk.map_wanted.emit(Focus(due.empire, aim=Aim.COUNTER_ATTACK, battle=due.battle))
    else:
        desk.battle_wanted.emit(due.battle)


def _open_battle(desk: Desk, battle: Battle) -> QWidget:
    position = desk.position
    enter = Button(
        "Enter result",
        lambda: desk.battle_wanted.emit(battle.id),
        name=f"Enter the result of battle {battle.id}",
    )
    play = Button(
        "Carry on" if battle.moves else "Play",
        lambda: desk.play_wanted.emit(battle.id),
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
