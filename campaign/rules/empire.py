"""An empire, and the colours that tell empires apart."""

import colorsys
import re

from campaign import names
from campaign.value import Value

# The first six are far apart for the common kinds of colour blindness, and all are light enough
# to carry dark lettering.
_PALETTE = (
    "#f0b429", "#56b4e9", "#ff7043", "#2fd0a2", "#e68ac3", "#b8b0ff",
    "#a3d14b", "#e4e7ec", "#5b8cff", "#c46cf5", "#c9956b", "#f25c7c",
)  # fmt: skip
_GOLDEN_TURN = 0.381966
_MINOR_WORDS = {"of", "the", "and"}


class Empire(Value, frozen=True):
    id: int
    name: str
    race: str
    """The name of its row in the building grid."""
    colour: str
    """Its colour, written as ``#rrggbb``."""
    player: str = ""
    faction: str = ""
    """What the player calls their race, where that is not the row's name."""
    emblem: str = ""
    """The name of its emblem. If that is empty or unknown, its initials are shown instead."""
    team: str = ""
    away_since: int | None = None
    """The turn in which it was marked away."""
    stand_in: str = ""
    withdrawn: bool = False

    @property
    def absent(self) -> bool:
        """Whether there is nobody to play it."""
        return self.withdrawn or (self.away_since is not None and not self.stand_in)

    def is_team_mate(self, other: "Empire") -> bool:
        return bool(self.team) and names.fold(self.team) == names.fold(other.team)

    @property
    def played_by(self) -> str:
        """The player's name, or an empty string if the empire has the same name."""
        return "" if self.player == self.name else self.player

    @property
    def initials(self) -> str:
        """
        >>> Empire(1, "Sons of Veridian", "Space Marines", "#ffffff").initials
        'SV'
        """
        words: list[str] = re.findall(r"[^\W_]+(?:['’][^\W_]+)*", self.name) or [self.name]
        major = [word for word in words if word.lower() not in _MINOR_WORDS]
        words = major if len(major) > 1 else words
        letters = words[0][0] + words[-1][0] if len(words) > 1 else words[0][:2]
        return letters.upper()[:2]


def default_colour(index: int) -> str:
    """The colour of the empire that joins in place `index`, counted from 0."""
    if index < len(_PALETTE):
        return _PALETTE[index]
    channels = colorsys.hls_to_rgb(index * _GOLDEN_TURN % 1, 0.58 + index % 3 * 0.09, 0.7)
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in channels)
