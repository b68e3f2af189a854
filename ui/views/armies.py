"""An army's list, as the Armies screen and the printed roster show it."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.armies import Army, Slot, Unit
from campaign.armies.army import numbered
from campaign.rules import formations, unit_records
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import people, unit_details
from ui.views.punctuation import dotted
from ui.views.unit_details import UnitDetails

NO_LIST = "Battles need no list. With one, losses are ticked off and each unit keeps a record."


@dataclass(frozen=True)
class UnitRow:
    id: int
    title: str
    role: str
    """Its type at Epic scale, or else its slot. A unit that is off the list says why instead."""
    models: str
    points: str
    """This includes its upgrades."""
    skills: str
    abilities: str
    listed: bool
    former: bool
    """Whether it is off the list and is not a veteran."""

    @classmethod
    def of(cls, unit: Unit) -> Self:
        formation = unit.formation
        return cls(
            unit.id,
            unit.title,
            absence(unit) or (formation.kind.capitalize() if formation else unit.slot or ""),
            figure(unit.models),
            figure(unit.cost or unit.points),
            stars(unit),
            ", ".join(each.name for each in formation.abilities) if formation else "",
            not absence(unit),
            bool(absence(unit)) and not unit.veteran,
        )


@dataclass(frozen=True)
class ArmyList:
    rows: tuple[UnitRow, ...]
    slots: str
    """Such as ``1 HQ · 2 Troops``."""

    @classmethod
    def of(cls, position: Position, army: Army) -> Self:
        """At Epic scale, a unit that nobody has described shows the type that its name suggests."""
        units = _in_order(army)
        if formations.in_use(position):
            units = [formations.described(position.rules, unit) for unit in units]
        filled = Counter(unit.slot for unit in army.fielded)
        slots = dotted(*(f"{filled[slot]} {slot}" for slot in Slot if filled[slot]))
        return cls(tuple(map(UnitRow.of, units)), slots)


@dataclass(frozen=True)
class RosterPart:
    title: str
    units: tuple[tuple[UnitRow, UnitDetails], ...]


@dataclass(frozen=True)
class Roster:
    """An army's list for printing, with each unit's record."""

    name: str
    owner: str
    occasion: str
    parts: tuple[RosterPart, ...]

    @classmethod
    def of(cls, position: Position, army: Army) -> Self:
        def entry(unit: Unit) -> tuple[UnitRow, UnitDetails]:
            record = unit_records.record(position, unit.id)
            return UnitRow.of(unit), UnitDetails.of(position, record)

        empire, header, units = position.empires[army.empire], position.header, _in_order(army)
        parts = {
            strength(army): [unit for unit in units if not absence(unit)],
            "Veterans not on the list": [unit for unit in units if unit.veteran and absence(unit)],
        }
        return cls(
            army.name,
            dotted(empire.name, people.race(empire), empire.player),
            header.name if header.one_off else f"{header.name}, turn {position.turn}",
            tuple(RosterPart(key, tuple(map(entry, some))) for key, some in parts.items() if some),
        )


def owner(empire: Empire) -> str:
    """The race and the player of an army's empire."""
    return dotted(people.race(empire), empire.played_by)


def strength(army: Army) -> str:
    """Such as ``1,480 points · 8 units · 2 veterans``."""
    veterans = sum(unit.veteran for unit in army.serving)
    facts = ((army.points, "point"), (len(army.fielded), "unit"), (veterans, "veteran"))
    return dotted(*(names.counted(*fact) for fact in facts if fact[0])) or "No units"


def figure(number: int | None) -> str:
    return "" if number is None else f"{number:,}"


def absence(unit: Unit) -> str:
    """Why a unit is not on its army's list. It is empty for a unit that is on the list."""
    return "Retired" if unit.retired else "Sitting out" if unit.sitting_out else ""


def stars(unit: Unit) -> str:
    """A veteran's skills after a star, so that they stand out without colour."""
    return f"★ {unit_details.skills(unit)}" if unit.veteran else ""


def _in_order(army: Army) -> list[Unit]:
    """The listed units come first, by slot. Those that sit out follow, and then the retired."""
    rank = {slot: index for index, slot in enumerate((*Slot, None))}
    units = numbered(sorted(army.units, key=lambda unit: (unit.retired, unit.sitting_out)))
    return sorted(units, key=lambda unit: (unit.retired, unit.sitting_out, rank[unit.slot]))
