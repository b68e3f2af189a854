"""The full table of standings, and a card for each team."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ui.views.standings import FullRow, Standings
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import card, columns, grow, row
from ui.widgets.table import Column, Table
from ui.widgets.text import Name, Text

_TEAMS_ACROSS = 4
_LEAST_HEIGHT = 110
_TEAM: Column[FullRow] = Column("Team", lambda row: row.empire.team, 110)
_COLUMNS: list[Column[FullRow]] = [
    Column("Empire", lambda row: row.empire.name, colour=lambda row: row.empire.colour),
    Column("Player", lambda row: row.player or "–"),
    _TEAM,
    Column("Place", lambda row: row.ordinal, 66, numeric=True),
    Column("Tiles", lambda row: row.tiles, 62, numeric=True),
    Column("Hives", lambda row: row.hives or "–", 62, numeric=True),
    Column("Played", lambda row: row.battles.played, 72, numeric=True),
    Column("Won", lambda row: row.battles.won, 56, numeric=True),
    Column("Forfeits", lambda row: row.battles.forfeits, 112, numeric=True),
    Column("Dice-offs", lambda row: row.battles.dice_offs, 112, numeric=True),
    Column("Overdue", lambda row: row.battles.overdue or "–", 86, numeric=True),
    Column("Void", lambda row: row.battles.void or "–", 58, numeric=True),
]


def empires(standings: Standings, chosen: int, choose: Callable[[int], object]) -> QWidget:
    table = Table(
        "Full standings",
        [each for each in _COLUMNS if standings.teams or each is not _TEAM],
        standings.rows,
        lambda row: choose(row.empire.id),
    )
    table.rows.faded = lambda row: row.empire.absent
    index = [each.empire.id for each in standings.rows].index(chosen)
    table.setCurrentIndex(table.rows.index(index, 0))
    table.fitted().setMinimumHeight(min(table.maximumHeight(), _LEAST_HEIGHT))
    return table


def teams(standings: Standings) -> QWidget | None:
    cards = [
        card(
            row(
                Text(team.ordinal, "small", "muted"),
                grow(Name(team.name, "strong")),
                *(Emblem(each, 20) for each in team.empires),
                Text(team.tiles_text, "strong"),
                gap=6,
            )
        )
        for team in standings.teams
        if team.is_team
    ]
    stacks = (cards[start::_TEAMS_ACROSS] for start in range(_TEAMS_ACROSS))
    return columns(*stacks, gap=12) if cards else None
