"""Choosing an empire's colour and emblem."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QColorDialog, QWidget

from campaign.rules.empire import Empire, default_colour
from ui.views import emblems
from ui.widgets.button_grid import ButtonGrid
from ui.widgets.buttons import Button, CardButton
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, row, section
from ui.widgets.text import explain

_COLOURS = 12
_ACROSS = 13
_BADGE = 26


def badge(name: str, empire: Empire, act: Callable[[], object], *, chosen: bool) -> Button:
    button = CardButton(name, row(Emblem(empire, _BADGE), margin=4), act, chosen=chosen)
    button.setFixedSize(button.sizeHint())
    explain(button, name)
    return button


def colour_and_emblem(empire: Empire, on_chosen: Callable[[str, str], object]) -> QWidget:
    """Each choice is drawn as it would look. `on_chosen` is given the colour and the emblem."""

    def option(name: str, colour: str, emblem: str) -> Button:
        shown = empire.but(colour=colour, emblem=emblem)
        return badge(name, shown, partial(on_chosen, colour, emblem), chosen=shown == empire)

    def mix() -> None:
        colour = QColorDialog.getColor(QColor(empire.colour), other.window(), "Choose a colour")
        if colour.isValid():
            on_chosen(colour.name(), empire.emblem)

    colours = [option(f"Colour {n + 1}", default_colour(n), empire.emblem) for n in range(_COLOURS)]
    marks = [
        option(f"Emblem: {emblems.title(emblem)}", empire.colour, emblem)
        for emblem in ("", *emblems.NAMES)
    ]
    other = Button("Any other colour…", mix, "quiet")
    return card(
        section("Colour", ButtonGrid(colours, _ACROSS), row(other, STRETCH)),
        section("Emblem", ButtonGrid(marks, _ACROSS)),
    )
