"""The page for adding a player: who they are, and the tiles that they start with."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from campaign import names
from campaign.planet import Hex
from campaign.play.actions import Join
from campaign.play.founders import founders_share
from campaign.rules import late_joiners
from campaign.rules.empire import Empire
from ui.screens.people.empire_fields import details
from ui.views import map_selection
from ui.views.map_scene import Marks, Scene
from ui.views.newcomer import JoinPreview, blank_empire
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.colour_and_emblem import colour_and_emblem
from ui.widgets.layouts import STRETCH, column, fill, grow, row, section, wide
from ui.widgets.map.tile_picker import TilePicker
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.side_panel import side_panel
from ui.widgets.text import Prose, Text, error_line, hint


class JoinPage(QWidget):
    """`done` is given the new empire's id, or None if nobody joined after all."""

    def __init__(self, campaign: OpenCampaign, done: Callable[[int | None], object]) -> None:
        super().__init__()
        position = campaign.position
        self._campaign, self._done = campaign, done
        self._empire = blank_empire(position)
        self._tiles: set[Hex] = set()
        self._map_view = TilePicker()
        self._map_view.describe = lambda place: map_selection.tile_facts(
            position, position.planet[place]
        )
        self._map_view.chosen.connect(self._select)
        self._map_view.picked.connect(self._toggle)
        self._form = Refreshable(self._build_form)
        self._summary, self._problem = Prose(), error_line()
        self._share = founders_share(campaign.document.timeline)
        self._building = fields.check_box(
            "Give them the buildings that the founders started with", True, lambda _: self.refresh()
        )
        share = self._share.tiles
        self._size = fields.Number("Tiles to suggest", share, 1, max(share, 60))
        self._size.valueChanged.connect(self._suggest)
        tools = row(
            Button("Suggest a fair spot", self._suggest, icon="flag"),
            Text("of up to", tone="muted"),
            wide(self._size, 70),
            Text("tiles", tone="muted"),
            STRETCH,
            Button("Clear", lambda: self._give(()), name="Clear the tiles"),
            margin=(12, 8),
        )
        buttons = row(
            grow(Button("Join the campaign", self._join, "primary")),
            Button("Cancel", lambda: done(None)),
            gap=6,
        )
        panel = side_panel(
            "A new player",
            f"They join in turn {position.turn}, and can fight at once.",
            self._form,
            section(
                "Starting tiles",
                self._summary,
                self._building,
                hint("Click a tile to give it, or to take it back."),
            ),
            foot=column(self._problem, buttons),
        )
        left = wide(column(panel, surface="panel"), 550)
        fill(self, left, grow(column(tools, grow(self._map_view), gap=0)), across=True, gap=0)
        self._map_view.set_scene(Scene.of(position))
        self._suggest()

    def begin(self) -> None:
        """Put the keyboard focus in the first field."""
        self._form.findChildren(QLineEdit)[0].setFocus()

    def refresh(self) -> None:
        """Draw the map as it would be. The campaign may have moved on since the page opened."""
        position = self._campaign.position
        self._empire = self._empire.but(id=position.empires.next_id)
        self._tiles &= set(position.planet)
        preview = JoinPreview.of(position, self._action(self._named()))
        self._map_view.update_scene(preview.scene)
        selected = self._map_view.marks.selected
        self._map_view.set_marks(Marks(selected, self._empire.id, changes=preview.labels))
        self._summary.say(f"{preview.sentence} {preview.new_features}".strip())

    def _action(self, empire: Empire) -> Join:
        tiles = tuple(sorted(self._tiles))
        if not self._building.isChecked():
            return Join(empire, tiles)
        features = late_joiners.missing_features(self._campaign.position, tiles, self._share)
        return Join(empire, tiles, *features)

    def _named(self) -> Empire:
        return self._empire.but(name=self._empire.name or self._empire.player or "Newcomer")

    def _build_form(self) -> QWidget:
        return column(
            details(self._campaign.position, self._empire, self._amend),
            colour_and_emblem(
                self._named(), lambda colour, emblem: self._amend(colour=colour, emblem=emblem)
            ),
        )

    def _amend(self, **changes: str) -> None:
        self._empire = self._empire.but(**{key: names.tidy(new) for key, new in changes.items()})
        self._problem.say("")
        self._form.refresh()
        self.refresh()

    def _suggest(self) -> None:
        self._give(late_joiners.suggested_spot(self._campaign.position, self._size.value()))

    def _select(self, place: Hex | None) -> None:
        self._map_view.set_marks(replace(self._map_view.marks, selected=place))

    def _toggle(self, place: Hex) -> None:
        if not self._campaign.position.planet[place].is_water:
            self._give(self._tiles ^ {place})

    def _give(self, places: Iterable[Hex]) -> None:
        self._tiles = set(places)
        self.refresh()

    def _join(self) -> None:
        empire = self._empire.but(name=self._empire.name or self._empire.player)
        join = self._action(empire)
        if refusal := join.refusal(self._campaign.position):
            self._problem.say(refusal)
            self.begin()
        elif self._campaign.do(join):
            self._done(empire.id)
