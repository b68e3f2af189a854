"""Claiming an unowned tile, or building on one's own."""

from contextlib import suppress

from campaign import names
from campaign.errors import Illegal
from campaign.planet import Hex
from campaign.rules import active_effects, army_presence, counters, lead_limits
from campaign.rules.places import Layer
from campaign.rules.position import Position
from campaign.rules.records import Status


def has_earned(position: Position, empire: int) -> bool:
    """Whether an empire has earned this turn's own expansion, used or not."""
    played = position.settled_this_turn(Status.PLAYED, empire) or position.has_bye(empire)
    return bool(played) or not position.settings.expansion_needs_battle


def carried_left(position: Position, empire: int) -> int:
    """How many of an empire's carried expansions are unused. They are spent before any other."""
    carried = position.carried_over.expansions.count(empire)
    return max(0, carried - len(position.expansions_this_turn(empire)))


def require_earned(position: Position, empire: int) -> int:
    """How many more times an empire may expand in this turn, or a refusal if it may not."""
    position.require_running()
    name, each_turn = position.empire(empire).name, position.settings.expansions_per_turn
    if not each_turn:
        raise Illegal("Expansion is switched off in this campaign.")
    carried = position.carried_over.expansions.count(empire)
    left = each_turn + carried - len(position.expansions_this_turn(empire))
    if left < 1:
        most = names.counted(each_turn, "expansion")
        raise Illegal(f"An empire has {most} a turn, and {name} has no more.")
    if position.empires[empire].withdrawn:
        raise Illegal(f"{name} has withdrawn from the campaign.")
    if not has_earned(position, empire) and not (left := carried_left(position, empire)):
        raise Illegal(f"Expansion is earned by playing a battle; {name} has played none this turn.")
    return left


def require_claimable(position: Position, empire: int, place: Hex) -> None:
    name, tile = position.empire(empire).name, position.tile(place)
    if tile.is_water:
        raise Illegal(f"{place} is water, which is never owned.")
    if tile.owner is not None:
        owner = position.name_of(tile.owner)
        raise Illegal(f"Only an unowned tile can be claimed, and {place} belongs to {owner}.")
    if fortress := active_effects.fortress(position, tile):
        raise Illegal(f"{place} is {fortress}, which is taken only by a Hive Assault.")
    if position.settings.marching:
        army_presence.require_can_expand(position, empire, place)
    elif not position.planet.borders(place, empire):
        raise Illegal(f"Only a neighbouring tile can be claimed; {name} has none beside {place}.")
    require_earned(position, empire)
    lead_limits.require_may_claim(position, empire)
    _require_no_open_battle(position, place)


def require_buildable(position: Position, empire: int, place: Hex, kind: str) -> None:
    """Players put up, and so replace, only the kinds that the rules let them build."""
    name, tile = position.empire(empire).name, position.tile(place)
    kinds = position.rules.place_kinds
    if kind not in kinds.buildable:
        raise Illegal(f"Players cannot build {names.a(kind[:60])} in this campaign.")
    if tile.owner != empire:
        raise Illegal(f"An empire builds on its own tiles, and {place} does not belong to {name}.")
    layer = kinds.layer(kind)
    if layer is Layer.BUILDING and tile.site and kinds.fills_tile(tile.site):
        raise Illegal(f"{place} is {names.a(tile.site)}, which cannot also hold a building.")
    if tile.building and kinds.fills_tile(kind):
        raise Illegal(f"{place} has a building, which leaves no room for {names.a(kind)}.")
    if position.settings.marching:
        army_presence.require_can_expand(position, empire, place)
    require_earned(position, empire)
    _require_no_open_battle(position, place)
    if (there := getattr(tile, layer)) == kind:
        raise Illegal(f"{place} already has {names.a(kind)}.")
    if there and there not in kinds.buildable:
        raise Illegal(f"{place} has {names.a(there)}, which players cannot build or replace.")


def claimable(position: Position, empire: int) -> list[Hex]:
    found = []
    occupied = [position.planet[at] for at in counters.occupied(position, empire)]
    for tile in occupied or position.planet.frontier(empire):
        if tile.owner is not None:
            continue
        with suppress(Illegal):
            require_claimable(position, empire, tile.hex)
            found.append(tile.hex)
    return found


def buildable_under_armies(position: Position, empire: int) -> set[Hex]:
    found = set()
    for place in counters.occupied(position, empire):
        for kind in position.rules.place_kinds.buildable:
            with suppress(Illegal):
                require_buildable(position, empire, place, kind)
                found.add(place)
    return found


def _require_no_open_battle(position: Position, place: Hex) -> None:
    if battle := position.open_battle_at(place):
        raise Illegal(
            f"An empire cannot expand onto a tile under attack: {place} is in battle {battle.id}."
        )
