"""Moving an army by dragging its counter."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from campaign.planet import Hex
from campaign.play.actions import MoveArmy, PlaceArmy
from campaign.play.actions.sealed_orders import sealed_if_need_be
from ui.drawing.map import army_counters
from ui.views.map_counters import ShownCounter
from ui.views.map_selection import Selection
from ui.views.marching import OwnOrders
from ui.widgets.map.tool import Pointer, Tool
from ui.widgets.open_campaign import OpenCampaign

_LIFTED_AFTER = 0.3
"""How far the pointer goes, in hex radii, before a click becomes a drag."""


class CounterDrag(Tool):
    """A click chooses the army. Lifting it rolls its move, so that the tiles in reach light up.

    With Shift or Ctrl held, the organiser puts it anywhere, and no move is used.
    """

    def __init__(
        self, campaign: OpenCampaign, counter: ShownCounter, choose: Callable[[Selection], None]
    ) -> None:
        self._campaign, self._counter, self._choose = campaign, counter, choose
        self._start: Pointer | None = None
        self._lifted_to: Pointer | None = None

    def press(self, pointer: Pointer) -> None:
        self._start = pointer
        counter = self._counter
        self._choose(Selection.of_army(counter.empire.id, counter.id))

    def drag(self, pointer: Pointer) -> None:
        assert self._start
        if not self._lifted_to:
            if QLineF(self._start.point, pointer.point).length() < _LIFTED_AFTER:
                return
            army = OwnOrders.of(self._campaign.position, self._counter.empire.id).army(
                self._counter.id
            )
            if army and army.roll and not self._start.adding:
                self._campaign.do_quietly(army.roll)
        self._lifted_to = pointer

    def release(self) -> None:
        if self._lifted_to and self._lifted_to.hex != self._counter.tile:
            self._drop(self._lifted_to.hex)

    def paint(self, painter: QPainter, radius: float) -> None:
        if self._lifted_to:
            side = army_counters.side_at(radius) * 1.3
            army_counters.paint_counter(
                painter, self._counter, self._lifted_to.point * radius, side
            )

    def _drop(self, place: Hex) -> None:
        campaign, counter = self._campaign, self._counter.id
        if self._start and self._start.adding:
            campaign.do(PlaceArmy(counter, place))
        elif campaign.do(sealed_if_need_be(campaign.position, MoveArmy(counter, place))):
            self._choose(Selection.after_move(campaign.position, self._counter.empire.id))


class SealedCounterDrag(Tool):
    """A drag only offers the empire's sealed orders, since a slip must not show them to the room.

    A click is for the tile beneath the counter.
    """

    def __init__(
        self, campaign: OpenCampaign, counter: ShownCounter, choose_tile: Callable[[Hex], None]
    ) -> None:
        self._campaign, self._counter, self._choose_tile = campaign, counter, choose_tile
        self._start: Pointer | None = None
        self._lifted = False

    def press(self, pointer: Pointer) -> None:
        self._start = pointer

    def drag(self, pointer: Pointer) -> None:
        assert self._start
        self._lifted |= QLineF(self._start.point, pointer.point).length() >= _LIFTED_AFTER

    def release(self) -> None:
        if not self._lifted:
            self._choose_tile(self._counter.tile)
            return
        empire = self._counter.empire
        show = partial(
            self._campaign.map_wanted.emit, Selection.of_army(empire.id, self._counter.id)
        )
        self._campaign.warning.emit(
            [f"Moves are secret, so {empire.name} gives them under its sealed orders."],
            ("Open its sealed orders", show),
        )
