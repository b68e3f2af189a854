"""Sentences about empires whose start is much better or worse than the others'."""

from campaign import names
from campaign.forecast.fair_start import Asset, Cause, UnevenStart, uneven_starts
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
    return [_warning(forecast, start) for start in uneven_starts(forecast)]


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
