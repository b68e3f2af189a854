"""A newcomer's page: who they are, and the tiles that they start with."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from campaign import names
from campaign.planet import Hex, Planet
from campaign.play.actions import Join
from campaign.rules import late_joiners
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.screens.people.empire_fields import details
from ui.views import wording
from ui.views.colours import spare_colour
from ui.views.emblems import spare_emblem
from ui.views.map_scene import Marks, Scene
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.colour_and_emblem import colour_and_emblem
from ui.widgets.layouts import STRETCH, column, fill, grow, row, section, wide
from ui.widgets.map.tile_picker import TilePicker
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.side_panel import framed
from ui.widgets.text import Prose, Text, complaint, hint


class JoinPage(QWidget):
    """`done` is given the new empire's id, or None if nobody joined after all."""

    def __init__(self, campaign: OpenCampaign, done: Callable[[int | None], object]) -> None:
        super().__init__()
        position = campaign.position
        self._campaign, self._done = campaign, done
        self._empire = _stranger(position)
        self._tiles: set[Hex] = set()
        self._canvas = TilePicker()
        self._canvas.describe = lambda place: wording.tile_facts(position, position.planet[place])
        self._canvas.chosen.connect(self._look_at)
        self._canvas.picked.connect(self._toggle)
        self._form = Refreshable(self._build_form)
        self._gift, self._problem = Prose(), complaint()
        share = late_joiners.fair_share(position)
        self._size = fields.Number("Tiles to suggest", share, 1, max(share, 60))
        self._size.valueChanged.connect(self._suggest)
        tools = row(
            Button("Suggest a fair spot", self._suggest, icon="flag"),
            Text("of", tone="muted"),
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
        panel = framed(
            "A new player",
            f"They join in turn {position.turn}, and can fight at once.",
            self._form,
            section(
                "Starting tiles", self._gift, hint("Click a tile to give it, or to take it back.")
            ),
            foot=column(self._problem, buttons),
        )
        left = wide(column(panel, surface="panel"), 550)
        fill(self, left, grow(column(tools, grow(self._canvas), gap=0)), across=True, gap=0)
        self._canvas.set_scene(Scene.of(position))
        self._suggest()

    def begin(self) -> None:
        """Put the keyboard in the first field."""
        self._form.findChildren(QLineEdit)[0].setFocus()

    def refresh(self) -> None:
        """Draw the map as it would be. The campaign may have moved on since the page opened."""
        position = self._campaign.position
        self._empire = self._empire.but(id=position.empires.next_id)
        self._tiles &= set(position.planet)
        given = [position.planet[place] for place in sorted(self._tiles)]
        planet = Planet(position.planet.values(), position.planet.layout)
        for tile in given:
            planet.put(tile.hex, tile.but(owner=self._empire.id))
        empires = {**position.empires, self._empire.id: self._named()}
        self._canvas.update_scene(Scene(planet, empires, position.header.backdrop))
        was = {
            tile.hex: f"Was {empires[tile.owner].initials}" if tile.owner else "New"
            for tile in given
        }
        self._canvas.set_marks(Marks(self._canvas.marks.selected, self._empire.id, changes=was))
        sources = [
            f"{number} from {position.name_of(owner)}" if owner else f"{number} unowned"
            for owner, number in Counter(tile.owner for tile in given).most_common()
        ]
        gift = f"{names.counted(len(given), 'tile')}: {names.listed(sources)}."
        self._gift.say(gift if given else "None. An empire with no tiles attacks at long range.")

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

    def _look_at(self, place: Hex | None) -> None:
        self._canvas.set_marks(replace(self._canvas.marks, selected=place))

    def _toggle(self, place: Hex) -> None:
        if not self._campaign.position.planet[place].is_water:
            self._give(self._tiles ^ {place})

    def _give(self, places: Iterable[Hex]) -> None:
        self._tiles = set(places)
        self.refresh()

    def _join(self) -> None:
        empire = self._empire.but(name=self._empire.name or self._empire.player)
        join = Join(empire, tuple(sorted(self._tiles)))
        if refusal := join.refusal(self._campaign.position):
            self._problem.say(refusal)
            self.begin()
        elif self._campaign.do(join):
            self._done(empire.id)


def _stranger(position: Position) -> Empire:
    """A nameless empire, with a colour and an emblem that nobody has."""
    others = position.empires.values()
    colour = spare_colour({each.colour for each in others})
    emblem = spare_emblem({each.emblem for each in others})
    return Empire(position.empires.next_id, "", position.rules.fallback.name, colour, emblem=emblem)
