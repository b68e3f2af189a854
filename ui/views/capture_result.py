"""What a result did to the map: the capture roll, the tile before and after, and the standings."""

from collections.abc import Callable
from dataclasses import dataclass

from campaign import names
from campaign.battle import Side, Total
from campaign.dice import Roll
from campaign.planet import Hex
from campaign.play import battle_effects
from campaign.play.timeline import Timeline
from campaign.rules.empire import Empire
from campaign.rules.records import Battle, CaptureRoll
from campaign.rules.victory import Standing
from ui.views import number_text
from ui.views.map_scene import Scene
from ui.views.stakes import capture_sum, stakes


@dataclass(frozen=True)
class Movement:
    text: str
    """Such as ``4 → 5``, or ``4`` if nothing changed."""
    gain: int


@dataclass(frozen=True)
class CaptureResult:
    title: str
    tile: Hex
    taken: bool
    verdict: str
    dice: tuple[Roll, ...]
    working: tuple[str, ...]
    before: Scene
    after: Scene
    empires: tuple[Empire, ...]
    standings: dict[str, tuple[Movement, ...]]
    """For each measure, how it moved for each of the empires."""


def capture_result(timeline: Timeline, battle: Battle) -> CaptureResult:
    """The counter-attack if there was one, and otherwise the attacker's capture."""
    roll: CaptureRoll | None
    if counter := battle.counter_attack:
        place, roll = counter.tile, counter.roll
        before, after = battle_effects.of_counter_attack(timeline, battle, place)
    else:
        place, roll = battle.tile, battle.capture_roll
        before, after = battle_effects.of_result(timeline, battle)
    taken = roll.success if roll else battle.captured
    if roll:
        verdict = "is taken" if taken else "holds out"
    else:
        verdict = "is taken, with no roll" if taken else "does not change hands"
    working = [capture_sum(roll)] if roll else []
    if roll and roll.shields:
        working.append(f"With shields, that is {stakes(roll.terms).need}")
    everyone, kinds = timeline.state.empires, timeline.state.rules.place_kinds
    empires = tuple(everyone[lead] for side in Side if (lead := battle.lead(side)) is not None)

    def moved(
        shown: Callable[[Standing], object], worth: Callable[[Standing], int]
    ) -> tuple[Movement, ...]:
        found = []
        for empire in empires:
            old, new = before.standings[empire.id], after.standings[empire.id]
            gain = worth(new) - worth(old)
            found.append(
                Movement(f"{shown(old)} → {shown(new)}" if gain else str(shown(new)), gain)
            )
        return tuple(found)

    return CaptureResult(
        "Counter-attack" if counter else "Capture",
        place,
        taken,
        f"{place} {verdict}",
        (roll.dice, *roll.shields) if roll else (),
        tuple(working),
        Scene(before.surroundings, everyone, kinds=kinds),
        Scene(after.surroundings, everyone, kinds=kinds),
        empires,
        {
            "Tiles": moved(lambda s: s.tiles, lambda s: s.tiles),
            "Power": moved(lambda s: number_text.total(s.power), lambda s: _buildings(s.power)),
            "Manufactorums": moved(
                lambda s: number_text.total(s.manufactorum), lambda s: _buildings(s.manufactorum)
            ),
            "Standing": moved(lambda s: names.ordinal(s.place), lambda s: -s.place),
        },
    )


def _buildings(total: Total) -> int:
    return sum(part.buildings for part in total.parts)
