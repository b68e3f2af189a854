"""Players choose their starting tiles in snake order: 1, 2, 3, 3, 2, 1, 1, 2..."""

from collections.abc import Iterable, Sequence
from random import Random

from campaign import names
from campaign.errors import Illegal, Invalid
from campaign.planet.generation.options import tuning
from campaign.planet.graph import Planet
from campaign.planet.hexes import Hex, Layout
from campaign.planet.tile import Tile
from campaign.rules.effects import EffectKind
from campaign.rules.fairness import gaps, lacking
from campaign.rules.place_kinds import PlaceKinds

_SAFE_DISTANCE = 4
"""An automatic first pick counts a rival as out of the way at this distance."""
_LOOKAHEAD_STEPS = 3
"""How many steps beyond a tile an automatic pick looks for what the empire lacks."""
_SCORES = {
    EffectKind.LAUNCH: 16,
    EffectKind.POWER: 10,
    EffectKind.MANUFACTORUM: 10,
    EffectKind.SHIELD: 5,
    EffectKind.TRAINING: 5,
}
_ROUTE_SCORE = 24
"""The bonus for a tile on the empire's route to a spaceport, and the penalty on a rival's."""
_MOST_SCORED = 60
_MOST_TRIALS = 20
_TRIAL_PICKS = 500
"""Finishing a draft is tried several ways, within about this many picks in all."""


class Draft:
    """A draft on any map, whose owners are cleared. `planet` shows the picks as they are made."""

    def __init__(
        self,
        tiles: Iterable[Tile],
        layout: Layout,
        kinds: PlaceKinds,
        empires: Sequence[int],
        picks_each: int | None = None,
    ) -> None:
        self.planet = Planet((tile.but(owner=None) for tile in tiles), layout)
        self._kinds = kinds
        self._empires = tuple(empires)
        self._picks: list[Hex] = []
        land = [tile for tile in self.planet.values() if not tile.is_water]
        self._free = {tile.hex for tile in land if not kinds.has(tile, EffectKind.FORTRESS)}
        self._essentials = {
            place: _SCORES.keys() & {each.effect.effect for each in kinds.on(self.planet[place])}
            for place in self._free
        }
        if not empires or len(set(empires)) < len(empires):
            raise Invalid("A draft needs at least one empire, and each only once.")
        most = len(self._free) // len(empires)
        if picks_each is None:
            picks_each = max(1, min(most, tuning().held_of(len(land) // len(empires))))
        if picks_each < 1:
            raise Invalid("Each empire needs at least one pick.")
        if picks_each > most:
            raise Invalid(
                f"The draft needs {picks_each * len(empires):,} tiles, {picks_each:,} for each "
                f"empire, but the map has {len(self._free):,} besides water and hive cities."
            )
        self.picks_each = picks_each

    @property
    def begun(self) -> bool:
        return bool(self._picks)

    @property
    def picks_left(self) -> int:
        """For all the empires together."""
        return self.picks_each * len(self._empires) - len(self._picks)

    @property
    def current(self) -> int | None:
        """Whose pick it is, or None once the draft is over."""
        return self._picker(len(self._picks)) if self.picks_left else None

    def upcoming(self, n: int) -> list[int]:
        """Who makes the next `n` picks, beginning with the current one."""
        return [self._picker(len(self._picks) + ahead) for ahead in range(min(n, self.picks_left))]

    def options(self) -> list[Hex]:
        """Free land beside the empire's own or, if there is none, anywhere. Never a fortress."""
        if self.current is None:
            return []
        beside = [tile.hex for tile in self.planet.frontier(self.current) if tile.hex in self._free]
        return beside or sorted(self._free)

    def pick(self, place: Hex) -> None:
        empire = self._whose_pick()
        if place not in self.planet:
            raise Illegal(f"There is no tile at {place}.")
        tile = self.planet[place]
        if tile.is_water:
            raise Illegal(f"{tile.title} is water, which is never owned.")
        for effect, source, *_ in self._kinds.on(tile):
            if effect.effect is EffectKind.FORTRESS:
                raise Illegal(f"{tile.title} is {names.a(source)}, which must be won in battle.")
        if tile.owner is not None:
            raise Illegal(f"{tile.title} has already been picked.")
        if place not in self.options():
            raise Illegal(
                f"{tile.title} is not beside this empire, and there is free land that is."
            )
        self.planet.put(place, tile.but(owner=empire))
        self._free.remove(place)
        self._picks.append(place)

    def undo(self) -> Hex | None:
        """Take back the last pick, and say where it was."""
        if not self._picks:
            return None
        place = self._picks.pop()
        self.planet.put(place, self.planet[place].but(owner=None))
        self._free.add(place)
        return place

    def pick_for_them(self, rng: Random) -> Hex:
        """Make the current pick as a sensible player would, and say where."""
        empire = self._whose_pick()
        options = self.options()
        if len(options) > _MOST_SCORED:
            sites = [each for each in options if self.planet[each].site]
            options = sites + rng.sample(options, _MOST_SCORED)
        score = self._score if self.planet.borders(options[0], empire) else self._score_as_start
        ways = self._routes_to_spaceports()
        wanted = ways.pop(empire, None)
        if wanted is None:
            wanted = self._free_ports() if self._needs_port(empire) else []
        spared = {each for way in ways.values() for each in way}
        bonus = dict.fromkeys(wanted, _ROUTE_SCORE) | dict.fromkeys(spared, -_ROUTE_SCORE)
        place = max(
            options, key=lambda each: score(each, empire) + bonus.get(each, 0) + rng.random()
        )
        self.pick(place)
        return place

    def finish(self, rng: Random) -> None:
        """Make all the remaining picks, in the fairest of several ways that are tried."""
        made, trials = len(self._picks), []
        for _ in range(max(1, min(_MOST_TRIALS, _TRIAL_PICKS // max(1, self.picks_left)))):
            picks = [self.pick_for_them(rng) for _ in range(self.picks_left)]
            missing = gaps(self.planet, self._kinds, self._empires).values()
            unfairness = sum(sum(_SCORES[each] for each in lacks) ** 2 for lacks in missing)
            if not unfairness:
                return
            trials.append((unfairness, picks))
            while len(self._picks) > made:
                self.undo()
        for place in min(trials)[1]:
            self.pick(place)

    def tiles(self) -> tuple[Tile, ...]:
        return tuple(self.planet.values())

    def _picker(self, pick: int) -> int:
        lap, seat = divmod(pick, len(self._empires))
        return self._empires[-1 - seat if lap % 2 else seat]

    def _whose_pick(self) -> int:
        if self.current is None:
            raise Illegal("The draft is over.")
        return self.current

    def _free_ports(self) -> list[Hex]:
        return [place for place in self._free if EffectKind.LAUNCH in self._essentials[place]]

    def _needs_port(self, empire: int) -> bool:
        ports = self._kinds.with_effect(EffectKind.LAUNCH)
        return not any(self.planet.count(empire, port) for port in ports)

    def _routes_to_spaceports(self) -> dict[int, list[Hex]]:
        """A free spaceport for each empire that has land but no port, and the way there."""
        planet, layout, ports = self.planet, self.planet.layout, self._free_ports()
        routes = sorted(
            (layout.distance(place, port), seeker, place, port)
            for seeker in self._empires
            if self._needs_port(seeker)
            for place in planet.territory(seeker)
            for port in ports
        )
        ways: dict[int, list[Hex]] = {}
        for _, seeker, place, port in routes:
            if seeker not in ways and port in ports:
                way = [each for each in layout.line(place, port) if each != place]
                if self._free.issuperset(way):
                    ways[seeker] = way
                    ports.remove(port)
        return ways

    def _score(self, place: Hex, empire: int) -> float:
        """A tile scores for what the empire lacks, on it or nearby, and loses for a duplicate."""
        lacks, here = set(lacking(self.planet, self._kinds, empire)), self._essentials[place]
        score = sum(_SCORES[each] * (1 if each in lacks else -0.5) for each in here)
        picks_after = self.picks_each - len(self.planet.territory(empire)) - 1
        score += self._score_nearby(
            place, lacks.difference(here), min(_LOOKAHEAD_STEPS, picks_after)
        )
        return score + sum(near.owner == empire for near in self.planet.neighbours(place)) / 2

    def _score_nearby(self, place: Hex, lacks: set[EffectKind], steps: int) -> float:
        """The score for lacking features within `steps` over free land, halved at each step."""
        lacks = lacks.difference(lacking(self.planet, self._kinds, None))
        score, seen, ring = 0.0, {place}, {place}
        for step in range(1, steps + 1 if lacks else 0):
            ring = (self.planet.beside(ring) & self._free) - seen
            seen |= ring
            found = lacks & {effect for each in ring for effect in self._essentials[each]}
            score += sum(_SCORES[each] for each in found) / 2**step
            lacks = lacks - found
        return score

    def _score_as_start(self, place: Hex, empire: int) -> float:
        """The score of a tile that is apart from the empire, which needs room to grow."""
        layout = self.planet.layout
        room = len(self.planet.beside([place]) & self._free)
        founders = self._picks[: len(self._empires)]
        gap = min([_SAFE_DISTANCE, *(layout.distance(place, each) for each in founders)])
        return self._score(place, empire) + room / 2 + gap
