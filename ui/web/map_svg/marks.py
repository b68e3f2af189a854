"""What an SVG map shows above its tiles: rings, names, arrows, armies and battles."""

import math
from collections.abc import Collection

from campaign.planet import Hex, Layout
from ui.views import (
    colours,
    map_counters,
    political_colours,
)
from ui.views.colours import DARK, LIGHT
from ui.views.map_counters import ShownCounter
from ui.views.map_scene import Front, Marks, Scene
from ui.views.territory_names import Name
from ui.views.text_width import bold_width
from ui.web.map_svg.shapes import RADIUS, Shapes, escaped, units

_BASELINE = 0.36
"""How far below the middle of a line its letters stand, as a share of their size."""


def rings(shapes: Shapes, scene: Scene, marks: Marks, lit: Collection[Hex]) -> str:
    """A broken ring marks a change and a whole one a lit tile, so they differ in grey too."""

    def ring(size: float, colour: str, width: float, more: str = "") -> str:
        edge = shapes.hexagon(f'fill="none" stroke="{DARK}" stroke-width="{width + 3}"', size)
        line = f'fill="none" stroke="{colour}" stroke-width="{width}" {more}'
        return edge + shapes.hexagon(line, size)

    selected = [marks.selected] if marks.selected else []
    return "".join(
        shapes.use(drawing, place)
        for places, drawing in (
            (marks.changes, ring(0.9, political_colours.CHANGED, 2.5, 'stroke-dasharray="6 3"')),
            (lit, ring(0.9, LIGHT, 3.5, 'class="map-lit"')),
            (selected, ring(1, LIGHT, 7)),
        )
        for place in sorted(places)
        if place in scene.planet
    )


def change_labels(scene: Scene, marks: Marks) -> str:
    labels = []
    for place, word in marks.changes.items():
        if word and place in scene.planet:
            x, y = map(units, scene.planet.layout.centre(place))
            half = round(bold_width(word) * 4.5) + 4
            labels.append(
                f'<rect x="{x - half}" y="{y - 9}" width="{2 * half}" height="14" rx="7" '
                f'fill="{DARK}"/><text x="{x}" y="{y + 1}">{escaped(word)}</text>'
            )
    return f'<g font-size="9" fill="{political_colours.CHANGED}">{"".join(labels)}</g>'


def empire_name(name: Name) -> str:
    colour, size = political_colours.territory(name.empire), name.size * RADIUS
    lines = "".join(
        f'<text x="{units(x)}" y="{units(y + _BASELINE * name.size)}">{escaped(text)}</text>'
        for text, (x, y) in name.lines
    )
    return (
        f'<g font-size="{size:.0f}" fill="{colours.legible_on(colour)}" stroke="{colour}" '
        f'stroke-width="{size * 0.4:.0f}" paint-order="stroke">{lines}</g>'
    )


def arrow(layout: Layout, front: Front) -> str:
    if front.origin is None or front.origin == front.target:
        return ""
    start, end = layout.centre(front.origin), layout.centre(front.target)
    length = units(math.dist(start, end))
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    dashes = ' stroke-dasharray="10 7"' if front.strike else ""
    shaft = f'<path d="M4 0H{length - 28}"{dashes}'
    return (
        f'<g transform="translate({units(start[0])} {units(start[1])})rotate({angle:.0f})" '
        f'stroke="{DARK}">{shaft} stroke-width="9"/>{shaft} stroke="{LIGHT}" stroke-width="5"/>'
        f'<path d="M{length - 13} 0l-19-11v22z" fill="{LIGHT}" stroke-width="2"/></g>'
    )


def army_counter(shapes: Shapes, counter: ShownCounter, scale: float) -> str:
    """An army's counter, as the window draws it. On a large map it grows, as a battle does."""
    colour = colours.checked(counter.colour)
    ink, (x, y) = colours.legible_on(colour), map(units, counter.middle)
    box = '<rect x="-17" y="-17" width="34" height="34" rx="6"'
    pips = "".join(f'<circle cx="{across * 40:.0f}" cy="10" r="3"/>' for across in counter.pips)
    return (
        f'<g class="map-army" transform="translate({x} {y})'
        f'scale({scale * map_counters.SIDE * RADIUS / 40:.2f})" fill="{ink}">'
        f'{box} stroke="{DARK}" stroke-width="8"/>'
        f'{box} fill="{colour}" stroke="{LIGHT}" stroke-width="3"/>'
        f'<g transform="translate(0 -2)">{shapes.emblem(counter.empire, ink)}</g>{pips}</g>'
    )


def battle(shapes: Shapes, front: Front, scale: float) -> str:
    """A disc in the attacker's colour. On a large map it grows, so that it can be found."""
    colour = colours.checked(front.colour)
    ink = colours.legible_on(colour)
    if front.label:
        size = min(18, round(22 / max(bold_width(front.label), 1)))
        sign = f'<text y="{size * _BASELINE:.0f}" font-size="{size}">{escaped(front.label)}</text>'
    else:
        sign = shapes.icon("planetstrike" if front.strike else "attack", ink, 16)
    x, y = map(units, shapes.layout.centre(front.target))
    return (
        f'<g transform="translate({x} {y})scale({scale:.2f})" fill="{ink}">'
        f'<circle r="15" fill="{DARK}"/>'
        f'<circle r="12.5" fill="{colour}" stroke="{LIGHT}" stroke-width="2"/>{sign}</g>'
    )
