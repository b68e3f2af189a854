"""Teams, absences and deadlines, with their sentences."""

from dataclasses import dataclass
from datetime import date

from campaign import names
from campaign.rules import absences, holdings, victory
from campaign.rules.empire import Empire
from campaign.rules.position import Position

AWAY_RULE = "While it is away it cannot attack or be attacked, unless it has a stand-in."
WITHDRAWN_RULE = "It has withdrawn. Its battles and veterans stay in the history."
TEAM_RULE = "Empires with the same team name are a team."


@dataclass(frozen=True)
class Team:
    """A team in the standings, or an empire that is in no team."""

    name: str
    empires: tuple[Empire, ...]
    place: int
    tiles: int

    @property
    def is_team(self) -> bool:
        return bool(self.empires[0].team)

    @property
    def members(self) -> str:
        """The names of a team's empires. It is empty for an empire that is in no team."""
        return names.listed(each.name for each in self.empires) if self.is_team else ""

    @property
    def ordinal(self) -> str:
        return names.ordinal(self.place)

    @property
    def tiles_text(self) -> str:
        return names.counted(self.tiles, "tile")

    @property
    def sentence(self) -> str:
        return f"{self.name} is {self.ordinal} as a team, with {self.tiles_text} ({self.members})."


def contenders(position: Position) -> list[Team]:
    """Every team, and every empire that is in none, with the leader first."""
    return [
        Team(row.name, tuple(position.empires[each] for each in row.empires), row.place, row.tiles)
        for row in victory.contenders(position)
    ]


def teams(position: Position) -> list[Team]:
    return [each for each in contenders(position) if each.is_team]


def absence(empire: Empire) -> str:
    """A short label. It is empty for an empire that its own player is playing."""
    if empire.withdrawn:
        return "Withdrawn"
    if empire.away_since is None:
        return ""
    return f"Away: {empire.stand_in} stands in" if empire.stand_in else "Away"


def absence_sentences(empire: Empire) -> list[str]:
    """The long form of `absence`, which also says when it began."""
    said = (
        "Withdrawn." if empire.withdrawn else "",
        f"Away since turn {empire.away_since}." if empire.away_since else "",
        f"{empire.stand_in} stands in." if empire.stand_in else "",
    )
    return list(filter(None, said))


def reminder(empire: Empire) -> str:
    return f"{empire.name} has been away since turn {empire.away_since}."


def reminders(position: Position) -> list[str]:
    """A sentence for each empire that has been away for long."""
    return list(map(reminder, absences.long_away(position)))


def effect_of_absence(empire: Empire) -> str:
    effect = "" if empire.stand_in else " With no stand-in it cannot attack or be attacked."
    return reminder(empire) + effect


def effect_of_withdrawing(position: Position, empire: Empire) -> str:
    tiles = names.counted(holdings.tiles(position, empire.id), "tile")
    return f"It gives up {tiles}, and any open battle that it leads is void."


def unlisted_race(position: Position, empire: Empire) -> str:
    """Which row of the building grid an empire uses, if its race has no row of its own."""
    if empire.faction and not position.rules.race_for(empire.faction):
        return f"{empire.faction} has no row in the grid, so it uses {empire.race}."
    return ""


def day(when: date) -> str:
    return f"{when:%a} {when.day} {when:%B}"


def long_day(when: date) -> str:
    return f"{when:%A} {when.day} {when:%B}"


def deadline(due: date, today: date) -> str:
    """
    >>> deadline(date(2027, 1, 8), date(2027, 1, 5))
    'Due Fri 8 January: 3 days left'
    >>> deadline(date(2027, 1, 8), date(2027, 1, 9))
    'Due Fri 8 January: 1 day overdue'
    """
    left = (due - today).days
    days = f"{names.counted(abs(left), 'day')} {'left' if left > 0 else 'overdue'}"
    return f"Due {day(due)}: {days if left else 'today'}"


def race(empire: Empire) -> str:
    return f"{empire.faction} ({empire.race})" if empire.faction else empire.race
