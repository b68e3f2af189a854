"""What needs an army on the spot when armies march: attacks, claims and buildings."""

from contextlib import suppress

from campaign.errors import Illegal
from campaign.planet import Hex
from campaign.rules import active_effects, counters
from campaign.rules.counter_records import ArmyCounter
from campaign.rules.position import Position
from campaign.rules.records import Battle, Participant

STANDOFF = (
    "Battles are fought only for a tile that has an owner, so it stays unclaimed until one side "
    "marches away."
)


def attacker(
    position: Position, empire: int, place: Hex, *, planetstrike: bool, army: int | None = None
) -> ArmyCounter:
    """The army that makes an attack, or a refusal. It is the one with the list `army` if it can."""
    name = position.name_of(empire)
    here = _require_army(position, empire, place, "An army attacks the tile where it stands")
    spent = {battle.attackers[0].counter for battle in position.attacks_in(position.turn, empire)}
    fresh = [each for each in here if each.id not in spent]
    if not fresh:
        raise Illegal(f"An army attacks once a turn, and that of {name} on {place} has attacked.")
    able = [each for each in fresh if each.march(position.turn).landed is planetstrike]
    if not able and planetstrike:
        raise Illegal(
            f"A Planetstrike is made by an army that has just landed, and none of {name} has "
            f"landed on {place}."
        )
    if not able:
        raise Illegal(f"The army of {name} landed on {place}, so its attack is a Planetstrike.")
    return next((each for each in able if _list_id(position, each) == army), able[0])


def defender(position: Position, empire: int, place: Hex) -> ArmyCounter | None:
    """The nearest of an empire's armies. A halted one defends only if there is no other."""
    armies = counters.of_empire(position, empire)
    armies = [each for each in armies if not counters.is_halted(position, each)] or armies
    nearest = position.planet.nearest(place, {each.tile for each in armies})
    return next((each for each in armies if each.tile == nearest), None)


def with_counters(position: Position, battle: Battle, army: int | None) -> Battle:
    """A new battle with the armies that fight it, and with their lists."""
    if not position.settings.marching:
        return battle

    def side(empire: int, counter: ArmyCounter | None) -> Participant:
        if counter is None:
            return Participant(empire)
        return Participant(empire, _list_id(position, counter), counter=counter.id)

    place, strike = battle.tile, battle.planetstrike
    attacking = attacker(position, battle.attacker, place, planetstrike=strike, army=army)
    return battle.but(
        attackers=(side(battle.attacker, attacking),),
        defenders=tuple(
            side(each.empire, defender(position, each.empire, place)) for each in battle.defenders
        ),
    )


def require_can_expand(position: Position, empire: int, place: Hex) -> None:
    """Refuse unless an army stands on a tile unopposed, and has not yet claimed or built."""
    name = position.name_of(empire)
    here = _require_army(position, empire, place, "An army claims and builds where it stands")
    for other in counters.at(position, place):
        if not counters.is_friendly(position, empire, other.empire):
            raise Illegal(
                "No army claims or builds in the face of an enemy, and "
                f"{counters.title(position, other)} is on {place} too."
                + ("" if position.planet[place].owner else f" {STANDOFF}")
            )
    if sum(done.tile == place for done in position.expansions_this_turn(empire)) >= len(here):
        raise Illegal(f"An army claims or builds once a turn, and that of {name} on {place} has.")


def expansion_tiles(position: Position, empire: int) -> list[Hex]:
    """The tiles that an empire's armies are placed to claim or to build on."""
    found = []
    for place in counters.occupied(position, empire):
        tile = position.planet[place]
        if tile.owner in (None, empire) and not active_effects.fortress(position, tile):
            with suppress(Illegal):
                require_can_expand(position, empire, place)
                found.append(place)
    return found


def fall_back(position: Position, counter: ArmyCounter) -> Hex:
    """An army's nearest own tile. If its empire has none, it stays where it is."""
    planet = position.planet
    return planet.nearest(counter.tile, planet.territory(counter.empire)) or counter.tile


def starting_tile(position: Position, empire: int, taken: list[Hex]) -> Hex:
    """The first army starts in the middle of its empire, and the others spread out from it."""
    own, apart = sorted(position.planet.territory(empire)), position.planet.layout.distance
    if taken:
        return max(own, key=lambda place: min(apart(place, other) for other in taken))
    columns, rows = zip(*own, strict=True)
    middle = Hex(sum(columns) // len(own), sum(rows) // len(own))
    return min(own, key=lambda place: apart(place, middle))


def _require_army(position: Position, empire: int, place: Hex, rule: str) -> list[ArmyCounter]:
    here = [each for each in counters.at(position, place) if each.empire == empire]
    if not here:
        raise Illegal(f"{rule}, and {position.name_of(empire)} has none on {place}.")
    active = [each for each in here if not counters.is_halted(position, each)]
    if not active:
        title = counters.title(position, here[0])
        raise Illegal(f"{title} is halted until turn {here[0].halted_until}.")
    counters.require_all_moved(position)
    return active


def _list_id(position: Position, counter: ArmyCounter) -> int | None:
    listed = counters.army_list(position, counter)
    return listed.id if listed else None
