"""The fields that describe an empire, for both a new player and an existing one."""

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
    """`amend` is called with each changed field as a keyword argument."""

    def line(label: str, field: str, placeholder: str) -> QWidget:
        text = getattr(empire, field)
        answer = fields.answer(label, text, placeholder, lambda typed: amend(**{field: typed}))
        return _labelled(label, answer)

    teams = names.listed(team.name for team in people.teams(position))
    unlisted = people.unlisted_race(position, empire)
    return card(
        line("Empire", "name", "Its name"),
        line("Player", "player", "Who plays it"),
        _labelled("Race", _race(position, empire, amend)),
        hint(unlisted) if unlisted else None,
        line("Team", "team", "None"),
        hint(f"Teams so far: {teams}." if teams else people.TEAM_RULE),
    )


def _race(position: Position, empire: Empire, amend: Callable[..., object]) -> QWidget:
    shown = empire.faction or empire.race
    box = RaceBox(position.rules, shown)
    box.setAccessibleName("Race")

    def finished() -> None:
        nonlocal shown
        if box.currentText() != shown:
            shown = box.currentText()
            enlisted, _ = position.rules.new_empire(empire.id, "A race", shown)
            amend(race=enlisted.race, faction=enlisted.faction)

    box.field.editingFinished.connect(finished)
    box.activated.connect(finished)
    return box


def _labelled(label: str, field: QWidget) -> QWidget:
    return row(wide(Text(label, "small", "muted"), 52), grow(field))
