"""What a map shows: the planet itself, and the marks that come and go above it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from campaign import names
from campaign.planet import Hex, Planet, Tile
from campaign.planet.backdrop import Backdrop
from campaign.play.state import Change
from campaign.rules.counter_records import ArmyCounter
from campaign.rules.empire import Empire
from campaign.rules.place_kinds import PlaceKinds
from campaign.rules.position import Position
from campaign.rules.records import Header
from campaign.rules.ruleset import Ruleset
from ui.views.map_counters import ShownCounter, shown_counters


@dataclass(frozen=True)
class Scene:
    """A planet and its empires. Both may be live: drawing only reads them."""

    planet: Planet
    empires: Mapping[int, Empire]
    backdrop: Backdrop | None = None
    kinds: PlaceKinds = field(default_factory=lambda: Ruleset.standard().place_kinds)
    counters: tuple[ShownCounter, ...] = ()

    @classmethod
    def of(cls, position: Position) -> Self:
        kinds = position.rules.place_kinds
        return cls(
            position.planet,
            position.empires,
            position.header.backdrop,
            kinds,
            shown_counters(position),
        )

    @property
    def key(self) -> tuple[tuple[str, str], ...]:
        """The icon and the name of each kind of place, and of any counters, for a legend."""
        places = ((self.kinds.icon(each), names.capitalised(each)) for each in self.kinds.names)
        return (*places, ("army-counter", "Army")) if self.counters else tuple(places)

    def icons(self, tile: Tile) -> list[str]:
        """Those of a tile's site and its building."""
        return [self.kinds.icon(name) for name in tile.features]

    def owner(self, tile: Tile) -> Empire | None:
        return None if tile.owner is None else self.empires.get(tile.owner)


def alters_scene(changes: Sequence[Change], now: Position) -> bool:
    """Whether the whole map must be drawn again. A new turn changes only halted armies."""

    def looks(header: Header) -> object:
        settings = header.rules.settings
        armies = settings.marching and (settings.armies_per_empire, header.turn)
        return header.layout, header.backdrop, header.rules.places, armies

    return any(
        kind in (Empire, ArmyCounter)
        or (isinstance(old, Header) and looks(old) != looks(now.header))
        for kind, _, old in changes
    )


class Reach(Enum):
    """How an empire's ground forces get to a target."""

    NEAR = auto()
    """It is on their border."""
    FAR = auto()
    """By a long-range attack."""
    NONE = auto()
    """They cannot: only a Planetstrike reaches it."""


@dataclass(frozen=True)
class Target:
    """A tile that the chosen empire may attack or claim."""

    label: str
    """A word or a chance, such as "Claim" or "92%". It may be empty."""
    reach: Reach
    strike: bool = False
    """Whether a Planetstrike may land on it."""
    hidden: bool = False
    """Whether the label shows only while the tile is selected or under the mouse."""


@dataclass(frozen=True)
class Front:
    """A battle that is open or planned."""

    origin: Hex | None
    target: Hex
    colour: str
    label: str = ""
    strike: bool = False


@dataclass(frozen=True)
class Marks:
    """Everything that is drawn above the map."""

    selected: Hex | None = None
    empire: int | None = None
    """The chosen empire, whose territory is emphasised."""
    targets: Mapping[Hex, Target] = field(default_factory=dict)
    fronts: tuple[Front, ...] = ()
    shields: Mapping[Hex, str] = field(default_factory=dict)
    """The tiles under shield cover, each with its number, such as "−4"."""
    contested: bool = False
    """Whether to pick out the borders between empires."""
    changes: Mapping[Hex, str] = field(default_factory=dict)
    """The tiles that have changed lately, each with a word for how."""
    grid: bool = False
    """Whether to outline the hexes that hold no tile."""
    political: bool = False
    """Whether to show solid empire colours and their names, in place of the terrain."""
    counter: int | None = None
    """The army that is being moved."""

    @property
    def on_tiles(self) -> "Marks":
        """Those that are drawn with the tiles, and not afresh for each frame."""
        return replace(self, selected=None, counter=None)


NO_MARKS = Marks()
POLITICAL = Marks(political=True)
