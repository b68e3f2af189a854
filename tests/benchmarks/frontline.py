"""How campaigns go under the Frontline pack, against its targets. It plays 30,000 of them."""

from collections import deque
from pathlib import Path

from campaign.exchange import shipped_packs
from campaign.exchange.map_file import read_map
from campaign.forecast.club import Club, PlayerKind
from campaign.forecast.estimates import Average
from campaign.forecast.forecast import largest
from campaign.forecast.simulation import Simulation
from campaign.forecast.tally import Tally
from campaign.planet.generation import MapOptions, generate
from campaign.play.actions import FoundCampaign
from campaign.play.setup import Setup
from campaign.play.timeline import Timeline
from campaign.rules.ruleset import Ruleset
from campaign.rules.win_chance import log_odds

CAMPAIGNS = 1_000
MAP_SEEDS = range(101, 111)
VERIDIAN = Path(__file__).parents[1] / "data" / "veridian.csv"
TARGETS = {
    "planetstrikes": (0.10, 0.30),
    "on_a_border": (0.60, 1),
    "change_the_map": (0.75, 1),
    "far_behind": (0, 0.15),
    "leader_wins": (0, 0.55),
    "wins_from_home": (0, 0.02),
    "nights_short_of_a_game": (0, 0),
}


def founded(setup, rules):
    timeline = Timeline()
    timeline.play(FoundCampaign("Benchmark", setup, rules))
    return timeline.state


def veridian(rules):
    return founded(read_map(VERIDIAN, rules).setup, rules)


def generated(size, seed, rules):
    """Each map begins its races at another row of the grid."""
    races = [rules.races[(seed + n) % len(rules.races)].name for n in range(size)]
    empires = (rules.new_empire(n, f"Empire {n}", race)[0] for n, race in enumerate(races, 1))
    return founded(Setup(generate(MapOptions(size, seed)), tuple(empires)), rules)


def played(*arguments, **options):
    simulation = Simulation(*arguments, **options)
    deque(simulation.play(), maxlen=0)
    return simulation.record


def row(name, starts, club):
    """The skilled player wins two games in three on equal terms, and takes each seat in turn."""
    tally, skilled, size = Tally(checkpoint=8), Average(), len(starts[0].empires)
    for run in range(CAMPAIGNS):
        start, seed = starts[run * len(starts) // CAMPAIGNS], f"benchmark {run}"
        tally.add(played(start, club, seed))
        idle, seat = largest(start), run % size + 1
        tally.wins_from_home.add(played(start, club, seed, at_home=idle).wins.get(idle, 0))
        with_skill = played(start, club, seed, skills={seat: log_odds(200 / 3)})
        skilled.add(with_skill.wins.get(seat, 0) * size)
    lines = [f"{name}, {club.players} players, {tally.runs:,} campaigns"]
    for figure, (least, most) in TARGETS.items():
        value, margin = getattr(tally, figure).estimate()
        verdict = "met" if least <= value <= most else "MISSED"
        lines.append(
            f"  {figure:<24}{value:7.1%} ± {margin:.1%}  {least:.0%} to {most:.0%}  {verdict}"
        )
    value, margin = skilled.estimate()
    lines.append(f"  {'skill':<24}{value:6.2f}x ± {margin:.2f}  about 2x an even share")
    return "\n".join(lines)


def cases():
    """The last two are under the standard rules, to show what the pack changes."""
    rules = shipped_packs.find("Frontline").rules
    maps = {"Frontline, Veridian": [veridian(rules)]}
    for size in (4, 8, 16):
        maps[f"Frontline, {size} empires"] = [generated(size, seed, rules) for seed in MAP_SEEDS]
    maps["Standard rules, Veridian"] = [veridian(Ruleset.standard())]
    kinds = (PlayerKind.TONIGHT, PlayerKind.BEST_GAIN)
    return [(name, starts, Club(players=kind)) for name, starts in maps.items() for kind in kinds]


def run():
    return (row(*case) for case in cases())
