"""What a forecast shows: charts and sentences, for one set of rules or two side by side."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from operator import attrgetter
from typing import Final

from campaign import limits, names
from campaign.battle import Mission
from campaign.forecast.club import Club, PlayerKind
from campaign.forecast.estimates import Average, Estimate
from campaign.forecast.forecast import Forecast
from campaign.forecast.tally import FAR_BEHIND, Tally
from campaign.rules import holdings, victory
from campaign.rules.empire import Empire
from ui.views import fair_start
from ui.views.estimates import number, percent

Compared = Mapping[str, Forecast]
"""Forecasts of one position on the same seeds, by the name of their rules."""

PRESENT_RULES: Final = "These rules"
PLAYER_KINDS: Final = {
    PlayerKind.MIXED: "Players with mixed habits",
    PlayerKind.TONIGHT: "Players who follow Tonight",
    PlayerKind.BEST_GAIN: "Players who take the best gain",
    PlayerKind.SUREST: "Players who take the surest capture",
}
MARGINS: Final = "± is the margin of error, which holds the true figure 19 times in 20."

_COMPARED_FIGURES: Final = {
    "planetstrikes": "Planetstrikes",
    "on_a_border": "games on a border",
    "change_the_map": "games that change the map",
    "far_behind": "players far behind",
    "leader_wins": "wins for the early leader",
    "wins_from_home": "wins from home",
}


@dataclass(frozen=True)
class Bar:
    label: str
    shares: tuple[Estimate, ...]
    """One for each set of rules."""
    empire: Empire | None = None


@dataclass(frozen=True)
class Topic:
    title: str
    bars: tuple[Bar, ...]
    sentences: tuple[str, ...]
    even_share: float | None = None
    """Where a line is drawn across the bars."""

    @property
    def scale(self) -> float:
        """The share that fills a bar. Many empires have small chances, so theirs are enlarged."""
        if not self.even_share:
            return 1
        most = max(share.value + share.margin for bar in self.bars for share in bar.shares)
        return min(1, math.ceil(most * 4) / 4)


def other_name(name: str, first: str) -> str:
    """What to call the second set of rules, so that it is told from the first."""
    return f"{name} (2)" if name == first else name


def topics(compared: Compared) -> list[Topic]:
    """Each forecast must have finished a campaign."""
    return [_winners(compared), _games(compared), _race(compared), _staying_at_home(compared)]


def gaps(forecast: Forecast) -> dict[int, Estimate]:
    """How many tiles the last player is behind the first, after each turn."""
    return {forecast.start.turn + n: gap.estimate() for n, gap in forecast.tally.gap.items()}


def differences(compared: Compared) -> str:
    """What the second set of rules changes, beyond the margins of error."""
    (_, before), (second, after) = compared.items()
    changes = []
    for figure, label in _COMPARED_FIGURES.items():
        old, new = (getattr(each.tally, figure).estimate() for each in (before, after))
        if new.differs_from(old):
            direction = "more" if new.value > old.value else "fewer"
            changes.append(f"{direction} {label} ({percent(new)} against {percent(old)})")
    if not changes:
        return f"{second}: no difference is larger than the margins of error."
    return f"{second}: {names.listed(changes)}."


def assumptions(club: Club) -> str:
    skill = f"the best player wins {club.skill}% against an average one"
    return (
        f"It assumes {club.attendance}% attendance, that "
        f"{skill if club.skill > 50 else 'all players are equally good'}, and that {club.draws}% "
        f"of games are drawn. Of the rest, a side wins {club.edges.points}% with a tenth more "
        f"points, and {club.edges.power}% with +1 to a roll. "
        f"{PLAYER_KINDS[club.players]} choose the attacks."
    )


def left_out(compared: Compared) -> str:
    """What the simulation does not play."""
    omitted = dict.fromkeys(each for forecast in compared.values() for each in _omitted(forecast))
    return f"A forecast leaves out {names.listed(omitted)}."


def _omitted(forecast: Forecast) -> Iterator[str]:
    yield from ("veterans", "allies", "forfeits", "second games in a turn", "assaults on garrisons")
    settings = forecast.start.settings
    if forecast.start.rules.tables:
        yield "the events and spoils that players apply on the table"
    if settings.sealed_orders:
        yield "any orders that are sealed now"
    if settings.last_turn > forecast.last_turn:
        yield f"all but the next {limits.FORECAST_TURNS} turns"


def _bar(compared: Compared, label: str, figure: Callable[[Tally], Average]) -> Bar:
    return Bar(label, tuple(figure(each.tally).estimate() for each in compared.values()))


def _told(compared: Compared, sentence: Callable[[Forecast], str]) -> tuple[str, ...]:
    if len(compared) == 1:
        return tuple(map(sentence, compared.values()))
    return tuple(f"{name}: {sentence(forecast)}" for name, forecast in compared.items())


def _first(compared: Compared) -> Forecast:
    return next(iter(compared.values()))


def _winners(compared: Compared) -> Topic:
    start = _first(compared).start
    standings = [row.empire for row in victory.standings(start) if not row.empire.withdrawn]
    bars = (
        Bar(
            empire.name,
            tuple(f.tally.wins[empire.id].estimate() for f in compared.values()),
            empire,
        )
        for empire in standings
    )
    return Topic("Who wins", tuple(bars), _told(compared, _favourite), 1 / len(standings))


def _favourite(forecast: Forecast) -> str:
    position = forecast.start
    if position.turn == 1 and not position.battles and (uneven := fair_start.warnings(forecast)):
        return " ".join(uneven)
    chances = {empire: each.estimate() for empire, each in forecast.tally.wins.items()}
    worst, best = min(chances.values()), max(chances.values())
    # Of many empires, two will differ by luck, so their margins must not even overlap.
    if best.value - best.margin <= worst.value + worst.margin:
        return "No empire's chance differs from another's by more than the margins of error."

    def level_with(chance: Estimate) -> str:
        level = (each for each in chances if f"{chances[each].value:.0%}" == f"{chance.value:.0%}")
        return f"{percent(chance)}, for {names.listed(map(position.name_of, level))}"

    return f"The best chance is {level_with(best)}. The least is {level_with(worst)}."


def _games(compared: Compared) -> Topic:
    def mission(kind: Mission) -> Bar:
        return _bar(compared, kind.label, lambda tally: tally.missions[kind])

    bars = (
        *map(mission, Mission),
        _bar(compared, "Any Planetstrike", attrgetter("planetstrikes")),
        _bar(compared, "Fought on a border", attrgetter("on_a_border")),
        _bar(compared, "Change the map", attrgetter("change_the_map")),
    )
    return Topic("What gets played", bars, _told(compared, _mix_of_games))


def _mix_of_games(forecast: Forecast) -> str:
    tally = forecast.tally
    if not (games := tally.games.estimate()).value:
        return "No games were played, because two opponents never turned up together."
    sentence = (
        f"The club plays {number(games)} games. "
        f"Of those, {percent(tally.planetstrikes.estimate())} are Planetstrikes, "
        f"and {percent(tally.change_the_map.estimate())} change the map."
    )
    if (short := tally.nights_short_of_a_game.estimate()).value:
        sentence += f" In {percent(short)} of turns, two who turn up cannot reach each other."
    return sentence


def _race(compared: Compared) -> Topic:
    bars = (
        _bar(compared, "Players far behind", attrgetter("far_behind")),
        _bar(compared, "Early leader wins", attrgetter("leader_wins")),
    )
    return Topic("How close it stays", bars, _told(compared, _closeness))


def _closeness(forecast: Forecast) -> str:
    tally, gap = forecast.tally, gaps(forecast)
    turn = min(forecast.checkpoint, max(gap))
    return (
        f"After turn {turn}, the last player is {number(gap[turn])} tiles behind the leader, and "
        f"{percent(tally.far_behind.estimate())} of players are over {FAR_BEHIND} behind. "
        f"The leader then goes on to win {percent(tally.leader_wins.estimate())} of campaigns."
    )


def _staying_at_home(compared: Compared) -> Topic:
    empire = _first(compared).largest
    bars = (
        _bar(compared, "Wins if it turns up", lambda tally: tally.wins[empire]),
        _bar(compared, "Wins if it stays home", attrgetter("wins_from_home")),
    )
    return Topic("Does staying at home pay?", bars, _told(compared, _from_home))


def _from_home(forecast: Forecast) -> str:
    playing = forecast.tally.wins[forecast.largest].estimate()
    at_home = forecast.tally.wins_from_home.estimate()
    verdict = "It is too close to call."
    if at_home.differs_from(playing):
        verdict = "Yes." if at_home.value > playing.value else "No."
    position = forecast.start
    sizes = [holdings.tiles(position, empire) for empire in position.empires]
    is_tied = sizes.count(holdings.tiles(position, forecast.largest)) > 1
    largest = "One of the largest empires" if is_tied else "The largest empire"
    return (
        f"{verdict} {largest}, {position.name_of(forecast.largest)}, wins "
        f"{percent(at_home)} if it never turns up, and {percent(playing)} if it does."
    )
