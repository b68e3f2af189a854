"""A photo or picture that lies under the grid."""

from campaign.value import Value

MOST_STRETCH = 10


class Placement(Value, frozen=True):
    """A picture's centre and width, in hex radii, and its opacity."""

    x: float
    y: float
    width: float
    opacity: float
    stretch: float = 1.0
    """Its height, divided by the height that would keep its proportions."""
    rotation: float = 0.0
    """In degrees clockwise, about its middle."""


class Backdrop(Value, frozen=True):
    picture: bytes
    """A JPEG or a PNG."""
    placement: Placement
