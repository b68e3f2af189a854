"""The standings: the turn, a row for each empire, the teams and who leads."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Self

from campaign import names
from campaign.rules import seasons, victory
from campaign.rules.battle_counts import BattleCounts, count_battles
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import number_text, people
from ui.views.punctuation import dotted

TIE_RULE = "Places go by tiles. Ties go to more hive cities, then to more wins."
_MOST_LEADERS_NAMED = 3


@dataclass(frozen=True)
class ShortRow:
    """An empire in the list beside a map. It is quick to make, because it counts no battles."""

    empire: Empire
    tiles: int
    about: str
    """Its team, race and player."""
    absence: str
    power: str
    manufactorum: str
    description: str
    """The whole row in words, for a tooltip or a screen reader."""

    @classmethod
    def of(cls, standing: victory.Standing) -> Self:
        empire, absence = standing.empire, people.absence(standing.empire)
        description = (
            f"{empire.name}, {names.ordinal(standing.place)}: "
            f"{names.counted(standing.tiles, 'tile')}, {names.counted(standing.wins, 'win')}",
            f"Power {standing.power}",
            f"Manufactorums {standing.manufactorum}",
            empire.team,
            absence,
        )
        return cls(
            empire,
            standing.tiles,
            dotted(empire.team, empire.faction or empire.race, empire.played_by),
            absence,
            number_text.total(standing.power),
            number_text.total(standing.manufactorum),
            "\n".join(filter(None, description)),
        )


@dataclass(frozen=True)
class FullRow:
    """An empire in the full table."""

    empire: Empire
    place: int
    tiles: int
    hives: int
    wins: int
    power: str
    manufactorum: str
    battles: BattleCounts
    gained: int
    """The tiles gained in the turn that the news reports. A loss is negative."""
    victory_bonus: int = 0

    @property
    def race(self) -> str:
        return people.race(self.empire)

    @property
    def absence(self) -> str:
        return people.absence(self.empire)

    @property
    def player(self) -> str:
        return dotted(self.empire.player, self.absence)

    @property
    def ordinal(self) -> str:
        """Such as ``2nd``. An empire that has withdrawn has a dash."""
        return "–" if self.empire.withdrawn else names.ordinal(self.place)

    @property
    def trend(self) -> str:
        return f"{'▲' if self.gained > 0 else '▼'}{abs(self.gained)}" if self.gained else ""

    @property
    def wins_text(self) -> str:
        unplayed = self.battles.forfeits.won + self.battles.dice_offs.won
        aside = f" ({unplayed} without a game)" if unplayed else ""
        return names.counted(self.wins, "win") + aside

    @property
    def about(self) -> str:
        """Its player, race, wins and hive cities."""
        hives = names.counted(self.hives, "hive city", "hive cities") if self.hives else ""
        bonus = f"+{self.victory_bonus} toward victory" if self.victory_bonus else ""
        return dotted(self.empire.played_by, self.race, self.wins_text, hives, bonus)

    @property
    def note(self) -> str:
        """Sentences about its absence and its unplayed battles. It is empty if there are none."""
        unplayed = {"Forfeits": self.battles.forfeits, "Dice-offs": self.battles.dice_offs}
        said = people.absence_sentences(self.empire)
        said += [f"{title}: {score}." for title, score in unplayed.items() if any(score)]
        return " ".join([f"{self.empire.name}:", *said]) if said else ""


@dataclass(frozen=True)
class Standings:
    name: str
    """The campaign's name."""
    turn: int
    turn_title: str
    finished: bool
    headline: str
    """Who has won, or else who leads."""
    deadline: date | None
    rows: tuple[FullRow, ...]
    teams: tuple[people.Team, ...]
    """This is empty if nobody is in a team. Otherwise an empire that is in none is listed too."""

    @classmethod
    def of(cls, position: Position, gains: Mapping[int | None, int] | None = None) -> Self:
        """`gains` holds the tiles that each empire has gained lately."""
        header, teams = position.header, people.contenders(position)
        return cls(
            header.name,
            header.turn,
            turn_title(position),
            bool(header.victors),
            _headline(position, teams),
            None if header.victors else header.deadline,
            tuple(_full_rows(position, gains or {})),
            tuple(teams) if any(team.is_team for team in teams) else (),
        )

    @property
    def most_tiles(self) -> int:
        """The full length of a bar that shows an empire's tiles. It is never 0."""
        return max([1, *(row.tiles for row in self.rows)])

    @property
    def deadline_sentence(self) -> str:
        day = self.deadline
        return f"Turn {self.turn} ends on {people.long_day(day)} {day.year}." if day else ""

    @property
    def subtitle(self) -> str:
        """The victors, or else the turn and its deadline, in one short line."""
        if self.finished:
            return self.headline
        return dotted(self.turn_title, self.deadline and f"ends {people.long_day(self.deadline)}")


def turn_title(position: Position) -> str:
    """Such as ``Turn 4 of 12``."""
    if position.header.victors:
        return f"Finished in turn {position.turn}"
    title, season = (
        f"Turn {position.turn} of {position.settings.last_turn}",
        seasons.season(position),
    )
    if seasons.is_finale(position):
        return f"{title}, the finale"
    return f"{title}, season {season}" if season else title


def _full_rows(position: Position, gains: Mapping[int | None, int]) -> Iterable[FullRow]:
    for each in victory.standings(position):
        yield FullRow(
            each.empire,
            each.place,
            each.tiles,
            each.hives,
            each.wins,
            number_text.total(each.power),
            number_text.total(each.manufactorum),
            count_battles(position, each.empire.id),
            gains.get(each.empire.id, 0),
            each.victory_bonus,
        )


def _headline(position: Position, contenders: list[people.Team]) -> str:
    if victors := position.header.victors:
        return f"Victory for {names.listed(map(position.name_of, victors))}!"
    if len(contenders) < 2:
        return ""
    first, second, *_ = contenders
    level = [each.name for each in contenders if each.tiles == first.tiles]
    if len(level) == 1:
        lead = first.tiles - second.tiles
        return f"In the lead: {first.name}, with {first.tiles_text}, {lead} clear."
    who = names.listed(level) if len(level) <= _MOST_LEADERS_NAMED else f"{len(level)} rivals"
    return f"{who} are level on {first.tiles_text}."
