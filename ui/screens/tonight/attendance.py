"""The list on which the organiser ticks who has turned up."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.rules import pairings
from campaign.rules.empire import Empire
from ui.screens.tonight.choices import Choices
from ui.widgets import fields
from ui.widgets.buttons import Button, CardButton
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, column, grow, row, section
from ui.widgets.text import Name, hint


def attendance(plan: Choices) -> QWidget:
    empires = sorted(plan.position.empires.values(), key=lambda empire: empire.withdrawn)
    everyone = Button("Everyone", lambda: plan.tick(plan.available, True))
    nobody = Button("Nobody", lambda: plan.tick(plan.available, False))
    return column(
        section("Who has turned up", row(grow(everyone), grow(nobody), gap=6)),
        *(_line(plan, empire) for empire in empires),
        None if empires else hint("There are no empires yet. Add them under People."),
        STRETCH,
        gap=6,
        margin=14,
    )


def _line(plan: Choices, empire: Empire) -> QWidget:
    here = empire.id in plan.present
    mark = fields.tick("", here)
    mark.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    about = column(
        Name(empire.name, "strong", "muted" if empire.absent else "text"),
        Name(_standing(plan, empire), "small", "muted"),
        gap=0,
    )
    content = row(mark, Emblem(empire), grow(about), margin=(10, 7))
    line = CardButton(f"{empire.name} is here", content, partial(plan.tick, {empire.id}, not here))
    line.setCheckable(True)
    line.setChecked(here)
    if empire.withdrawn:
        line.refuse(f"{empire.name} has withdrawn from the campaign.")
    elif empire.absent:
        line.refuse(f"{empire.name} is away. Under People, mark it back or name a stand-in.")
    return line


def _standing(plan: Choices, empire: Empire) -> str:
    if empire.withdrawn:
        return "Withdrawn"
    if empire.absent:
        return f"Away since turn {empire.away_since}"
    standing_in = empire.away_since is not None
    player = f"{empire.stand_in}, standing in" if standing_in else empire.player
    games = names.counted(len(pairings.played(plan.position, empire.id)), "game")
    return " · ".join(filter(None, (player, games, empire.team)))
