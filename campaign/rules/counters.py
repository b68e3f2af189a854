"""Where the marching armies stand, what they are called, and whose turn it is to move."""

from campaign import names
from campaign.armies import Army
from campaign.errors import Illegal, Invalid
from campaign.planet import Hex
from campaign.rules import absences, holdings
from campaign.rules.counter_records import ArmyCounter
from campaign.rules.position import Position
from campaign.rules.records import Battle


def on_map(position: Position) -> list[ArmyCounter]:
    """Every counter in play. With marching off there are none, though their places are kept."""
    return _in_play(position, list(position.counters.values()))


def of_empire(position: Position, empire: int) -> list[ArmyCounter]:
    return _in_play(position, position.counters.labelled(empire))


def at(position: Position, place: Hex) -> list[ArmyCounter]:
    return _in_play(position, position.counters.labelled(place))


def occupied(position: Position, empire: int) -> list[Hex]:
    """The tiles on which an empire's armies stand."""
    return sorted({counter.tile for counter in of_empire(position, empire)})


def require_marching(position: Position) -> None:
    if not position.settings.marching:
        raise Illegal('Armies do not march in this campaign: "Marching armies" is switched off.')


def require_on_map(position: Position, counter_id: int) -> ArmyCounter:
    require_marching(position)
    counter = position.counters.get(counter_id)
    if counter is None or not _in_play(position, [counter]):
        raise Invalid(f"There is no army {counter_id} on the map.")
    return counter


def army_list(position: Position, counter: ArmyCounter) -> Army | None:
    """The list that goes with a counter, if its empire has that many."""
    lists = position.armies_of(counter.empire)
    return lists[counter.number - 1] if counter.number <= len(lists) else None


def name(position: Position, counter: ArmyCounter) -> str:
    """The name of its list, or else such as ``2nd Army``."""
    listed = army_list(position, counter)
    return listed.name if listed else f"{names.ordinal(counter.number)} Army"


def title(position: Position, counter: ArmyCounter) -> str:
    return f"{name(position, counter)} of {position.name_of(counter.empire)}"


def is_friendly(position: Position, empire: int, other: int | None) -> bool:
    return other == empire or absences.team_mates(position, empire, other)


def is_halted(position: Position, counter: ArmyCounter) -> bool:
    return position.turn < counter.halted_until


def is_at_home(position: Position, counter: ArmyCounter) -> bool:
    return position.planet[counter.tile].owner == counter.empire


def open_attack(position: Position, counter: ArmyCounter) -> Battle | None:
    """The open battle in which an army is the attacker, if there is one."""
    battle = position.open_battle_at(counter.tile)
    return battle if battle and battle.attackers[0].counter == counter.id else None


def why_it_stays(position: Position, counter: ArmyCounter) -> str | None:
    """Why an army has no move to make in this turn, as words that follow its name."""
    march = counter.march(position.turn)
    if position.empires[counter.empire].absent:
        return "stays put while its player is away"
    if is_halted(position, counter):
        return f"is halted until turn {counter.halted_until}"
    if battle := open_attack(position, counter):
        return f"is fighting battle {battle.id}"
    if march.moves > march.extra_moves:
        return "has moved in this turn"
    if march.stopped:
        return "holds its ground in this turn"
    if not march.rolls and _must_stay_home(position, counter):
        return "stays at home, as one army must"
    return None


def free_to_move(position: Position, empire: int) -> list[ArmyCounter]:
    """The armies that an empire may choose from. One whose move is rolled must go first."""
    free = [each for each in of_empire(position, empire) if not why_it_stays(position, each)]
    return [each for each in free if each.march(position.turn).unused_roll] or free


def turn_order(position: Position) -> list[int]:
    """The empires, from the one with the fewest tiles to the one with the most."""
    drawn = {empire: place for place, empire in enumerate(position.header.movement.tie_order)}
    playing = [empire.id for empire in absences.in_play(position)]
    return sorted(playing, key=lambda e: (holdings.tiles(position, e), drawn.get(e, len(drawn))))


def still_to_move(position: Position) -> list[int]:
    """The empires with a move left, beginning with the one whose turn it is."""
    if not position.settings.marching or position.header.victors or _war_is_declared(position):
        return []
    waiting = [empire for empire in turn_order(position) if free_to_move(position, empire)]
    return sorted(waiting, key=lambda empire: moves_made(position, empire))


def moves_made(position: Position, empire: int) -> int:
    return sum(each.march(position.turn).moves for each in of_empire(position, empire))


def require_all_moved(position: Position) -> None:
    waiting = still_to_move(position)
    if waiting and position.settings.sealed_orders:
        raise Illegal("Armies fight, claim and build once the sealed orders have been revealed.")
    if waiting:
        raise Illegal(
            "Armies attack, claim and build once all have moved, and "
            f"{names.listed(map(position.name_of, waiting))} "
            f"{'has' if len(waiting) == 1 else 'have'} still to move."
        )


def _war_is_declared(position: Position) -> bool:
    """After that, an empire that joins or comes back waits for the next turn's movement."""
    movement = position.header.movement
    return (movement.ended and movement.turn == position.turn) or any(
        position.attacks_in(position.turn, empire) for empire in position.empires
    )


def _must_stay_home(position: Position, counter: ArmyCounter) -> bool:
    """If none of an empire's unmoved armies is on its own tile, any one of them stays."""
    armies = of_empire(position, counter.empire)
    if not position.settings.one_army_stays_home or len(armies) < 2:
        return False
    unmoved = [each for each in armies if not each.march(position.turn).rolls]
    return ([each for each in unmoved if is_at_home(position, each)] or unmoved) == [counter]


def _in_play(position: Position, counters: list[ArmyCounter]) -> list[ArmyCounter]:
    if not position.settings.marching:
        return []
    return [
        counter
        for counter in counters
        if counter.number <= position.settings.armies_per_empire
        and not position.empires[counter.empire].withdrawn
        and counter.tile in position.planet
    ]
