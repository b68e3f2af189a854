"""The fields that describe an empire, whether it is joining or has been here all along."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import people
from ui.widgets import fields
from ui.widgets.layouts import card, grow, row, wide
from ui.widgets.race_box import RaceBox
from ui.widgets.text import Text, hint


def details(position: Position, empire: Empire, amend: Callable[..., object]) -> QWidget:
    """`amend` is given the fields that have changed, by keyword."""

    def line(label: str, field: str, placeholder: str) -> QWidget:
        text = getattr(empire, field)
        answer = fields.answer(label, text, placeholder, lambda typed: amend(**{field: typed}))
        return _labelled(label, answer)

    teams = names.listed(team.name for team in people.teams(position))
    unlisted = empire.faction and not position.rules.race_for(empire.faction)
    return card(
        line("Empire", "name", "Its name"),
        line("Player", "player", "Who plays it"),
        _labelled("Race", _race(position, empire, amend)),
        hint(f"{empire.faction} has no row in the grid, so it uses {empire.race}.")
        if unlisted
        else None,
        line("Team", "team", "None"),
        hint(f"Teams so far: {teams}." if teams else "Empires with the same team name are a team."),
    )


def _race(position: Position, empire: Empire, amend: Callable[..., object]) -> QWidget:
    shown = empire.faction or empire.race
    box = RaceBox(position.rules, shown)
    box.setAccessibleName("Race")

    def finished() -> None:
        nonlocal shown
        if box.currentText() != shown:
            shown = box.currentText()
            enlisted, _ = position.rules.enlist(empire.id, "A race", shown)
            amend(race=enlisted.race, faction=enlisted.faction)

    box.field.editingFinished.connect(finished)
    box.activated.connect(finished)
    return box


def _labelled(label: str, field: QWidget) -> QWidget:
    return row(wide(Text(label, "small", "muted"), 52), grow(field))
