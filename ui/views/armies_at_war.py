"""What the armies on the map can attack, which of them fight a battle, and which fell back.

No sealed order is read here, so anybody may be shown all of it.
"""

from contextlib import suppress
from dataclasses import dataclass

from campaign import names
from campaign.battle import Side
from campaign.errors import Illegal
from campaign.planet import Hex
from campaign.play import events
from campaign.play.timeline import Timeline
from campaign.rules import active_effects, army_presence, attacks, counters
from campaign.rules.position import Position
from campaign.rules.records import Battle


@dataclass(frozen=True)
class ReadyAttack:
    empire: int
    tile: Hex
    sentence: str


def ready_attacks(position: Position) -> list[ReadyAttack]:
    """An attack for each army that could make one now."""
    found = []
    for counter in counters.on_map(position):
        empire, place, strike = counter.empire, counter.tile, counter.march(position.turn).landed
        with suppress(Illegal):
            attack = attacks.legal_attack(position, empire, place, planetstrike=strike)
            if army_presence.attacker(position, empire, place, planetstrike=strike) == counter:
                sentence = (
                    f"{counters.title(position, counter)} can attack "
                    f"{position.name_of(attack.defender)} on {place}."
                )
                found.append(ReadyAttack(empire, place, sentence))
    return found


def standoffs(position: Position) -> list[str]:
    """A sentence for each unowned tile that enemies share, once the movement is over."""
    if position.header.victors or counters.still_to_move(position):
        return []
    found = []
    for place in sorted({each.tile for each in counters.on_map(position)}):
        tile, here = position.planet[place], counters.at(position, place)
        hostile = any(not counters.is_friendly(position, here[0].empire, e.empire) for e in here)
        if hostile and tile.owner is None and not active_effects.fortress(position, tile):
            armies = names.listed(counters.title(position, each) for each in here)
            found.append(f"{armies} share {place}. {army_presence.STANDOFF}")
    return found


def who_fights(position: Position, battle: Battle) -> str:
    """Such as ``1st Army of Red attacks, and 2nd Army of Blue defends.`` Empty with no counters."""
    parts = []
    for side, verb in ((Side.ATTACKER, "attack"), (Side.DEFENDER, "defend")):
        armies = [
            counters.title(position, position.counters[each.counter])
            for each in battle.participants(side)
            if each.counter is not None and each.counter in position.counters
        ]
        if armies:
            parts.append(f"{names.listed(armies)} {verb}{'' if armies[1:] else 's'}")
    return f"{', and '.join(parts)}." if parts else ""


def briefing_note(position: Position, battle: Battle) -> str:
    fighting = who_fights(position, battle)
    return fighting and f"{fighting} A beaten army falls back to its empire's nearest tile."


def result_note(timeline: Timeline, battle: Battle) -> str:
    """Who fought, and where the beaten army went, as the latest version of the result has it."""
    position = timeline.state
    if not (fighting := who_fights(position, battle)):
        return ""
    versions = (e for s in reversed(timeline.steps) for e in (*s.entry.revisions, s.entry))
    results = (
        entry.events
        for entry in versions
        if any(isinstance(e, events.BattleFought) and e.battle == battle.id for e in entry.events)
    )
    losers = battle.participants(battle.winner.other) if battle.winner else ()
    retreats = [
        f"{counters.title(position, position.counters[e.counter])} falls back to {e.tile}."
        for e in next(results, ())
        if isinstance(e, events.CounterPlaced) and any(e.counter == p.counter for p in losers)
    ]
    return " ".join([fighting, *(retreats or ["No army falls back."])])
