"""The panel in which the selected tiles are changed, and a single tile is named."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import QWidget

from campaign import limits, names
from campaign.planet import Terrain, Tile
from campaign.planet.paints import Eraser, OwnerPaint, Paint, TerrainPaint
from campaign.rules.places import Layer
from ui.screens.editor.editable_map import EditableMap
from ui.views import battle_text, map_selection
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import card, grid, section, wide
from ui.widgets.side_panel import side_panel
from ui.widgets.text import Prose, Text

T = TypeVar("T")
E = TypeVar("E", bound=str)

_MIXED = "mixed"


def panel(editable_map: EditableMap) -> QWidget:
    position = editable_map.campaign.position
    tiles = [editable_map.planet[place] for place in sorted(editable_map.selection)]
    kinds = position.rules.place_kinds
    land = [tile for tile in tiles if not tile.is_water]

    def picker(name: str, options: Mapping[T, str], chosen: Callable[[T], object]) -> list[QWidget]:
        values = {getattr(tile, name.lower()) for tile in (tiles if name == "Terrain" else land)}
        shown: dict[Any, str] = {_MIXED: "Mixed"} if len(values) > 1 else {}
        box: fields.Picker[Any] = fields.Picker(
            name,
            shown | dict(options),
            _MIXED if shown else next(iter(values), None),
            lambda value: value in options and chosen(value),
        )
        box.setEnabled(bool(values))
        return [Text(name), wide(box, 190)]

    def put(field: Layer, feature: str | None) -> None:
        if feature:
            apply(editable_map, kinds.paint(feature))
        elif cleared := tuple(tile.but(**{field: None}) for tile in land if getattr(tile, field)):
            editable_map.save(cleared)

    owners = {None: "Nobody"} | {empire.id: empire.name for empire in position.empires.values()}
    form = grid(
        [
            picker(
                "Terrain", _labels(Terrain), lambda kind: apply(editable_map, TerrainPaint(kind))
            ),
            picker("Owner", owners, lambda owner: apply(editable_map, OwnerPaint(owner))),
            *(
                picker(
                    layer.capitalize(),
                    {None: "None"} | _labels(kinds.on_layer(layer)),
                    partial(put, layer),
                )
                for layer in Layer
            ),
        ],
        ruled=False,
    )
    only = tiles[0] if len(tiles) == 1 else None
    return side_panel(
        only.title if only else names.counted(len(tiles), "tile"),
        map_selection.tile_facts(position, only)
        if only
        else "A change here applies to all of them.",
        _battles(editable_map),
        form,
        *(_name_and_note(editable_map, only) if only else ()),
        Button(
            f"Remove {only.hex if only else 'these tiles'}", lambda: apply(editable_map, Eraser())
        ),
    )


def apply(editable_map: EditableMap, paint: Paint) -> None:
    editable_map.preview(editable_map.selection, paint)
    editable_map.commit()


def _battles(editable_map: EditableMap) -> QWidget | None:
    position = editable_map.campaign.position
    lines = [
        Prose(
            f"Battle {each.id} is open at {each.tile}: {battle_text.sides(position, each)}.",
            "small",
            "accent",
        )
        for each in position.open_battles()
        if each.tile in editable_map.selection
    ]
    return card(*lines) if lines else None


def _name_and_note(editable_map: EditableMap, tile: Tile) -> list[QWidget]:
    def field(title: str, attribute: str, placeholder: str, most: int) -> QWidget:
        box = fields.line(title, getattr(tile, attribute), placeholder)
        box.setMaxLength(most)
        box.setCursorPosition(0)

        def save() -> None:
            now = editable_map.planet.get(tile.hex)
            if now and box.isModified() and names.tidy(box.text()) != getattr(now, attribute):
                box.setModified(False)
                editable_map.save((now.but(**{attribute: box.text()}),))

        box.editingFinished.connect(save)
        return section(title, box)

    return [
        field("Tile name", "name", "Shown on the map", limits.NAME_LENGTH),
        field("Tile note", "note", "Shown when the tile is chosen", limits.NOTE_LENGTH),
    ]


def _labels(kinds: Iterable[E]) -> dict[E, str]:
    return {each: names.capitalised(each) for each in kinds}
