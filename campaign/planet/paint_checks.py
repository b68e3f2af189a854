"""Where the editor's paints cannot go, and when one destroys what was on a tile."""

from campaign.planet.hexes import Hex
from campaign.planet.paints import FeaturePaint, OwnerPaint, Paint
from campaign.planet.tile import Tile


def refusal(paint: Paint, place: Hex, tile: Tile | None) -> str | None:
    """Why a paint cannot go on a hex, if it cannot."""
    if not isinstance(paint, OwnerPaint | FeaturePaint):
        return None
    if tile is None:
        return f"There is no tile at {place}. Paint a terrain there first."
    if tile.is_water:
        return f"{place} is water, which is never owned or built on. Paint land there first."
    return None


def floods_holdings(old: Tile | None, new: Tile) -> bool:
    """Whether a tile that turns to water loses an owner, a site or a building."""
    return bool(new.is_water and old and (old.owner is not None or old.features))
