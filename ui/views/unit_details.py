"""A unit's record: its skills, how it earned them, and the battles that it has fought."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from campaign.armies import Skill, Unit
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle
from campaign.rules.unit_records import BattleServed, UnitRecord
from ui.views import battle_text, unit_details
from ui.views.punctuation import dotted


@dataclass(frozen=True)
class HeldSkill:
    name: str
    origin: str
    """How the unit came by it."""


@dataclass(frozen=True)
class BattleLine:
    number: int
    title: str
    occasion: str
    survived: bool

    @property
    def fate(self) -> str:
        return "Survived" if self.survived else "Fell"


@dataclass(frozen=True)
class UnitDetails:
    unit: Unit
    """Its name has a number if its army has another unit of that name."""
    army: str
    empire: Empire
    won: int
    survived: int
    skills: tuple[HeldSkill, ...]
    skills_and_honours: tuple[HeldSkill, ...]
    battles: tuple[BattleLine, ...]
    """The latest battle comes first."""

    @classmethod
    def of(cls, position: Position, record: UnitRecord) -> Self:
        unit, empire = record.army.shown(record.unit.id), record.army.empire

        def held(skill: Skill) -> HeldSkill:
            return HeldSkill(skill.name, origin(position, skill, empire))

        return cls(
            unit,
            record.army.name,
            position.empires[empire],
            record.won,
            record.survived,
            tuple(map(held, unit.skills)),
            tuple(map(held, unit.distinctions)),
            tuple(_battle_line(position, each, empire) for each in reversed(record.battles)),
        )

    @property
    def fought(self) -> int:
        return len(self.battles)

    @property
    def skill_names(self) -> str:
        return unit_details.skills(self.unit)

    @property
    def facts(self) -> str:
        """Such as ``1st Army · Troops · 10 models · 120 points``."""
        return dotted(self.army, self.unit.slot, *self.unit.strength)

    @property
    def service(self) -> str:
        """Such as ``Fought 3 · won 1 · survived 2``."""
        tally = f"Fought {self.fought:,} · won {self.won:,} · survived {self.survived:,}"
        return dotted(tally if self.fought else "No battles yet", self.unit.retired and "retired")

    @property
    def absence(self) -> str:
        """Why the unit is not on its army's list. It is empty for a unit that is on the list."""
        if self.unit.retired:
            return "Retired. It keeps its record, and can be recalled."
        if self.unit.sitting_out:
            return "Sitting out. It returns when a list names it again."
        return ""

    @property
    def no_skills(self) -> str:
        """What to show in place of an empty list of skills."""
        return "It is a veteran, but has no skill yet." if self.unit.veteran else "None yet."


def occasion(position: Position, battle: Battle, empire: int) -> str:
    """Such as ``against Iron Pact at B4, turn 2``."""
    side = battle.side_of(empire)
    foe = battle.lead(side.other) if side else None
    against = f"against {'a garrison' if foe is None else position.name_of(foe)}"
    if position.header.one_off:
        return against
    return (
        f"{against} at {battle_text.place(position, battle)}, turn {battle.settled or battle.turn}"
    )


def origin(position: Position, skill: Skill, empire: int) -> str:
    """How a unit of `empire` came by a skill or an honour."""
    if skill.bought:
        return "Bought for this game"
    if skill.battle is None:
        return "Given by the organiser"
    where = occasion(position, position.battles[skill.battle], empire)
    return f"Earned in battle {skill.battle}, {where}"


def _battle_line(position: Position, served: BattleServed, empire: int) -> BattleLine:
    battle = served.battle
    result = "victory" if served.won else "draw" if battle.winner is None else "defeat"
    title = f"Battle {battle.id}: {result}"
    return BattleLine(battle.id, title, occasion(position, battle, empire), served.survived)


def skills(unit: Unit) -> str:
    """A veteran's skills and honours; empty for any other unit."""
    copies = Counter(skill.name for skill in unit.distinctions)
    held = (name if number == 1 else f"{name} ×{number}" for name, number in copies.items())
    return ", ".join(held) or ("Veteran" if unit.veteran else "")
