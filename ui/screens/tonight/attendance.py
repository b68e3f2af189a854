"""The list on which the organiser ticks who has turned up."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ui.screens.tonight.choices import Choices
from ui.views.tonight import Attendee
from ui.widgets import fields
from ui.widgets.buttons import Button, CardButton
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, column, grow, row, section
from ui.widgets.text import Name, hint


def attendance(choices: Choices, attendees: list[Attendee]) -> QWidget:
    everyone = Button("Everyone", lambda: choices.tick_everyone(True))
    nobody = Button("Nobody", lambda: choices.tick_everyone(False))
    return column(
        section("Who has turned up", row(grow(everyone), grow(nobody), gap=6)),
        *(_line(choices, attendee) for attendee in attendees),
        None if attendees else hint("There are no empires yet. Add them under People."),
        STRETCH,
        gap=6,
        margin=14,
    )


def _line(choices: Choices, attendee: Attendee) -> QWidget:
    empire, here = attendee.empire, attendee.here
    mark = fields.check_box("", here)
    mark.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    about = column(
        Name(empire.name, "strong", "muted" if empire.absent else "text"),
        Name(attendee.detail, "small", "muted"),
        gap=0,
    )
    content = row(mark, Emblem(empire), grow(about), margin=(10, 7))
    line = CardButton(
        f"{empire.name} is here", content, partial(choices.tick, {empire.id}, not here), chosen=here
    )
    line.clicked.connect(lambda: line.setChecked(here))  # Only a saved tick may show.
    line.refuse(attendee.refusal)
    return line
