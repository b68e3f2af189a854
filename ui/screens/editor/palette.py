"""The paints on offer: terrains, buildings and sites, and owners."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.planet import Terrain
from campaign.planet.paints import FeaturePaint, OwnerPaint, Paint, TerrainPaint
from campaign.rules import holdings
from campaign.rules.places import PlaceKind
from campaign.rules.position import Position
from ui.drawing import theme
from ui.widgets.buttons import CardButton
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, column, grow, row, section
from ui.widgets.map.terrain_swatch import TerrainSwatch
from ui.widgets.text import CENTRE, Icon, Name, Text, explain

_LETTERS_THAT_FIT = 14


def palette(
    position: Position, current: Paint | None, chosen: Callable[[Paint], object]
) -> QWidget:
    def paint_button(paint: Paint, name: str, content: QWidget) -> QWidget:
        button = CardButton(name, content, partial(chosen, paint), chosen=paint == current)
        explain(button, name)
        return button

    terrains = [
        paint_button(
            TerrainPaint(each),
            each.capitalize(),
            _labelled(TerrainSwatch(each, 36), each.capitalize()),
        )
        for each in Terrain
    ]
    kinds = position.rules.place_kinds
    features = [
        paint_button(
            kinds.paint(each), names.capitalised(each), _place(kind.icon, _short(each, kind))
        )
        for each, kind in position.rules.places.items()
    ]
    features.append(paint_button(FeaturePaint(), "No site or building", _place("close", "Clear")))
    owners = [
        paint_button(
            OwnerPaint(empire.id),
            f"Owned by {empire.name}",
            _owner(Emblem(empire, 20), empire.name, holdings.tiles(position, empire.id)),
        )
        for empire in position.empires.values()
    ]
    nobody = paint_button(
        OwnerPaint(None), "Owned by nobody", _owner(Icon("close", size=20), "Nobody", None)
    )
    return column(
        section("Terrain", _in_rows(terrains, 3)),
        section("Buildings and sites", _in_rows(features, 2)),
        section("Owner", column(*owners, nobody, gap=3)),
        STRETCH,
        gap=12,
    )


def _labelled(picture: QWidget, name: str) -> QWidget:
    middle = row(STRETCH, picture, STRETCH, gap=0)
    return column(middle, Name(name, "small", align=CENTRE), gap=1, margin=(2, 4))


def _short(name: str, kind: PlaceKind) -> str:
    """A name that is too long for its button gives way to the kind's first alias."""
    return min([name, *kind.aliases[:1]], key=len) if len(name) > _LETTERS_THAT_FIT else name


def _place(icon: str, name: str) -> QWidget:
    label = Name(names.capitalised(name), "small")
    return row(Icon(icon, theme.current().text, 16), grow(label), gap=3, margin=(3, 5))


def _owner(badge: QWidget, name: str, tiles: int | None) -> QWidget:
    count = None if tiles is None else Text(str(tiles), "small", "muted")
    return row(badge, grow(Name(name)), count, margin=(8, 3))


def _in_rows(buttons: Sequence[QWidget], across: int) -> QWidget:
    for button in buttons:
        button.setFixedWidth(240 // across - 3)
    rows = [
        row(*buttons[at : at + across], STRETCH, gap=4) for at in range(0, len(buttons), across)
    ]
    return column(*rows, gap=4)
