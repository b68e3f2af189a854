"""A forecast: many simulated campaigns from one position."""

from collections.abc import Iterator
from itertools import combinations
from typing import Final

from campaign import limits
from campaign.errors import Illegal, Invalid
from campaign.forecast import simulation
from campaign.forecast.club import Club
from campaign.forecast.simulation import Simulation
from campaign.forecast.tally import Tally
from campaign.play.state import State
from campaign.rules import club_night, holdings, pairings
from campaign.rules.position import Position
from campaign.rules.records import Battle

USUAL_RUNS: Final = 200
USUAL_SEED: Final = 1


class Forecast:
    """It keeps its own copy of the position, so the campaign may change while it is played."""

    def __init__(
        self,
        position: Position,
        club: Club,
        runs: int = USUAL_RUNS,
        seed: int = USUAL_SEED,
        *,
        try_staying_at_home: bool = True,
    ) -> None:
        problems = club.problems()
        if not 1 <= runs <= limits.FORECAST_RUNS:
            problems.append(
                f"A forecast plays from 1 to {limits.FORECAST_RUNS:,} campaigns, not {runs:,}."
            )
        if problems:
            raise Invalid(*problems)
        _require_a_contest(position)
        self.start, self.club, self.runs, self.seed = State.copy_of(position), club, runs, seed
        self.last_turn = simulation.last_turn(position)
        self.checkpoint = max(position.turn, round(self.last_turn * 2 / 3))
        """The turn after which the race is looked at."""
        self.stays_at_home = largest(position) if try_staying_at_home else None
        self.tally = Tally(self.checkpoint - position.turn + 1)

    def play(self) -> Iterator[None]:
        """Fill in the `tally`. It yields often, so that a caller can show it or stop."""
        for run in range(self.runs):
            seed = f"{self.seed} {run}"
            usual = Simulation(self.start, self.club, seed)
            yield from usual.play()
            if self.stays_at_home is not None:
                without = Simulation(self.start, self.club, seed, at_home=self.stays_at_home)
                yield from without.play()
                self.tally.wins_from_home.add(without.record.wins.get(self.stays_at_home, 0))
            self.tally.add(usual.record)


def largest(position: Position) -> int:
    """The empire with the most tiles, of those that have somebody to play them."""
    playing = sorted(club_night.available(position))
    return max(playing, key=lambda empire: holdings.tiles(position, empire))


def _require_a_contest(position: Position) -> None:
    if position.header.victors:
        raise Illegal("The campaign is over, so there is nothing to forecast.")
    playing = sorted(club_night.available(position))
    if len(playing) < 2:
        raise Illegal(
            "A forecast needs two or more empires that are neither away nor withdrawn, "
            f"and this campaign has {len(playing)}."
        )
    # Battles are left out, because they use up attacks and tiles only for a turn.
    fresh = State.copy_of(position)
    for number in position.battles:
        fresh.remove(Battle, number)
    if not any(pairings.can_meet(fresh, *pair) for pair in combinations(playing, 2)):
        raise Illegal(
            "Nobody can attack on this map, so there is nothing to forecast. "
            "Give two opponents tiles within reach of each other."
        )
