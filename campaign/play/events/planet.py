"""Events that change the map."""

from campaign.planet import Hex, Layout, Tile
from campaign.planet.backdrop import Backdrop, Placement
from campaign.play.events.event import Event
from campaign.play.state import State
from campaign.rules.records import Expansion


class TilesSet(Event, frozen=True, tag="tiles-set"):
    """The organiser laid, replaced or removed tiles."""

    tiles: tuple[Tile, ...] = ()
    removed: tuple[Hex, ...] = ()

    @property
    def lost(self) -> set[Hex]:
        """The hexes that it leaves with no land to fight over."""
        return {*self.removed, *(tile.hex for tile in self.tiles if tile.is_water)}

    def apply(self, state: State) -> None:
        for place in self.removed:
            state.remove(Tile, place)
        for tile in self.tiles:
            state.put(tile)


class LaidOut(Event, frozen=True, tag="laid-out"):
    layout: Layout

    def apply(self, state: State) -> None:
        state.put(state.header.but(layout=self.layout))


class BackdropSet(Event, frozen=True, tag="backdrop-set"):
    backdrop: Backdrop | None

    def apply(self, state: State) -> None:
        state.put(state.header.but(backdrop=self.backdrop))


class BackdropPlaced(Event, frozen=True, tag="backdrop-placed"):
    placement: Placement

    def apply(self, state: State) -> None:
        backdrop = state.header.backdrop
        state.put(state.header.but(backdrop=backdrop and backdrop.but(placement=self.placement)))


class TileTaken(Event, frozen=True, tag="tile-taken"):
    tile: Hex
    owner: int

    def apply(self, state: State) -> None:
        state.put(state.planet[self.tile].but(owner=self.owner))


class Expanded(Event, frozen=True, tag="expanded"):
    expansion: Expansion

    def apply(self, state: State) -> None:
        done = self.expansion
        tile = state.planet[done.tile]
        site, building = done.site or tile.site, done.building or tile.building
        state.put(tile.but(owner=done.empire, site=site, building=building))
        state.put(done)
