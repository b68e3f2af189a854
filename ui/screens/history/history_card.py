"""A card that shows the history of an empire or a tile."""

from PySide6.QtWidgets import QWidget

from campaign.planet import Hex
from campaign.play.past_positions import Past
from campaign.rules.position import Position
from ui.views import history
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import card, column, grow, row, section
from ui.widgets.text import Name, Prose, hint


def history_cards(
    position: Position, past: Past, empire: int | None, place: Hex | None
) -> QWidget | None:
    """A card for the empire and one for the tile. Either may be None, and then has no card."""
    cards = []
    if empire is not None and empire in position.empires:
        cards.append(_card(history.of_empire(position, past, empire)))
    if place is not None and place in position.planet:
        cards.append(_card(history.of_tile(position, past, place)))
    return section("The story so far", *cards) if cards else None


def _card(shown: history.History) -> QWidget:
    return card(
        row(Emblem(shown.empire, 22) if shown.empire else None, grow(Name(shown.title, "strong"))),
        hint(shown.present) if shown.present else None,
        column(*(Prose(line, "small") for line in shown.lines), gap=4),
    )
