"""The toolbar above the map: finding a tile, and the overlays that can be switched on."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QWidget

from campaign.planet import Hex, Terrain
from ui.views import map_selection, tile_changes
from ui.views.map_scene import Marks
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, column, fill, grow, row
from ui.widgets.map import political_preference
from ui.widgets.map.find_tile import FindTile
from ui.widgets.map.terrain_swatch import TerrainSwatch
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Text, hint

_OVERLAYS = {
    "Political": "Each empire has a solid colour and its name, and free land is grey.",
    "Shields": "A numbered shield shows what generators take off a capture roll on that tile.",
    "Fronts": "Red and white marks each border between two empires.",
    "Changes": "A yellow ring marks each tile that has changed this turn.",
    "Legend": "What the terrains and the marks mean.",
}


class Toolbar(QFrame):
    def __init__(
        self, campaign: OpenCampaign, switched: Callable[[], object], found: Callable[[Hex], object]
    ) -> None:
        super().__init__()
        self._campaign = campaign
        self._legend_row = Refreshable(self._legend)
        self._switches = {
            name: Button(name, switched, "quiet", repeats=True, compact=True) for name in _OVERLAYS
        }
        for name, switch in self._switches.items():
            switch.setCheckable(True)
            switch.refuse(None, _OVERLAYS[name])
            switch.clicked.connect(self._legend_row.refresh)
        political = self._switches["Political"]
        political.setChecked(political_preference.is_on())
        political.setShortcut(QKeySequence("Ctrl+L"))
        political.toggled.connect(political_preference.remember)
        find = FindTile(campaign, found)
        find.setMinimumWidth(90)  # It gives way to the switches in a narrow window.
        controls = row(
            grow(find, 9),
            STRETCH,
            *self._switches.values(),
            Button("Export", campaign.export_wanted.emit, name="Export the map", compact=True),
            gap=4,
        )
        fill(self, controls, self._legend_row, gap=0, margin=(10, 6))
        campaign.changed.connect(self._legend_row.refresh)

    def added_to(self, marks: Marks) -> Marks:
        position = self._campaign.position
        return replace(
            marks,
            shields=map_selection.shield_cover(position) if self._on("Shields") else {},
            political=self._on("Political"),
            contested=self._on("Fronts"),
            changes=self._changes() if self._on("Changes") else {},
        )

    def _on(self, name: str) -> bool:
        return self._switches[name].isChecked()

    def _changes(self) -> dict[Hex, str]:
        return tile_changes.labels_this_turn(self._campaign.document.timeline)

    def _legend(self) -> QWidget | None:
        parts: list[QWidget] = []
        if self._on("Changes") and not self._changes():
            parts.append(hint("Nothing has changed on the map this turn."))
        if self._on("Legend"):
            terrains = [
                column(row(TerrainSwatch(each, 34)), Text(each.capitalize(), "small"), gap=2)
                for each in Terrain
            ]
            if not self._on("Political"):
                parts.append(row(STRETCH, *terrains, STRETCH, gap=14))
            shown = [_OVERLAYS[name] for name in _OVERLAYS if name != "Legend" and self._on(name)]
            parts.append(hint(" ".join([_GENERATORS, *shown, _ARROWS])))
        return column(*parts, margin=(4, 6)) if parts else None


_GENERATORS = "A shield marks a shield generator, which makes tiles near it harder to capture."
_ARROWS = "An arrow is an open battle; a dashed one is a Planetstrike."
