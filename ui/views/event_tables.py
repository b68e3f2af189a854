"""The tables of events and spoils, in the words that the Rules screen and the players see."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from campaign import names
from campaign.rules.effects import Effect
from campaign.rules.event_tables import Change, Chooser, Duration, Subject, TableRow, When
from campaign.rules.ruleset import Ruleset

WHENS: Final = {
    When.TURN: "At the start of each turn",
    When.WINNER: "By the winner of a battle",
    When.LOSER: "By the loser of a battle",
    When.BY_HAND: "Never: the organiser picks a row",
}
CHANGES: Final = {
    Change.GAIN_TILE: "Gain a free tile",
    Change.TAKE_TILE: "Take an enemy tile with no building",
    Change.LOSE_TILE: "Lose a tile",
    Change.NEUTRALISE_TILE: "Make an enemy tile unowned",
    Change.GAIN_BUILDING: "Gain a building",
    Change.TAKE_BUILDING: "Take an enemy building",
    Change.LOSE_BUILDING: "Lose a building",
    Change.REMOVE_BUILDING: "Remove an enemy building",
    Change.MAKE_VETERAN: "Make a unit a veteran",
    Change.COMMANDER_SKILL: "Give a commander a skill",
    Change.MOVE_ARMY: "Move an army again",
    Change.MOVE_ENEMY_ARMY: "Move an enemy army",
    Change.SCATTER_ARMY: "Scatter an army",
    Change.HALT_ARMY: "Halt an army",
    Change.SLOW_ARMIES: "Move on the lower of two dice",
    Change.SPEED_ARMIES: "Move on the higher of two dice",
}
CHOOSERS: Final = {
    Chooser.PLAYER: "The player",
    Chooser.OPPONENT: "The opponent",
    Chooser.ORGANISER: "The organiser",
    Chooser.RANDOM: "Chance",
    Chooser.NEAREST: "Nearest to the battle",
}
DURATIONS: Final = {
    Duration.TURN: "Some turns",
    Duration.SEASON: "Until next season",
    Duration.NEXT_BATTLE: "For the next battle",
    Duration.REMATCH: "For the next battle against this opponent",
    Duration.CAMPAIGN: "For the rest of the campaign",
}
SUBJECTS: Final = {
    Subject.EMPIRE: "The whole empire",
    Subject.ARMY: "One army",
    Subject.TILE: "One tile",
}


@dataclass(frozen=True)
class ShownTable:
    name: str
    about: str
    rows: tuple[tuple[str, str, str], ...]
    """Each has its roll, its name and what it means."""


def shown_tables(rules: Ruleset) -> tuple[ShownTable, ...]:
    return tuple(
        ShownTable(
            name,
            about(table.when, table.die),
            tuple(
                ("" if table.when is When.BY_HAND else row.roll, row.name, meaning(row))
                for row in table.rows
            ),
        )
        for name, table in rules.tables.items()
    )


def about(when: When, die: str) -> str:
    """
    >>> about(When.WINNER, "D6")
    'D6, by the winner of a battle'
    """
    return "Picked by the organiser" if when is When.BY_HAND else f"{die}, {WHENS[when].lower()}"


def summary(effects: Iterable[Effect]) -> str:
    return " ".join(f"{each.summary.removesuffix('.')}." for each in effects)


def meaning(row: TableRow) -> str:
    """A row's own sentence, or else what it does, with any options and how long it lasts.

    >>> meaning(TableRow("Storm", text="Nobody may deep strike.", lasts=Duration.TURN, turns=2))
    'Nobody may deep strike. It lasts for 2 turns.'
    """
    does = f"{CHANGES[row.does]}." if row.does else ""
    effects = "" if row.dice and row.text else summary(row.effects)
    options = f"Roll for {names.listed(row.options, 'or')}." if row.options[1:] else ""
    lasts = row.duration and DURATIONS[row.duration].lower()
    if row.duration is Duration.TURN:
        lasts = f"for {row.turns} turns" if row.turns > 1 else "for the turn"
    parts = (row.text or does, effects, options, lasts and f"It lasts {lasts}.")
    return " ".join(filter(None, parts)) or "Nothing happens."
