"""How far an army moves: its dice, the tiles that they reach, and launches from a spaceport."""

from operator import attrgetter
from typing import NamedTuple

from campaign import names
from campaign.dice import Roll, Roller
from campaign.errors import Illegal
from campaign.planet import Hex, Tile
from campaign.rules import active_effects, attacks, counters
from campaign.rules.counter_records import ArmyCounter, MoveRoll, Pace
from campaign.rules.effects import EffectKind
from campaign.rules.position import Position


class Reach(NamedTuple):
    """Where an army can end its move. A tile may be reached in both ways."""

    on_foot: frozenset[Hex]
    """It includes the tile where the army stands."""
    by_launch: frozenset[Hex]

    @property
    def tiles(self) -> frozenset[Hex]:
        return self.on_foot | self.by_launch


def require_turn(position: Position, counter_id: int) -> ArmyCounter:
    """The army, or a refusal if it is not the one to move now. Sealed moves wait for nobody."""
    position.require_running()
    counter = counters.require_on_map(position, counter_id)
    if reason := counters.why_it_stays(position, counter):
        raise Illegal(f"{counters.title(position, counter)} {reason}.")
    waiting = counters.still_to_move(position)
    if not waiting:
        raise Illegal(f"The movement of turn {position.turn} is over.")
    if waiting[0] != counter.empire and not position.settings.sealed_orders:
        raise Illegal(
            "Empires move one army at a time, the smallest first, and it is the turn of "
            f"{position.name_of(waiting[0])}."
        )
    if counter not in (free := counters.free_to_move(position, counter.empire)):
        raise Illegal(f"{counters.title(position, free[0])} has rolled its move, and goes first.")
    return counter


def roll(position: Position, counter: ArmyCounter, roller: Roller) -> MoveRoll:
    pace, settings = counter.march(position.turn).pace, position.settings

    def die(expression: str, purpose: str) -> Roll:
        rolls = [roller.roll(expression, purpose) for _ in range(2 if pace else 1)]
        return (min if pace is Pace.LOWER else max)(rolls, key=attrgetter("total"))

    return MoveRoll(die(settings.move_dice, "Move"), die(settings.home_move_dice, "Move at home"))


def reach(position: Position, counter: ArmyCounter, rolled: MoveRoll) -> Reach:
    """Water is impassable, and an army stops on meeting an enemy army."""

    def is_friendly(owner: int | None) -> bool:
        return counters.is_friendly(position, counter.empire, owner)

    planet, start = position.planet, counter.tile
    enemies = {each.tile for each in counters.on_map(position) if not is_friendly(each.empire)}
    on_foot = planet.within(start, rolled.anywhere.total, lambda tile: not tile.is_water, enemies)
    if is_friendly(planet[start].owner):
        on_foot |= planet.within(
            start, rolled.own_land.total, lambda tile: is_friendly(tile.owner), enemies
        )
    return Reach(frozenset(on_foot), _landing_tiles(position, counter))


def require_reach(position: Position, counter: ArmyCounter, place: Hex, *, launch: bool) -> bool:
    """Whether the move to a tile is a launch, or a refusal. Unless told to, it does not launch."""
    tile, title = position.tile(place), counters.title(position, counter)
    rolled = counter.march(position.turn).unused_roll
    if rolled is None:
        raise Illegal(f"A move is rolled before its tile is chosen, and {title} has not rolled.")
    if tile.is_water:
        raise Illegal(f"{place} is water, which no army enters.")
    reached = reach(position, counter, rolled)
    if place in reached.on_foot and not launch:
        return False
    if place in reached.by_launch:
        return True
    if launch and not reached.by_launch:
        raise Illegal(f"An army launches from its own spaceport, and {title} is not on one.")
    if reached.by_launch and place != counter.tile:
        raise Illegal(_why_no_landing(position, counter.empire, tile) or "")
    raise Illegal(
        f"{place} is out of reach. From {counter.tile}, {title} moves {distances(rolled)}, "
        "and stops on meeting an enemy army."
    )


def distances(rolled: MoveRoll) -> str:
    """Such as ``2 tiles, or 5 in its own land``."""
    anywhere, own_land = rolled.anywhere.total, rolled.own_land.total
    further = f", or {own_land} in its own land" if own_land > anywhere else ""
    return names.counted(anywhere, "tile") + further


def scattered(position: Position, counter: ArmyCounter, tiles: int, roller: Roller) -> Hex:
    """Where an army ends up after going straight in a random direction.

    It stops short at water and at the edge of the map.
    """
    planet, place = position.planet, counter.tile
    direction = roller.pick(range(6), "Direction of scatter")
    for _ in range(tiles):
        ahead = planet.layout.neighbours(place)[direction]
        if ahead not in planet or planet[ahead].is_water:
            break
        place = ahead
    return place


def _landing_tiles(position: Position, counter: ArmyCounter) -> frozenset[Hex]:
    here = position.planet[counter.tile]
    if here.owner != counter.empire or not active_effects.find(position, here, EffectKind.LAUNCH):
        return frozenset()
    return frozenset(
        place
        for place, tile in position.planet.items()
        if not (tile.is_water or tile is here or _why_no_landing(position, counter.empire, tile))
    )


def _why_no_landing(position: Position, empire: int, tile: Tile) -> str | None:
    """Landing on an enemy tile is a Planetstrike, so it must be one that the rules allow."""
    if counters.is_friendly(position, empire, tile.owner):
        return None
    if tile.owner is None and not active_effects.fortress(position, tile):
        return None
    try:
        attacks.require_launch(position, empire)
        attacks.require_landing_site(position, tile)
    except Illegal as refusal:
        return str(refusal)
    return None
