"""A club night: who has turned up, the tables, and what the players are waiting for."""

from collections import Counter
from dataclasses import dataclass

from campaign import names
from campaign.battle import Side
from campaign.play.actions import SetAlly, TakeBye
from campaign.rules import club_night, counters, pairings
from campaign.rules.club_night import Seating
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import tonight_tables
from ui.views.owed import OwedItem, owed_items
from ui.views.punctuation import dotted
from ui.views.tonight_tables import DeclaredTable, SuggestedTable, TableState

HOW_PLAYERS_ARE_PAIRED = (
    "Those who have played least get a game first, against a neighbour whom they have not met "
    "lately. Players who already have a battle declared are kept together."
)


@dataclass(frozen=True)
class Attendee:
    empire: Empire
    here: bool
    detail: str
    refusal: str | None = None
    """Why the empire cannot be ticked as present."""


@dataclass(frozen=True)
class LeftOut:
    empire: Empire
    advice: str
    bye_refusal: str | None
    sides_to_join: dict[SetAlly, str]
    opponents: dict[int, str]


@dataclass(frozen=True)
class AfterGame:
    """A player of tonight who is owed something, or who may ask for another game."""

    empire: Empire
    owed: tuple[OwedItem, ...]
    resting: bool


@dataclass(frozen=True)
class Tonight:
    summary: str
    declared: tuple[DeclaredTable, ...]
    suggested: tuple[SuggestedTable, ...]
    left_out: tuple[LeftOut, ...]
    after_games: tuple[AfterGame, ...]
    other_pairings_refusal: str | None

    @property
    def tables(self) -> list[DeclaredTable | SuggestedTable]:
        tables: list[DeclaredTable | SuggestedTable] = [*self.declared, *self.suggested]
        return sorted(tables, key=lambda table: table.number)

    @property
    def sheets(self) -> list[int]:
        """The open battles whose players are here, in the order of their tables."""
        tables = sorted(self.declared, key=lambda table: table.number)
        return [table.battle.number for table in tables if not table.result and not table.missing]


def attendees(position: Position) -> list[Attendee]:
    """Every empire, with those that have withdrawn at the end."""
    present = club_night.seating(position, club_night.current(position)).present
    empires = sorted(position.empires.values(), key=lambda empire: empire.withdrawn)
    return [_attendee(position, empire, empire.id in present) for empire in empires]


def tonight(position: Position) -> Tonight:
    seating = club_night.seating(position, club_night.current(position))
    declared = [tonight_tables.declared_table(position, seating, *t) for t in seating.declared]
    suggested = [tonight_tables.suggested_table(position, seating, t) for t in seating.suggested]
    states = Counter([table.state for table in declared] + [table.state for table in suggested])
    summary = dotted(
        f"{len(seating.present)} here",
        names.counted(states.total(), "table"),
        *(f"{states[state]} {state}" for state in TableState if states[state]),
    )
    refusal = None
    if not suggested:
        refusal = "There are no suggested pairings."
    elif len(seating.undeclared.difference(*seating.kept)) < 3:
        refusal = "Other pairings need three or more players whose pairing is not kept."
    return Tonight(
        summary,
        tuple(declared),
        tuple(suggested),
        tuple(_left_out(position, seating, empire) for empire in seating.left_out),
        _after_games(position, seating),
        refusal,
    )


def _attendee(position: Position, empire: Empire, ticked: bool) -> Attendee:
    if empire.withdrawn:
        refusal = f"{empire.name} has withdrawn from the campaign."
        return Attendee(empire, False, "Withdrawn", refusal)
    if empire.absent:
        refusal = f"{empire.name} is away. Under People, mark it back or name a stand-in."
        return Attendee(empire, False, f"Away since turn {empire.away_since}", refusal)
    player = empire.player if empire.away_since is None else f"{empire.stand_in}, standing in"
    games = names.counted(len(pairings.played(position, empire.id)), "game")
    over = "The campaign is over." if position.header.victors else None
    return Attendee(empire, ticked, dotted(player, games, empire.team), over)


def _left_out(position: Position, seating: Seating, empire: int) -> LeftOut:
    bye_refusal = TakeBye(empire).refusal(position)
    if position.has_bye(empire):
        advice = "This empire has a bye in this turn, and so has earned its expansion."
    elif counters.still_to_move(position):
        advice = "Opponents are found once the armies have moved."
    elif seating.left_out[1:] and position.settings.marching:
        advice = (
            "This empire has no opponent. Its armies stand on no tile of the others who are free, "
            "and theirs on none of its own. It can join a side in a declared battle."
        )
    elif seating.left_out[1:]:
        advice = (
            "This empire has no opponent. The others who are free have met it tonight, "
            "or are team-mates, out of reach or out of attacks."
        )
    else:
        advice = (
            "This empire is the odd one out. It can play someone who has finished, or join a "
            "side in a declared battle and share that side's points."
        )
        advice += "" if bye_refusal else " Or it can take a bye, which earns its expansion."
    sides = {
        join: f"With {position.name_of(battle.lead(side))}, at table {table.number}"
        for table, battle in seating.declared
        if battle.id in seating.playing
        for side in Side
        if not (join := SetAlly(battle.id, empire, side)).refusal(position)
    }
    opponents = tonight_tables.opponents(position, seating, empire)
    return LeftOut(position.empires[empire], advice, bye_refusal, sides, opponents)


def _after_games(position: Position, seating: Seating) -> tuple[AfterGame, ...]:
    """A player who has gone home is listed too, while they are owed something."""
    owed = owed_items(position)
    resting = set() if position.header.victors else seating.resting
    players = (
        AfterGame(
            position.empires[empire],
            tuple(item for item in owed if item.empire.id == empire),
            empire in resting,
        )
        for empire in sorted(seating.present.union(seating.games))
    )
    return tuple(each for each in players if each.owed or each.resting)
