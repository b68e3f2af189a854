"""The borders of the empires."""

from collections import defaultdict

from PySide6.QtGui import QColor, QPainterPath

from ui.drawing.map import hex_shapes
from ui.drawing.map.map_area import DETAIL_FROM, MapArea
from ui.views import colours, hex_geometry


def paint_territories(area: MapArea, chosen_empire: int | None) -> None:
    """Outline each empire as a whole, in its colour, on its own side of a thin dark line."""
    outlines: defaultdict[str, QPainterPath] = defaultdict(hex_shapes.empty_path)
    dark_lines = []
    dark_width = min(0.1, 0.008 + 0.5 / area.radius)
    width = dark_width + min(0.2, 0.04 + 1.3 / area.radius)
    for placed in area.tiles:
        if not (owner := placed.owner):
            if None in placed.neighbours:
                map_edge = tuple(other is None for other in placed.neighbours)
                dark_lines.append(area.border(placed, map_edge, dark_width))
            continue
        border = hex_geometry.empire_border(owner.id, placed.neighbours)
        if not any(border):
            continue
        chosen = owner.id == chosen_empire
        if area.radius >= DETAIL_FROM:
            area.glow(placed, border, 0.38, owner.colour, 0.85 if chosen else 0.55)
        outlines[owner.colour].addPath(area.border(placed, border, width + 0.04 * chosen))
        dark_lines.append(area.border(placed, border, dark_width))
    for colour in sorted(outlines):
        area.painter.fillPath(outlines[colour], QColor(colour))
    area.fill_thin_borders(dark_lines, colours.DARK)
