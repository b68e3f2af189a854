"""The emblems that an empire may show in place of its initials."""

from collections.abc import Container

from campaign.rules.empire import Empire

_PREFIX = "emblem-"
# Neighbours in this order look unalike, so new empires take them in this order.
_SYMBOLS = (
    "star", "skull", "crown", "moon", "flame", "claw", "eye", "gear",
    "anvil", "wing", "serpent", "sun", "sword", "wolf", "trident", "leaf",
    "spider", "chevrons", "axe", "gem", "bull", "key", "anchor", "hourglass",
)  # fmt: skip

NAMES = tuple(_PREFIX + symbol for symbol in _SYMBOLS)
"""Each is an icon's name, and what `Empire.emblem` holds. Campaign files keep them."""


def icon_of(empire: Empire) -> str | None:
    """An empire's icon, or None if it goes by its initials. A file may name anything at all."""
    return empire.emblem if empire.emblem in NAMES else None


def title(name: str) -> str:
    """What to call an emblem on screen."""
    return name.removeprefix(_PREFIX).capitalize() or "Initials"


def spare_emblem(used: Container[str]) -> str:
    """The first unused emblem. Once all are taken it is empty, and initials are shown."""
    return next((name for name in NAMES if name not in used), "")
