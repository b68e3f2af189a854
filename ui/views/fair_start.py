"""Sentences about empires whose start is much better or worse than the others'."""

from campaign import names
from campaign.forecast.fair_start import Asset, Cause, UnevenStart, uneven_sizes, uneven_starts
from campaign.forecast.forecast import Forecast
from ui.views.estimates import percent

_CAUSES_TOLD = 2
_ASSETS = {
    Asset.TILES: "tiles",
    Asset.ROOM: "free tiles to claim",
    Asset.MANUFACTORUM: "manufactorum output",
    Asset.LAUNCH: "places to launch a Planetstrike from",
    Asset.SHIELDS: "shields",
    Asset.POWER: "power",
    Asset.FORTRESSES: "fortresses",
    Asset.NEIGHBOURS: "neighbours to attack",
}


def warnings(forecast: Forecast) -> list[str]:
    """An empire of an odd size is named even if its chances are not far from the others'."""
    told = {start.empire: _warning(forecast, start) for start in uneven_starts(forecast)}
    for empire, size in uneven_sizes(forecast.start) if forecast.tally.runs else ():
        told.setdefault(
            empire,
            f"{forecast.start.name_of(empire)} has {_cause(size)}, "
            f"and wins {percent(forecast.tally.wins[empire].estimate())}.",
        )
    return list(told.values())


def _warning(forecast: Forecast, start: UnevenStart) -> str:
    causes = names.listed(map(_cause, start.causes[:_CAUSES_TOLD]))
    return (
        f"{forecast.start.name_of(start.empire)} has a much "
        f"{'better' if start.is_better else 'worse'} start: it wins {percent(start.chance)}, "
        f"where an even share is {start.even_share:.0%}. "
        + (f"It has {causes}." if causes else "The cause is where it lies, not what it holds.")
    )


def _cause(cause: Cause) -> str:
    fewer = "less" if cause.asset in (Asset.MANUFACTORUM, Asset.POWER) else "fewer"
    return (
        f"{'more' if cause.has > cause.usual else fewer} {_ASSETS[cause.asset]} "
        f"({cause.has:g} against the usual {cause.usual:g})"
    )
