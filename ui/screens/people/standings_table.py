"""The standings in full, and the teams."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.rules import victory
from campaign.rules.battle_counts import BattleCounts, count_battles
from campaign.rules.position import Position
from ui.views import people
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import card, columns, grow, row
from ui.widgets.table import Column, Table
from ui.widgets.text import Name, Text

_TEAMS_ACROSS = 4
_LEAST_HEIGHT = 110


class Line(NamedTuple):
    standing: victory.Standing
    tally: BattleCounts


def standings(position: Position, shown: int, choose: Callable[[int], object]) -> QWidget:
    lines = [
        Line(each, count_battles(position, each.empire.id)) for each in victory.standings(position)
    ]
    team: list[Column[Line]] = [Column("Team", lambda line: line.standing.empire.team, 110)]
    table: Table[Line] = Table(
        "Full standings",
        [
            Column(
                "Empire",
                lambda line: line.standing.empire.name,
                colour=lambda line: line.standing.empire.colour,
            ),
            Column("Player", _player),
            *(team if people.teams(position) else []),
            Column("Place", _place, 66, numeric=True),
            Column("Tiles", lambda line: line.standing.tiles, 62, numeric=True),
            Column("Hives", lambda line: line.standing.hives or "–", 62, numeric=True),
            Column("Played", lambda line: line.tally.played, 72, numeric=True),
            Column("Won", lambda line: line.tally.won, 56, numeric=True),
            Column("Forfeits", lambda line: line.tally.forfeits, 112, numeric=True),
            Column("Dice-offs", lambda line: line.tally.dice_offs, 112, numeric=True),
            Column("Overdue", lambda line: line.tally.overdue or "–", 86, numeric=True),
            Column("Void", lambda line: line.tally.void or "–", 58, numeric=True),
        ],
        lines,
        lambda line: choose(line.standing.empire.id),
    )
    table.rows.faded = lambda line: line.standing.empire.absent
    index = [line.standing.empire.id for line in lines].index(shown)
    table.setCurrentIndex(table.rows.index(index, 0))
    table.fitted().setMinimumHeight(min(table.maximumHeight(), _LEAST_HEIGHT))
    return table


def teams(position: Position) -> QWidget | None:
    cards = [
        card(
            row(
                Text(names.ordinal(team.place), "small", "muted"),
                grow(Name(team.name, "strong")),
                *(Emblem(position.empires[each], 20) for each in team.empires),
                Text(names.counted(team.tiles, "tile"), "strong"),
                gap=6,
            )
        )
        for team in people.teams(position)
    ]
    stacks = (cards[start::_TEAMS_ACROSS] for start in range(_TEAMS_ACROSS))
    return columns(*stacks, gap=12) if cards else None


def _player(line: Line) -> str:
    empire = line.standing.empire
    return " · ".join(filter(None, (empire.player, people.absence(empire)))) or "–"


def _place(line: Line) -> str:
    return "–" if line.standing.empire.withdrawn else names.ordinal(line.standing.place)
