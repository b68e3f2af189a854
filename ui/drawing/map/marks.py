"""The outlines of the selected tile and the one under the mouse, drawn afresh in every frame."""

from dataclasses import replace

from PySide6.QtGui import QPainter, QPainterPath

from campaign.planet import Hex
from ui.drawing import pens
from ui.drawing.map import army_counters, hex_shapes, labels
from ui.drawing.pens import edged_stroke
from ui.views import colours
from ui.views.map_scene import Marks, Scene


def paint_selection(painter: QPainter, scene: Scene, marks: Marks, radius: float) -> None:
    if marks.selected and marks.selected in scene.planet:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        outline, layout = QPainterPath(), scene.planet.layout
        middle = hex_shapes.centre(layout, marks.selected, radius)
        outline.addPolygon(hex_shapes.hexagon(layout, radius).translated(middle))
        outline.closeSubpath()
        edged_stroke(painter, outline, colours.LIGHT, 1.5 + min(radius, 80) / 26, dashed=False)
        for tile in scene.planet.neighbours(marks.selected):
            # A name pushes its tile's chance down onto the edge, where the outline would cut it.
            if tile.name and (target := marks.targets.get(tile.hex)):
                spot = hex_shapes.centre(layout, tile.hex, radius)
                labels.paint_target(painter, tile, target, spot, radius)
        _relabel(painter, scene, marks, marks.selected, radius)
        painter.restore()
    for counter in scene.counters:
        if counter.id == marks.counter:
            army_counters.paint_chosen(painter, counter, radius)
        elif counter.tile == marks.selected:
            army_counters.paint_in_place(painter, counter, radius)


def paint_hover(painter: QPainter, scene: Scene, marks: Marks, place: Hex, radius: float) -> None:
    layout = scene.planet.layout
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pens.pen(pens.faded(colours.LIGHT, 0.85), 1.5))
    painter.setBrush(pens.faded(colours.LIGHT, 0.12))
    middle = hex_shapes.centre(layout, place, radius)
    painter.drawPolygon(hex_shapes.hexagon(layout, radius).translated(middle))
    if place in marks.targets and place in scene.planet:
        _relabel(painter, scene, marks, place, radius)
    painter.restore()


def _relabel(painter: QPainter, scene: Scene, marks: Marks, place: Hex, radius: float) -> None:
    """Draw a tile's labels again over its outline, with its chance even if that is hidden."""
    tile, middle = scene.planet[place], hex_shapes.centre(scene.planet.layout, place, radius)
    labels.paint_name(painter, tile, middle, radius)
    if cover := marks.shields.get(place):
        labels.paint_shield(painter, cover, middle, radius)
    if target := marks.targets.get(place):
        labels.paint_target(painter, tile, replace(target, hidden=False), middle, radius)
