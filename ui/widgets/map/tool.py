"""What the canvas asks of an editing tool."""

from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from campaign.planet import Hex


class Pointer(NamedTuple):
    spot: QPointF
    """In hex radii."""
    hex: Hex
    adding: bool = False
    """Whether Shift or Ctrl is held."""


class Tool:
    """A small state machine that has the left mouse button."""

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
