"""The players of a campaign that has yet to be created."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from campaign import limits, names
from campaign.errors import Invalid
from campaign.exchange.player_list import Player, flaws
from campaign.rules.empire import Empire
from campaign.rules.ruleset import Ruleset
from ui.views.colours import spare_colour
from ui.views.emblems import spare_emblem


@dataclass(eq=False)
class PlayerEntry:
    """A row of the list. One that has no name is ignored."""

    colour: str
    emblem: str = ""
    player: Player = field(default_factory=Player)
    sheet_empire_id: int | None = None
    """The id that this empire has in the imported sheet, if it is in one."""
    imported: Player | None = None
    """What the sheet said, if it was the sheet that added this row."""


class PlayerEntries:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._entries: list[PlayerEntry] = []
        self.add()

    def __iter__(self) -> Iterator[PlayerEntry]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def named(self) -> list[PlayerEntry]:
        return [entry for entry in self._entries if entry.player.title]

    def empires(self) -> tuple[Empire, ...]:
        return tuple(self.empire(entry, number) for number, entry in enumerate(self.named, 1))

    def empire(self, entry: PlayerEntry, number: int = 1) -> Empire:
        return self._empire_and_notice(entry, number)[0].but(
            colour=entry.colour, emblem=entry.emblem
        )

    def notice(self, entry: PlayerEntry) -> str:
        """What to tell the organiser of a race that has no row in the grid."""
        return (
            entry.player.title and entry.player.race.strip() and self._empire_and_notice(entry)[1]
        ) or ""

    def suggestion(self, entry: PlayerEntry) -> str | None:
        """The known race that the notice offers in place of what was typed."""
        return self.rules.nearest_race(entry.player.race) if self.notice(entry) else None

    def flaws(self) -> dict[PlayerEntry, str]:
        found = flaws([entry.player for entry in self._entries])
        return {self._entries[index]: flaw for index, flaw in found.items()}

    def add(self, player: Player | None = None) -> PlayerEntry:
        """A new row, with a colour and an emblem that nobody has."""
        self._require_room(len(self._entries) + 1)
        emblem = spare_emblem({entry.emblem for entry in self._entries})
        self._entries.append(PlayerEntry(self._spare_colour(), emblem, player or Player()))
        return self._entries[-1]

    def remove(self, entry: PlayerEntry) -> None:
        self._entries.remove(entry)

    def extend(self, players: Sequence[Player]) -> None:
        kept = [entry for entry in self._entries if entry.player != Player()]
        self._require_room(len(kept) + len(players))
        self._entries = kept
        for player in players:
            self.add(player)

    def add_imported(self, empires: Iterable[Empire]) -> None:
        """Add a sheet's empires in place of the last sheet's. Players who were typed in stay."""
        kept = [entry for entry in self._entries if entry.player not in (Player(), entry.imported)]
        free = {names.fold(entry.player.title): entry for entry in kept}
        matches = {
            empire: free.pop(names.fold(empire.name), None)
            or free.pop(names.fold(empire.player), None)
            for empire in empires
        }
        self._require_room(len(kept) + list(matches.values()).count(None))
        self._entries = kept
        for entry in kept:
            entry.sheet_empire_id = None
        wanted = [empire.colour for empire, match in matches.items() if not match]
        for empire, match in matches.items():
            player = Player(empire.player, empire.name, empire.faction or empire.race)
            entry = match or self.add(player)
            entry.sheet_empire_id = empire.id
            if match:
                typed = match.player
                renamed = names.fold(typed.title) != names.fold(empire.name)
                entry.player = Player(
                    typed.name or player.name,
                    typed.empire or (empire.name if renamed else ""),
                    typed.race or player.race,
                )
            else:
                entry.imported, entry.emblem = player, empire.emblem
                entry.colour = ""
                clashes = any(other.colour == empire.colour for other in self)
                entry.colour = self._spare_colour(*wanted) if clashes else empire.colour

    def _spare_colour(self, *reserved: str) -> str:
        return spare_colour({*reserved, *(entry.colour for entry in self._entries)})

    def _empire_and_notice(self, entry: PlayerEntry, number: int = 1) -> tuple[Empire, str | None]:
        player = entry.player
        return self.rules.new_empire(
            number, player.title, player.race, player=names.tidy(player.name)
        )

    @staticmethod
    def _require_room(players: int) -> None:
        if players > limits.EMPIRES:
            raise Invalid(f"That makes {players:,} players; the limit is {limits.EMPIRES}.")
