"""The settings that slow an empire which has grown well above the average size."""

from campaign import names
from campaign.errors import Illegal
from campaign.rules import absences, holdings
from campaign.rules.position import Position


def require_may_claim(position: Position, empire: int) -> None:
    _require_below(
        position, empire, position.settings.claim_lead_limit, "builds instead of claiming"
    )


def require_may_counter_attack(position: Position, empire: int) -> None:
    limit = position.settings.counter_attack_lead_limit
    _require_below(position, empire, limit, "cannot counter-attack")


def _require_below(position: Position, empire: int, limit: int, otherwise: str) -> None:
    if not limit:
        return
    size = holdings.tiles(position, empire)
    sizes = [holdings.tiles(position, each.id) for each in absences.in_play(position)]
    if sizes and (size - limit) * len(sizes) >= sum(sizes):
        raise Illegal(
            f"An empire that is {names.counted(limit, 'tile')} or more above the average "
            f"{otherwise}: {position.name_of(empire)} has {size:,}, "
            f"and the average is {sum(sizes) / len(sizes):,.1f}."
        )
