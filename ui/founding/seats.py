"""The players of a campaign that has yet to be founded."""

import itertools
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from campaign import limits, names
from campaign.errors import Invalid
from campaign.exchange.player_list import Player, flaws
from campaign.rules.empire import Empire, default_colour
from campaign.rules.ruleset import Ruleset
from ui import emblems


@dataclass(eq=False)
class Seat:
    """A row of the list. One that has no name is passed over."""

    colour: str
    emblem: str = ""
    player: Player = field(default_factory=Player)
    holding: int | None = None
    """Which owner of the imported sheet this is."""
    imported: Player | None = None
    """What the sheet said, if it was the sheet that added this row."""


class Seats:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._seats: list[Seat] = []
        self.add()

    def __iter__(self) -> Iterator[Seat]:
        return iter(self._seats)

    def __len__(self) -> int:
        return len(self._seats)

    @property
    def taken(self) -> list[Seat]:
        return [seat for seat in self._seats if seat.player.title]

    def empires(self) -> tuple[Empire, ...]:
        return tuple(self.empire(seat, number) for number, seat in enumerate(self.taken, 1))

    def empire(self, seat: Seat, number: int = 1) -> Empire:
        return self._enlist(seat, number)[0].but(colour=seat.colour, emblem=seat.emblem)

    def notice(self, seat: Seat) -> str:
        """What to tell the organiser of a race that has no row in the grid."""
        return (seat.player.title and seat.player.race.strip() and self._enlist(seat)[1]) or ""

    def suggestion(self, seat: Seat) -> str | None:
        """The known race that the notice offers in place of what was typed."""
        return self.rules.nearest_race(seat.player.race) if self.notice(seat) else None

    def flaws(self) -> dict[Seat, str]:
        found = flaws([seat.player for seat in self._seats])
        return {self._seats[index]: flaw for index, flaw in found.items()}

    def add(self, player: Player | None = None) -> Seat:
        """A new row, with a colour and an emblem that nobody has."""
        self._require_room(len(self._seats) + 1)
        emblem = spare_emblem({seat.emblem for seat in self._seats})
        self._seats.append(Seat(self._spare_colour(), emblem, player or Player()))
        return self._seats[-1]

    def remove(self, seat: Seat) -> None:
        self._seats.remove(seat)

    def extend(self, players: Sequence[Player]) -> None:
        kept = [seat for seat in self._seats if seat.player != Player()]
        self._require_room(len(kept) + len(players))
        self._seats = kept
        for player in players:
            self.add(player)

    def welcome(self, empires: Iterable[Empire]) -> None:
        """Seat a sheet's empires, in place of the last sheet's. Those typed in already stay."""
        kept = [seat for seat in self._seats if seat.player not in (Player(), seat.imported)]
        free = {names.fold(seat.player.title): seat for seat in kept}
        matches = {
            empire: free.pop(names.fold(empire.name), None)
            or free.pop(names.fold(empire.player), None)
            for empire in empires
        }
        self._require_room(len(kept) + list(matches.values()).count(None))
        self._seats = kept
        for seat in kept:
            seat.holding = None
        wanted = [empire.colour for empire, match in matches.items() if not match]
        for empire, match in matches.items():
            player = Player(empire.player, empire.name, empire.faction or empire.race)
            seat = match or self.add(player)
            seat.holding = empire.id
            if match:
                typed = match.player
                renamed = names.fold(typed.title) != names.fold(empire.name)
                seat.player = Player(
                    typed.name or player.name,
                    typed.empire or (empire.name if renamed else ""),
                    typed.race or player.race,
                )
            else:
                seat.imported, seat.emblem = player, empire.emblem
                seat.colour = ""
                clashes = any(other.colour == empire.colour for other in self)
                seat.colour = self._spare_colour(*wanted) if clashes else empire.colour

    def _spare_colour(self, *spoken_for: str) -> str:
        return spare_colour({*spoken_for, *(seat.colour for seat in self._seats)})

    def _enlist(self, seat: Seat, number: int = 1) -> tuple[Empire, str | None]:
        player = seat.player
        return self.rules.enlist(number, player.title, player.race, player=names.tidy(player.name))

    @staticmethod
    def _require_room(players: int) -> None:
        if players > limits.EMPIRES:
            raise Invalid(f"That makes {players:,} players; the limit is {limits.EMPIRES}.")


def spare_colour(used: Container[str]) -> str:
    return next(each for each in map(default_colour, itertools.count()) if each not in used)


def spare_emblem(used: Container[str]) -> str:
    """Empty once they have all been taken, so that initials stand in."""
    return next((name for name in emblems.NAMES if name not in used), "")
