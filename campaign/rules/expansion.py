"""Claiming an unowned tile, or building on one's own."""

from contextlib import suppress

from campaign import names
from campaign.errors import Illegal
from campaign.planet import Building, Hex
from campaign.rules.position import Position
from campaign.rules.records import Status


def require_earned(position: Position, empire: int) -> None:
    position.require_running()
    name, settings = position.empire(empire).name, position.settings
    if not settings.expansions_per_turn:
        raise Illegal("Expansion is switched off in this campaign.")
    if len(position.expansions_this_turn(empire)) >= settings.expansions_per_turn:
        most = names.counted(settings.expansions_per_turn, "expansion")
        raise Illegal(f"An empire has {most} a turn, and {name} has no more.")
    if position.empires[empire].withdrawn:
        raise Illegal(f"{name} has withdrawn from the campaign.")
    earned = position.settled_this_turn(Status.PLAYED, empire) or position.has_bye(empire)
    if settings.expansion_needs_battle and not earned:
        raise Illegal(f"Expansion is earned by playing a battle; {name} has played none this turn.")


def require_claimable(position: Position, empire: int, place: Hex) -> None:
    name, tile = position.empire(empire).name, position.tile(place)
    if tile.is_water:
        raise Illegal(f"{place} is water, which is never owned.")
    if tile.owner is not None:
        owner = position.name_of(tile.owner)
        raise Illegal(f"Only an unowned tile can be claimed, and {place} belongs to {owner}.")
    if tile.is_hive:
        raise Illegal(f"{place} is a hive city, which is taken only by a Hive Assault.")
    if not position.planet.borders(place, empire):
        raise Illegal(f"Only a neighbouring tile can be claimed; {name} has none beside {place}.")
    require_earned(position, empire)
    _require_no_open_battle(position, place)


def require_buildable(position: Position, empire: int, place: Hex, building: Building) -> None:
    name, tile = position.empire(empire).name, position.tile(place)
    if tile.owner != empire:
        raise Illegal(f"An empire builds on its own tiles, and {place} does not belong to {name}.")
    if tile.is_hive:
        raise Illegal(f"{place} is a hive city, which cannot also hold a building.")
    require_earned(position, empire)
    _require_no_open_battle(position, place)
    if tile.building is building:
        raise Illegal(f"{place} already has a {building}.")


def claimable(position: Position, empire: int) -> list[Hex]:
    found = []
    for tile in position.planet.frontier(empire):
        with suppress(Illegal):
            require_claimable(position, empire, tile.hex)
            found.append(tile.hex)
    return found


def _require_no_open_battle(position: Position, place: Hex) -> None:
    if battle := position.open_battle_at(place):
        raise Illegal(
            f"An empire cannot expand onto a tile under attack: {place} is in battle {battle.id}."
        )
