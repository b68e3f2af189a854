"""The map on which the tools work: a copy that shows a stroke until it becomes an action."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from campaign.planet import Hex, Planet, Tile
from campaign.planet.paints import FeaturePaint, OwnerPaint, Paint
from campaign.play.actions import EditTiles
from campaign.play.state import Change, changed
from ui.views import map_selection
from ui.views.map_scene import Marks, Scene, alters_scene
from ui.widgets.map.map_view import MapView
from ui.widgets.open_campaign import OpenCampaign


class EditableMap(QObject):
    selection_changed = Signal()

    def __init__(self, campaign: OpenCampaign, canvas: MapView) -> None:
        super().__init__(canvas)
        self.campaign, self._canvas = campaign, canvas
        self.planet = Planet(campaign.position.planet.values(), campaign.position.planet.layout)
        self.selection: frozenset[Hex] = frozenset()
        self.note = ""
        """Goes into the log with the next edit."""
        self._wet: set[Hex] = set()
        self._missed = ""
        """Why the paint of this stroke would not go on some hex."""
        self._mark()
        canvas.set_scene(self._scene())
        campaign.touched.connect(self._follow)
        campaign.changed.connect(self._mark)

    def select(self, places: Iterable[Hex]) -> None:
        selection = frozenset(place for place in places if place in self.planet)
        if selection != self.selection:
            self.selection = selection
            self._canvas.update()
            self.selection_changed.emit()

    def daub(self, places: Iterable[Hex], paint: Paint) -> None:
        """Show paint on some hexes. Nothing is saved until `commit`."""
        found = {place: self.planet.get(place) for place in places}
        for place, tile in found.items():
            self._missed = self._missed or _why_not(paint, place, tile)
        self._show({place: paint.applied(place, tile) for place, tile in found.items()})

    def commit(self) -> None:
        """Make all that has been daubed one action."""
        wet = sorted(self._wet)
        tiles = tuple(self.planet[place] for place in wet if place in self.planet)
        removed = tuple(place for place in wet if place not in self.planet)
        missed = self._missed
        self.wipe()
        if wet:
            self.save(tiles, removed)
        elif missed:
            self.campaign.offered.emit([missed], None)

    def wipe(self) -> None:
        self._show({place: self.campaign.position.planet.get(place) for place in self._wet})
        self._wet.clear()
        self._missed = ""

    def save(self, tiles: tuple[Tile, ...], removed: tuple[Hex, ...] = ()) -> None:
        """Edit the campaign's map. Where that would strand open battles, offer to void them."""
        position = self.campaign.position
        edit = EditTiles(tiles, removed, self.note)
        anyway = edit.but(void_battles=True)
        if (refusal := edit.refusal(position)) and not anyway.refusal(position):
            offer = ("Void and go ahead", lambda: self.campaign.do(anyway))
            self.campaign.offered.emit(refusal.splitlines(), offer)
        elif any(self._washes_away(tile) for tile in tiles):
            self.campaign.do(edit)
        else:
            self.campaign.do_quietly(edit)

    def _washes_away(self, tile: Tile) -> bool:
        old = self.campaign.position.planet.get(tile.hex)
        return bool(tile.is_water and old and (old.owner is not None or old.features))

    def _mark(self) -> None:
        fronts = map_selection.open_fronts(self.campaign.position)
        self._canvas.set_marks(Marks(fronts=fronts, grid=True))

    def _show(self, tiles: dict[Hex, Tile | None]) -> None:
        new = {place: tile for place, tile in tiles.items() if self.planet.get(place) != tile}
        for place, tile in new.items():
            self.planet.put(place, tile)
        self._wet.update(new)
        if new:
            self._canvas.tiles_changed(new)

    def _follow(self, changes: list[Change]) -> None:
        self._wet |= changed(changes, Tile)
        self.wipe()
        if alters_scene(changes, self.campaign.position):
            self.planet.lay_out(self.campaign.position.planet.layout)
            self._canvas.update_scene(self._scene())
        self.select(self.selection)

    def _scene(self) -> Scene:
        position = self.campaign.position
        return Scene(self.planet, position.empires, position.header.backdrop)


def _why_not(paint: Paint, place: Hex, tile: Tile | None) -> str:
    if not isinstance(paint, OwnerPaint | FeaturePaint):
        return ""
    if tile is None:
        return f"There is no tile at {place}. Paint a terrain there first."
    if tile.is_water:
        return f"{place} is water, which is never owned or built on. Paint land there first."
    return ""
