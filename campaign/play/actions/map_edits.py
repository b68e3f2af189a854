"""The organiser's changes to the planet: its tiles, its layout, and the picture under it."""

import math
from collections import Counter
from typing import Self

from campaign import limits, names
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.planet import Hex, Layout, Tile
from campaign.planet.backdrop import MOST_STRETCH, Backdrop, Placement
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.edit_checks import by_organiser, checked_tiles, require_tile_limit
from campaign.rules.position import Position

_MOST_NAMED = 12
"""How many tiles a line of the log names."""


class EditTiles(Action, frozen=True, tag="edit-tiles"):
    """Lay, replace or remove tiles by hand."""

    is_rerun = False  # An edit changes only what it changed at the time.

    tiles: tuple[Tile, ...] = ()
    removed: tuple[Hex, ...] = ()
    note: str = ""
    void_battles: bool = False
    """Void the open battles of tiles that are removed or flooded, instead of refusing."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        planet = position.planet
        tiles = checked_tiles(self.tiles, position.empires, position.rules)
        tiles = tuple(tile for tile in tiles if planet.get(tile.hex) != tile)
        removed = tuple(sorted(place for place in set(self.removed) if place in planet))
        if not (tiles or removed):
            raise Invalid("That leaves the map as it is.")
        require_tile_limit(len(planet) - len(removed) + sum(t.hex not in planet for t in tiles))
        edit = events.TilesSet(tiles, removed)
        lost = edit.lost
        stranded = [battle for battle in position.open_battles() if battle.tile in lost]
        if stranded and not self.void_battles:
            raise Illegal(
                *(f"{b.tile} is under attack in battle {b.id}: void that first." for b in stranded)
            )
        what = _described(position, tiles, removed)
        effects = _flood_losses(position, tiles)
        if stranded:
            effects.append(f"voids battle {names.listed(battle.id for battle in stranded)}")
        if effects:
            what += f", which {names.listed(effects)}"
        voided = [events.BattleVoided(battle.id) for battle in stranded]
        return Outcome(by_organiser(what, self.note), [*voided, edit])


class SetLayout(Action, frozen=True, tag="lay-out"):
    """Change the layout of the hexes.

    Every tile keeps its reference, but its neighbours may change.
    """

    layout: Layout

    def run(self, position: Position, roller: Roller) -> Outcome:
        if self.layout is position.planet.layout:
            raise Invalid("That leaves the map as it is.")
        title = by_organiser(f"changes the layout ({self.layout.label})")
        return Outcome(title, [events.LaidOut(self.layout)])


class SetBackdrop(Action, frozen=True, tag="set-backdrop"):
    """Put a picture under the grid, or with None take it away."""

    is_rerun = False  # Its intent is saved without the picture.

    backdrop: Backdrop | None

    def run(self, position: Position, roller: Roller) -> Outcome:
        if self.backdrop is None:
            _require_backdrop(position)
            return Outcome(by_organiser("removes the map's picture"), [events.BackdropSet(None)])
        if len(self.backdrop.picture) > limits.FILE_BYTES:
            raise Invalid(f"A picture may be {limits.FILE_BYTES // 1_000_000} MB at most.")
        _require_valid_placement(self.backdrop.placement)
        title = by_organiser("puts a picture under the map")
        return Outcome(title, [events.BackdropSet(self.backdrop)])

    def intent(self) -> Self:
        """Leave out the picture, which the event already holds."""
        return self.but(backdrop=self.backdrop and self.backdrop.but(picture=b""))


class PlaceBackdrop(Action, frozen=True, tag="place-backdrop"):
    placement: Placement

    def run(self, position: Position, roller: Roller) -> Outcome:
        if _require_backdrop(position).placement == self.placement:
            raise Invalid("That leaves the picture as it is.")
        _require_valid_placement(self.placement)
        title = by_organiser("adjusts the map's picture")
        return Outcome(title, [events.BackdropPlaced(self.placement)])


def _require_backdrop(position: Position) -> Backdrop:
    if position.header.backdrop is None:
        raise Invalid("This map has no picture.")
    return position.header.backdrop


def _require_valid_placement(placement: Placement) -> None:
    farthest = 2 * limits.COORDINATE
    within = math.hypot(placement.x, placement.y) <= farthest and 0 < placement.width <= farthest
    if not (within and 0 <= placement.opacity <= 1):
        raise Invalid("A picture needs a place on the map, a width, and an opacity up to 100%.")
    if not 1 / MOST_STRETCH <= placement.stretch <= MOST_STRETCH:
        raise Invalid(f"A picture can be stretched or squashed {MOST_STRETCH} times at most.")
    if not abs(placement.rotation) <= 180:
        raise Invalid("A picture can be turned by up to 180 degrees either way.")


def _described(position: Position, tiles: tuple[Tile, ...], removed: tuple[Hex, ...]) -> str:
    """An edit in words, with what was set wherever it is the same on every tile."""
    planet = position.planet
    edited = [tile for tile in tiles if tile.hex in planet]
    parts = []
    if added := [tile.hex for tile in tiles if tile.hex not in planet]:
        parts.append(f"adds {_tile_list(added)}")
    if removed:
        parts.append(f"removes {_tile_list(removed)}")
    if edited:
        details = []
        for field in ("owner", "terrain", "site", "building", "name", "note"):
            values = {
                getattr(tile, field)
                for tile in edited
                if getattr(tile, field) != getattr(planet[tile.hex], field)
                and not (tile.is_water and field in ("owner", "site", "building"))
            }
            if len(values) == 1 and field != "note":
                (value,) = values
                shown = position.name_of(value) if field == "owner" and value else value
                details.append(f"{field}: {shown or 'none'}")
            elif values:
                details.append(field)
        parts.append(f"edits {_tile_list([tile.hex for tile in edited])} ({', '.join(details)})")
    return names.listed(parts)


def _flood_losses(position: Position, tiles: tuple[Tile, ...]) -> list[str]:
    """Phrases for the tiles, sites and buildings that are lost where land becomes water."""
    planet = position.planet
    flooded = [planet[tile.hex] for tile in tiles if tile.is_water and tile.hex in planet]
    owners = Counter(position.name_of(tile.owner) for tile in flooded if tile.owner is not None)
    features = Counter(feature for tile in flooded for feature in tile.features)
    taken = [f"{names.counted(number, 'tile')} from {name}" for name, number in owners.items()]
    razed = [
        names.counted(number, feature, names.plural(feature))
        for feature, number in features.items()
    ]
    losses = {"takes": taken, "removes": razed}
    return [f"{verb} {names.listed(lost)}" for verb, lost in losses.items() if lost]


def _tile_list(places: list[Hex] | tuple[Hex, ...]) -> str:
    return names.listed_briefly(places, _MOST_NAMED)
