"""Armies and units in words, for the screen and for paper."""

from collections import Counter

from campaign import names
from campaign.armies import Army, Skill, Slot, Unit
from campaign.rules.position import Position
from campaign.rules.records import Battle
from campaign.rules.unit_records import UnitRecord
from ui.views import wording


def figure(number: int | None) -> str:
    return "" if number is None else f"{number:,}"


def weight(number: int | None) -> str:
    return "Infinite" if number is None else str(number)


def cost(unit: Unit) -> str:
    """With its upgrades."""
    return figure(unit.cost or unit.points)


def total(unit: Unit) -> str:
    """Such as ``500 + 80 in upgrades = 580 points``."""
    own, whole = unit.points or 0, names.counted(unit.cost, "point")
    return whole if unit.cost == own else f"{own:,} + {unit.cost - own:,} in upgrades = {whole}"


def role(unit: Unit) -> str:
    """Its type at Epic scale, or else its slot; or why it is not on the list."""
    return absence(unit) or (
        unit.formation.kind.capitalize() if unit.formation else unit.slot or ""
    )


def absence(unit: Unit) -> str:
    """Why a unit is not on its army's list; empty if it is."""
    return "Retired" if unit.retired else "Sitting out" if unit.sitting_out else ""


def stars(unit: Unit) -> str:
    """A veteran's skills behind a star, so that they stand out without colour."""
    return f"★ {wording.skills(unit)}" if unit.veteran else ""


def strength(army: Army) -> str:
    """Such as ``1,480 points · 8 units · 2 veterans``."""
    veterans = sum(unit.veteran for unit in army.serving)
    facts = ((army.points, "point"), (len(army.fielded), "unit"), (veterans, "veteran"))
    return " · ".join(names.counted(*fact) for fact in facts if fact[0]) or "No units"


def slots(army: Army) -> str:
    filled = Counter(unit.slot for unit in army.fielded)
    return " · ".join(f"{filled[slot]} {slot}" for slot in Slot if filled[slot])


def in_order(army: Army) -> list[Unit]:
    """The list by slot, then those who sit out, then the retired."""
    rank = {slot: index for index, slot in enumerate((*Slot, None))}
    return sorted(army.units, key=lambda unit: (unit.retired, unit.sitting_out, rank[unit.slot]))


def service(record: UnitRecord) -> str:
    """Such as ``Fought 3 · won 1 · survived 2``."""
    if not record.outings:
        return "Yet to see battle"
    return f"Fought {len(record.outings):,} · won {record.won:,} · survived {record.survived:,}"


def occasion(position: Position, battle: Battle, empire: int) -> str:
    """Such as ``against Iron Pact at B4, turn 2``."""
    side = battle.side_of(empire)
    foe = battle.lead(side.other) if side else None
    against = f"against {'a garrison' if foe is None else position.name_of(foe)}"
    if position.header.one_off:
        return against
    return f"{against} at {wording.place(position, battle)}, turn {battle.settled or battle.turn}"


def citation(position: Position, skill: Skill, empire: int) -> str:
    if skill.bought:
        return "Bought for this game"
    if skill.battle is None:
        return "Given by the organiser"
    where = occasion(position, position.battles[skill.battle], empire)
    return f"Earned in battle {skill.battle}, {where}"
