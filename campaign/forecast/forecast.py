"""A forecast: many simulated campaigns from one position."""

from collections.abc import Collection, Iterator
from itertools import combinations
from random import Random
from typing import Final

from campaign import limits
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.forecast import simulation
from campaign.forecast.club import Club
from campaign.forecast.simulation import Simulation
from campaign.forecast.tally import Tally
from campaign.play.actions import ChangeRules
from campaign.play.events import SettingsChanged
from campaign.play.state import State
from campaign.play.timeline import Timeline
from campaign.rules import club_night, holdings, pairings
from campaign.rules.position import Position
from campaign.rules.records import Battle
from campaign.rules.ruleset import Ruleset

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
        self.largest = largest(position)
        self._try_staying_at_home = try_staying_at_home
        self.tally = Tally(self.checkpoint - position.turn + 1)

    def play_one(self, run: int) -> Iterator[int]:
        """Add one campaign to the `tally`. It yields `run` often, so that it can be paused."""
        seed = f"{self.seed} {run}"
        usual = Simulation(self.start, self.club, seed)
        yield from (run for _ in usual.play())
        if self._try_staying_at_home:
            without = Simulation(self.start, self.club, seed, at_home=self.largest)
            yield from (run for _ in without.play())
            self.tally.wins_from_home.add(without.record.wins.get(self.largest, 0))
        self.tally.add(usual.record)


def side_by_side(forecasts: Collection[Forecast]) -> Iterator[int]:
    """Play forecasts a campaign at a time, and keep yielding how many all of them have done."""
    for run in range(min(each.runs for each in forecasts)):
        for forecast in forecasts:
            yield from forecast.play_one(run)
        yield run + 1


def under_rules(position: Position, rules: Ruleset) -> Position:
    """A copy of a position, as it would be if the organiser took up other rules."""
    timeline = Timeline.starting_from(position)
    if rules != position.rules:
        timeline.play(ChangeRules(rules), Roller(rng=Random(0)))
    return timeline.state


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
    if position.settings.marching:  # Armies can go to where the enemy is.
        SettingsChanged(position.settings.but(marching=False, long_range=True)).apply(fresh)
    if not any(pairings.can_meet(fresh, *pair) for pair in combinations(playing, 2)):
        raise Illegal(
            "Nobody can attack on this map, so there is nothing to forecast. "
            "Give two opponents tiles within reach of each other."
        )
