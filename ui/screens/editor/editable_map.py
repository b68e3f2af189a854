"""The copy of the map on which the tools work. It previews a stroke until that is saved."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from campaign.planet import Hex, Planet, Tile, paint_checks
from campaign.planet.paints import Paint
from campaign.play.actions import EditTiles
from campaign.play.state import Change, changed
from ui.views import map_selection
from ui.views.map_scene import Marks, Scene, alters_scene
from ui.widgets.map.map_view import MapView
from ui.widgets.open_campaign import OpenCampaign


class EditableMap(QObject):
    selection_changed = Signal()

    def __init__(self, campaign: OpenCampaign, map_view: MapView) -> None:
        super().__init__(map_view)
        self.campaign, self._map_view = campaign, map_view
        self.planet = Planet(campaign.position.planet.values(), campaign.position.planet.layout)
        self.selection: frozenset[Hex] = frozenset()
        self.note = ""
        """This goes into the log with the next edit."""
        self._previewed: set[Hex] = set()
        self._paint_refusal: str | None = None
        """Why the paint of this stroke would not go on some hex."""
        self._show_fronts()
        map_view.set_scene(self._scene())
        campaign.touched.connect(self._follow)
        campaign.changed.connect(self._show_fronts)

    def select(self, places: Iterable[Hex]) -> None:
        selection = frozenset(place for place in places if place in self.planet)
        if selection != self.selection:
            self.selection = selection
            self._map_view.update()
            self.selection_changed.emit()

    def preview(self, places: Iterable[Hex], paint: Paint) -> None:
        """Show paint on some hexes. Nothing is saved until `commit`."""
        found = {place: self.planet.get(place) for place in places}
        for place, tile in found.items():
            self._paint_refusal = self._paint_refusal or paint_checks.refusal(paint, place, tile)
        self._show({place: paint.applied(place, tile) for place, tile in found.items()})

    def commit(self) -> None:
        """Save all that has been previewed, as one action."""
        places = sorted(self._previewed)
        tiles = tuple(self.planet[place] for place in places if place in self.planet)
        removed = tuple(place for place in places if place not in self.planet)
        refusal = self._paint_refusal
        self.discard()
        if places:
            self.save(tiles, removed)
        elif refusal:
            self.campaign.warning.emit([refusal], None)

    def discard(self) -> None:
        """Drop the preview, and show the campaign's own tiles again."""
        self._show({place: self.campaign.position.planet.get(place) for place in self._previewed})
        self._previewed.clear()
        self._paint_refusal = None

    def save(self, tiles: tuple[Tile, ...], removed: tuple[Hex, ...] = ()) -> None:
        """Edit the campaign's map. If open battles stand in the way, offer to void them."""
        position = self.campaign.position
        edit = EditTiles(tiles, removed, self.note)
        anyway = edit.but(void_battles=True)
        if (refusal := edit.refusal(position)) and not anyway.refusal(position):
            offer = ("Void and go ahead", lambda: self.campaign.do(anyway))
            self.campaign.warning.emit(refusal.splitlines(), offer)
        elif any(paint_checks.floods_holdings(position.planet.get(new.hex), new) for new in tiles):
            self.campaign.do(edit)
        else:
            self.campaign.do_quietly(edit)

    def _show_fronts(self) -> None:
        fronts = map_selection.open_fronts(self.campaign.position)
        self._map_view.set_marks(Marks(fronts=fronts, grid=True))

    def _show(self, tiles: dict[Hex, Tile | None]) -> None:
        new = {place: tile for place, tile in tiles.items() if self.planet.get(place) != tile}
        for place, tile in new.items():
            self.planet.put(place, tile)
        self._previewed.update(new)
        if new:
            self._map_view.tiles_changed(new)

    def _follow(self, changes: list[Change]) -> None:
        self._previewed |= changed(changes, Tile)
        self.discard()
        if alters_scene(changes, self.campaign.position):
            self.planet.lay_out(self.campaign.position.planet.layout)
            self._map_view.update_scene(self._scene())
        self.select(self.selection)

    def _scene(self) -> Scene:
        return replace(Scene.of(self.campaign.position), planet=self.planet)
