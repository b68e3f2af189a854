"""The command that forecasts the rest of a campaign."""

import sys
from collections.abc import Iterator
from operator import attrgetter
from typing import Annotated

from typer import BadParameter, Option, progressbar

from campaign import names
from campaign.document import Document
from campaign.exchange import shipped_packs
from campaign.forecast.club import Club, PlayerKind
from campaign.forecast.forecast import USUAL_RUNS, USUAL_SEED, Forecast, side_by_side, under_rules
from campaign.rules.win_chance import Edges
from ui.cli import options, output
from ui.views import forecast as view
from ui.views.estimates import percent

_USUAL = Club()
_SHARES = (
    "planetstrikes",
    "on_a_border",
    "change_the_map",
    "far_behind",
    "leader_wins",
    "wins_from_home",
)


def _percent(flag: str, about: str) -> object:
    return Option(flag, metavar="PERCENT", help=about, parser=_typed_percent)


def _typed_percent(typed: str | int) -> int:
    try:
        return int(str(typed).strip().removesuffix("%"))
    except ValueError:
        raise BadParameter(f'"{typed}" is not a whole percentage, such as 65.') from None


def forecast(
    file: options.File,
    runs: Annotated[
        int, Option("--runs", metavar="N", help="How many campaigns to play.")
    ] = USUAL_RUNS,
    attendance: Annotated[
        int, _percent("--attendance", "How often a player turns up.")
    ] = _USUAL.attendance,
    seed: Annotated[
        int, Option("--seed", metavar="N", help="The same seed gives the same forecast.")
    ] = USUAL_SEED,
    skill: Annotated[
        int, _percent("--skill", "How often the best player beats an average one.")
    ] = _USUAL.skill,
    players: Annotated[
        PlayerKind, Option("--players", help="How players choose their attacks.")
    ] = _USUAL.players,
    draws: Annotated[int, _percent("--draws", "How many games are drawn.")] = _USUAL.draws,
    points_edge: Annotated[
        int, _percent("--points-edge", "How often a tenth more points wins.")
    ] = _USUAL.edges.points,
    power_edge: Annotated[
        int, _percent("--power-edge", "How often +1 to a roll wins.")
    ] = _USUAL.edges.power,
    compare: Annotated[
        str | None, Option("--compare", metavar="PACK", help="Also forecast with this rule pack.")
    ] = None,
    as_json: options.AsJson = False,
) -> None:
    """Play the rest of the campaign many times, and say how it went. This changes nothing."""
    position, edges = Document(file).position, Edges(points_edge, power_edge)
    club = Club(attendance=attendance, skill=skill, draws=draws, players=players, edges=edges)
    compared = {view.PRESENT_RULES: Forecast(position, club, runs, seed)}
    if compare is not None:
        pack = shipped_packs.find(compare, onto=position.rules)
        other = Forecast(under_rules(position, pack.rules), club, runs, seed)
        compared[view.other_name(pack.name, view.PRESENT_RULES)] = other
    # Progress is only for a person who is watching, so that a script sees no notices.
    with progressbar(length=runs, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        for done in side_by_side(compared.values()):
            bar.update(done - bar.pos)
    first, *others = map(_json, compared.values())
    output.report(as_json, first | {"compared": others[0] if others else None}, *_lines(compared))


def _json(forecast: Forecast) -> dict[str, object]:
    tally, empires = forecast.tally, forecast.start.empires.values()

    def figures(part: str) -> dict[str, object]:
        of = attrgetter(part)
        return {
            "wins": {empire.name: of(tally.wins[empire.id].estimate()) for empire in empires},
            "missions": {kind: of(share.estimate()) for kind, share in tally.missions.items()},
            **{share: of(getattr(tally, share).estimate()) for share in _SHARES},
        }

    return {"runs": tally.runs, **figures("value"), "margins": figures("margin")}


def _lines(compared: view.Compared) -> Iterator[str]:
    first = next(iter(compared.values()))
    yield f"Hexfront played {names.counted(first.runs, 'campaign')}. {view.assumptions(first.club)}"
    if len(compared) > 1:
        yield from ("", view.differences(compared))
    for topic in view.topics(compared):
        rows = ((bar.label, *map(percent, bar.shares)) for bar in topic.bars)
        yield from ("", *output.table((topic.title, *(f">{name}" for name in compared)), rows))
        yield from topic.sentences
    yield from ("", view.MARGINS, view.left_out(compared))
