"""Questions about sets of hexes that have no tiles yet, and so are in no `Planet`."""

import math
from collections.abc import Collection, Iterable
from functools import cache

from campaign.planet.hexes import Hex, Layout, Point


class HexGrid:
    """An endless grid, which caches each hex's neighbours and centre."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.around = cache(layout.neighbours)
        self.centre = cache(layout.centre)
        self.distance = layout.distance

    def touching(self, place: Hex, others: Collection[Hex]) -> int:
        """How many of `others` neighbour `place`."""
        return len([near for near in self.around(place) if near in others])

    def surrounding(self, places: Collection[Hex]) -> list[Hex]:
        """The hexes just outside `places`."""
        return sorted({near for place in places for near in self.around(place)}.difference(places))

    def reachable(self, start: Hex, within: Iterable[Hex]) -> set[Hex]:
        """The hexes that can be reached from `start` without leaving `within`."""
        unseen, found = set(within) - {start}, [start]
        for place in found:
            for near in self.around(place):
                if near in unseen:
                    unseen.remove(near)
                    found.append(near)
        return set(found)

    def connected(self, places: Collection[Hex]) -> bool:
        return len(self.reachable(min(places), places)) == len(places)

    def middle(self, places: Collection[Hex]) -> Point:
        xs, ys = zip(*map(self.centre, places), strict=True)
        return math.fsum(xs) / len(xs), math.fsum(ys) / len(ys)

    def distance_to_point(self, place: Hex, point: Point, aspect: float = 1) -> float:
        """How far a hex is from a point, where `aspect` across counts the same as 1 down."""
        x, y = self.centre(place)
        across, down = (x - point[0]) / aspect, y - point[1]
        return math.sqrt(across * across + down * down)

    def spread(self, places: Collection[Hex]) -> float:
        """How spread out `places` are: the sum of their squared distances from their middle."""
        middle = self.middle(places)
        spans = [self.distance_to_point(place, middle) for place in places]
        return math.fsum(span * span for span in spans)
