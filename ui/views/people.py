"""Absences, teams and deadlines in words, for the window and the command line. No Qt."""

from datetime import date

from campaign import names
from campaign.battle import Side
from campaign.rules import victory
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle


def absence(empire: Empire) -> str:
    """Empty for an empire that its own player is playing."""
    if empire.withdrawn:
        return "Withdrawn"
    if empire.away_since is None:
        return ""
    return f"Away: {empire.stand_in} stands in" if empire.stand_in else "Away"


def reminder(empire: Empire) -> str:
    return f"{empire.name} has been away since turn {empire.away_since}."


def teams(position: Position) -> list[victory.Contender]:
    return [row for row in victory.contenders(position) if position.empires[row.empires[0]].team]


def members(position: Position, contender: victory.Contender) -> str:
    return names.listed(map(position.name_of, contender.empires))


def side(position: Position, battle: Battle, which: Side) -> str:
    """Everyone on one side of a battle, its lead first."""
    fighting = [position.name_of(each.empire) for each in battle.participants(which)]
    return names.listed(fighting) or position.name_of(None)


def day(when: date) -> str:
    return f"{when:%a} {when.day} {when:%B}"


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
