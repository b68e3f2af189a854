"""The summary of a campaign that has been won."""

from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.rules import campaign_totals, holdings, victory
from campaign.rules.empire import Empire
from campaign.rules.owed import still_owed
from campaign.rules.position import Position
from ui.views import people
from ui.views.punctuation import dotted
from ui.views.roll_of_honour import RollOfHonour
from ui.views.unit_details import UnitDetails

_MOST_VETERANS = 3


@dataclass(frozen=True)
class FinalPlace:
    team: people.Team
    about: str
    """Its members or its race, and its wins."""
    won: bool


@dataclass(frozen=True)
class VictorySummary:
    victors: tuple[Empire, ...]
    occasion: str
    """The campaign's name and the turn in which it was won."""
    headline: str
    subtitle: str
    """Who played the victors, and how much of the planet they hold."""
    places: tuple[FinalPlace, ...]
    how_it_was_won: str
    withdrawals: str
    figures: tuple[tuple[str, int], ...]
    most_games: str
    best_veterans: tuple[UnitDetails, ...]

    @classmethod
    def of(cls, position: Position) -> Self:
        victors = tuple(position.empires[each] for each in position.header.victors)
        sides = list(dict.fromkeys(empire.team or empire.name for empire in victors))
        verb = "holds the planet" if len(sides) == 1 else "share the victory"
        held = sum(holdings.tiles(position, each.id) for each in victors)
        land = sum(not tile.is_water for tile in position.planet.values())
        gone = names.listed(each.name for each in position.empires.values() if each.withdrawn)
        totals, veterans = campaign_totals.totals(position), RollOfHonour.of(position).veterans
        keenest = names.listed(map(position.name_of, totals.played_most))
        # The organiser may have edited the map since the victory.
        leading = {empire for each in victory.leaders(position) for empire in each.empires}
        still_leading = leading == set(position.header.victors)
        return cls(
            victors,
            occasion=f"{position.header.name} · Victory in turn {position.turn}",
            headline=f"{names.listed(sides)} {verb}",
            subtitle=f"{_players(victors)} · {held:,} of {land:,} tiles",
            places=tuple(_final_place(position, each) for each in people.contenders(position)),
            how_it_was_won=how_it_is_won(position) if still_leading else "",
            withdrawals=gone and f"Withdrew: {gone}.",
            figures=(
                ("Battles played", totals.battles_played),
                ("Tiles captured", totals.tiles_captured),
                ("Veterans", len(veterans)),
            ),
            most_games=f"Most games: {keenest}, with {totals.most_games}."
            if totals.most_games
            else "",
            best_veterans=veterans[:_MOST_VETERANS],
        )


def how_it_is_won(position: Position) -> str:
    """Who wins as things stand, and which tie-break decides it if they are level on tiles."""
    ranked = victory.contenders(position)
    if len(ranked) < 2:
        return " ".join(f"{each.name} wins, with no rival left." for each in ranked)
    first, second, *_ = ranked
    tiles = names.counted(first.tiles, "tile")
    if first.tiles > second.tiles:
        return f"{first.name} wins, with {tiles} to {second.name}'s {second.tiles}."
    level = names.listed(each.name for each in ranked if each.tiles == first.tiles)
    if first.hives > second.hives:
        decider = f"{first.name} wins with more hive cities, {first.hives} to {second.hives}."
    elif first.wins > second.wins:
        decider = (
            f"Hive cities do not decide it, so {first.name} wins with more battles won, "
            f"{first.wins} to {second.wins}."
        )
    else:
        sharing = names.listed(each.name for each in victory.leaders(position))
        decider = f"Neither hive cities nor battles won decide it, so {sharing} share the victory."
    return f"{level} are level on {tiles}. {decider}"


def early_end_notes(position: Position) -> list[str]:
    """What else follows from ending the campaign now."""
    notes = []
    if battles := position.open_battles():
        notes.append(f"{names.counted(len(battles), 'open battle')} will be void.")
    if still_owed(position):
        notes.append("Whatever players are still owed will lapse.")
    return [*notes, "You can undo this, or play on afterwards."]


def _players(victors: tuple[Empire, ...]) -> str:
    if len(victors) == 1 and not victors[0].team:
        return dotted(victors[0].player, people.race(victors[0]))
    return names.listed(
        f"{each.name} ({each.played_by})" if each.played_by else each.name for each in victors
    )


def _final_place(position: Position, team: people.Team) -> FinalPlace:
    first = team.empires[0]
    wins = names.counted(sum(position.wins(each.id) for each in team.empires), "win")
    about = dotted(team.members or first.faction or first.race, wins)
    return FinalPlace(team, about, first.id in position.header.victors)
