"""The base class of the tools that edit a map."""

from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from campaign.planet import Hex


class Pointer(NamedTuple):
    point: QPointF
    """The position on the map, in hex radii."""
    hex: Hex
    adding: bool = False
    """Whether Shift or Ctrl is held."""


class Tool:
    """Handles the left mouse button while it is the map view's tool."""

    def press(self, pointer: Pointer) -> None:
        """A drag begins."""

    def drag(self, pointer: Pointer) -> None:
        """The pointer has moved with the button down."""

    def release(self) -> None:
        """The drag is over, and becomes one action."""

    def cancel(self) -> None:
        """The drag is called off."""

    def paint(self, painter: QPainter, radius: float) -> None:
        """Draw whatever the tool shows above the map."""
