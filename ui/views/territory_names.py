"""Where each empire's name goes on the political map. Lengths are in hex radii."""

import math
import textwrap
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations, pairwise
from statistics import fmean
from typing import NamedTuple

from campaign.planet import Hex, Layout
from campaign.planet.hexes import Point
from campaign.rules.empire import Empire
from ui.views import hex_geometry
from ui.views.hex_geometry import Box
from ui.views.map_counters import SIDE
from ui.views.map_scene import Marks, Scene
from ui.views.text_width import bold_width

DESKTOP_PIXELS = 600
"""The size of map for which names are placed, where a map may be zoomed or printed."""

_LEAST_PIXELS = 9.5
_LEAST_SIZE = 0.4
_STEPS_UP = (1.9, 1.6, 1.35, 1.15, 1)
"""The sizes that a name is tried in, as multiples of the least."""
_LINE_HEIGHT = 1.1
_HALO = 0.15
_MOST_WORDS = 8
_SHORTENED_LETTERS = 20
_MOST_SPOTS = 60
_MARK_REACH = 0.55
_CELLS = 4
"""The hex at a point is looked up on a grid with this many cells to a radius."""


class Line(NamedTuple):
    text: str
    middle: Point


class Name(NamedTuple):
    """An empire's name, or as much of it as fits, in its box."""

    empire: Empire
    words: tuple[str, ...]
    """The text of each line."""
    size: float
    box: Box

    @property
    def lines(self) -> Iterator[Line]:
        x = (self.box.left + self.box.right) / 2
        for row, text in enumerate(self.words):
            y = self.box.top + (row + 0.5) * _LINE_HEIGHT * self.size
            yield Line(text, (x, y))


def place_names(scene: Scene, marks: Marks, pixels: float) -> tuple[Name, ...]:
    """Names that can be read when the map's longer side is that many pixels.

    None overlaps another or leaves the map's box, and each keeps clear of marks where it can.
    An empire with no room for its name gets its first words, its initials, or else nothing.
    """
    planet = scene.planet
    if not (box := hex_geometry.bounds(planet.layout, planet)):
        return ()
    held = tuple((each, frozenset(planet.territory(each.id))) for each in scene.empires.values())
    marked = frozenset(front.target for front in marks.fronts)
    radius = pixels / max(box.right - box.left, box.bottom - box.top)
    least = max(_LEAST_PIXELS / radius, _LEAST_SIZE)
    armies = tuple(_box_at(each.middle, SIDE, SIDE) for each in scene.counters)
    return _placed(planet.layout, box, held, marked, armies, frozenset(marks.changes), least)


def covers(names: Iterable[Name], middle: Point, width: float, height: float) -> bool:
    """Whether a name lies over any part of a box."""
    box = _box_at(middle, width, height)
    return any(_overlap(name.box, box) for name in names)


@lru_cache(maxsize=16)
def _placed(
    layout: Layout,
    bounds: Box,
    held: tuple[tuple[Empire, frozenset[Hex]], ...],
    marked: frozenset[Hex],
    armies: tuple[Box, ...],
    changed: frozenset[Hex],
    least: float,
) -> tuple[Name, ...]:
    owners = {place: empire.id for empire, places in held for place in places}
    side = max(2 * _MARK_REACH, 1.5 * least)
    battles = [_box_at(layout.centre(place), side, side) for place in marked]
    room = _Room(layout, bounds, owners, [*battles, *armies], least)
    # A small empire has the fewest places to choose from, so it chooses first.
    for empire, places in sorted(held, key=lambda each: (len(each[1]), each[0].id)):
        if places:
            changes = [_box_at(layout.centre(place), 1.2, 1.2) for place in places & changed]
            room.add(empire, places, changes)
    return tuple(room.names)


class _Room:
    """The map, and the names that have been put on it so far."""

    def __init__(
        self,
        layout: Layout,
        bounds: Box,
        owners: Mapping[Hex, int],
        marks: list[Box],
        least: float,
    ) -> None:
        self._layout, self._bounds, self._owners = layout, bounds, owners
        self._marks, self._least = marks, least
        self.names: list[Name] = []

    def add(self, empire: Empire, places: frozenset[Hex], changes: list[Box]) -> None:
        name = self._inside(empire, places, self._marks + changes) or self._outside(empire, places)
        if name:
            self.names.append(name)

    def _inside(self, empire: Empire, places: frozenset[Hex], avoid: list[Box]) -> Name | None:
        """The largest name that lies wholly on the empire's land."""
        for step in _STEPS_UP:
            for name in _on_own_land(self._layout, empire, places, self._least * step):
                if self._is_clear(name.box, avoid):
                    return name
        return None

    def _outside(self, empire: Empire, places: frozenset[Hex]) -> Name | None:
        """As much of the name as will fit, if it need not lie wholly on the empire's land."""
        spots = _spots(self._layout, places)
        wraps, initials = _wraps(empire.name), _wraps(empire.initials)
        shortened = textwrap.shorten(empire.name, _SHORTENED_LETTERS, placeholder="…")
        first_words = [] if shortened in (empire.name, "…") else _wraps(shortened)
        return (
            self._overhanging(empire, wraps, spots, self._marks)
            or self._overhanging(empire, first_words, spots, self._marks)
            or self._overhanging(empire, initials, spots, self._marks)
            or self._overhanging(empire, initials, spots, [])
        )

    def _overhanging(
        self, empire: Empire, wraps: list[tuple[str, ...]], spots: list[Point], avoid: list[Box]
    ) -> Name | None:
        """The smallest name may hang over free land and the sea, and very little over a rival."""
        best, best_score = None, 0.3
        for name in _tries(empire, wraps, self._least, spots):
            if self._is_clear(name.box, avoid):
                under = [self._owners.get(place) for place in _under(self._layout, name.box)]
                own, free = under.count(empire.id), under.count(None)
                score = (own - 2 * (len(under) - own - free)) / len(under)
                if score > best_score:
                    best, best_score = name, score
        return best

    def _is_clear(self, box: Box, avoid: list[Box]) -> bool:
        left, top, right, bottom = self._bounds
        within = left <= box.left and top <= box.top and box.right <= right and box.bottom <= bottom
        taken = (*avoid, *(name.box for name in self.names))
        return within and not any(_overlap(box, other) for other in taken)


@lru_cache(maxsize=1024)
def _on_own_land(
    layout: Layout, empire: Empire, places: frozenset[Hex], size: float
) -> tuple[Name, ...]:
    """Every way to set a name wholly on its land. An action leaves most empires' as they were."""

    def fits(name: Name) -> bool:
        left, top, right, bottom = name.box
        with_halo = Box(left, top - _HALO * size, right, bottom + _HALO * size)
        return places.issuperset(_under(layout, with_halo))

    return tuple(filter(fits, _tries(empire, _wraps(empire.name), size, _spots(layout, places))))


def _tries(
    empire: Empire, wraps: list[tuple[str, ...]], size: float, spots: list[Point]
) -> Iterator[Name]:
    for words in wraps:
        width = (max(map(bold_width, words)) + 0.4) * size
        for spot in spots:
            yield Name(empire, words, size, _box_at(spot, width, len(words) * _LINE_HEIGHT * size))


def _under(layout: Layout, box: Box) -> Iterator[Hex]:
    """The hexes at points that are spread across a box."""
    width, height = box.right - box.left, box.bottom - box.top
    across, down = (min(math.ceil(length / 0.7), 12) for length in (width, height))
    for column in range(across + 1):
        x = round((box.left + width * column / across) * _CELLS)
        for row in range(down + 1):
            yield _hex_at(layout, x, round((box.top + height * row / down) * _CELLS))


@lru_cache(maxsize=32_768)
def _hex_at(layout: Layout, x: int, y: int) -> Hex:
    return layout.at(x / _CELLS, y / _CELLS)


def _wraps(name: str) -> list[tuple[str, ...]]:
    """The narrowest ways to set a name on one, two and three lines."""
    words = name.split()
    if not 0 < len(words) <= _MOST_WORDS:
        return []
    wraps = []
    for breaks in range(min(len(words), 3)):
        ways = (
            tuple(" ".join(words[start:end]) for start, end in pairwise((0, *cuts, len(words))))
            for cuts in combinations(range(1, len(words)), breaks)
        )
        wraps.append(min(ways, key=lambda lines: max(map(bold_width, lines))))
    return wraps


@lru_cache(maxsize=256)
def _spots(layout: Layout, places: frozenset[Hex]) -> list[Point]:
    """The middles of a territory's tiles and of the edges between them, from its heart outwards."""
    inland = {place: places.intersection(layout.neighbours(place)) for place in places}
    most = max(map(len, inland.values()))
    deepest = [layout.centre(place) for place in sorted(places) if len(inland[place]) == most]
    mean = fmean(x for x, _ in deepest), fmean(y for _, y in deepest)
    heart = min(deepest, key=lambda point: math.dist(point, mean))
    near = sorted(places, key=lambda place: (math.dist(layout.centre(place), heart), place))
    spots = set()
    for place in near[:_MOST_SPOTS]:
        x, y = layout.centre(place)
        for other_x, other_y in map(layout.centre, (place, *inland[place])):
            spots.add(((x + other_x) / 2, (y + other_y) / 2))
    return sorted(spots, key=lambda spot: (math.dist(spot, heart), spot))[:_MOST_SPOTS]


def _box_at(middle: Point, width: float, height: float) -> Box:
    x, y = middle
    return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)


def _overlap(one: Box, other: Box) -> bool:
    across = one.left < other.right and other.left < one.right
    return across and one.top < other.bottom and other.top < one.bottom
