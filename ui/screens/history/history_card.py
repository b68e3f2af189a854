"""An empire's or a tile's story, on a card."""

from PySide6.QtWidgets import QWidget

from campaign.planet import Hex
from campaign.play.past_positions import Past
from campaign.rules.position import Position
from ui.views import history, wording
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import card, column, grow, row, section
from ui.widgets.text import Name, Prose, hint


def stories(
    position: Position, past: Past, empire: int | None, place: Hex | None
) -> QWidget | None:
    """The whole story up to the present, of whichever are given."""
    cards = []
    if empire is not None and empire in position.empires:
        heading = row(
            Emblem(position.empires[empire], 22), grow(Name(position.name_of(empire), "strong"))
        )
        cards.append(card(heading, _told(history.empire_story(position, past, empire))))
    if place is not None and place in position.planet:
        tile = position.planet[place]
        facts = hint(f"Now: {wording.tile_facts(position, tile)}")
        told = _told(history.tile_story(position, past, place))
        cards.append(card(Name(tile.title, "strong"), facts, told))
    return section("The story so far", *cards) if cards else None


def _told(lines: list[str]) -> QWidget:
    return column(*(Prose(line, "small") for line in lines), gap=4)
