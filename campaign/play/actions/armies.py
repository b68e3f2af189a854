"""Entering armies and their veterans."""

from itertools import count

from campaign import limits, names
from campaign.armies import Army, Listing, Skill, list_matching, upgrades
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.edit_checks import by_organiser
from campaign.rules.position import Position
from campaign.rules.records import Status

_FIRST_ARMY = "1st Army"


class ListArmy(Action, frozen=True, tag="list-army"):
    """Give an army its list. If the army exists it is updated, and keeps its veterans.

    The name may be left out if the empire has no more than one army.
    """

    empire: int
    units: tuple[Listing, ...]
    name: str = ""
    matches: list_matching.Matches | None = None
    """The unit that each line stands for, if the organiser has matched them by hand."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        army = _army_called(position, self.empire, self.name)
        army = _relisted(position, army, self.units, self.matches)
        verb = "updates" if army.id in position.armies else "musters"
        units = names.counted(len(army.fielded), "unit")
        title = f"{position.name_of(self.empire)} {verb} {army.name} ({units})"
        return Outcome(title, [events.ArmySet(army)])


class NameSurvivors(Action, frozen=True, tag="name-survivors"):
    """Name the survivors of a battle that was fought with no list, so that they can train."""

    battle: int
    empire: int
    units: tuple[Listing, ...]
    army: str = ""

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle, name = position.battle(self.battle), position.empire(self.empire).name
        side = battle.side_of(self.empire)
        if battle.status is not Status.PLAYED or battle.report is None or side is None:
            raise Illegal(f"{name} has not played battle {battle.id}.")
        if battle.army_of(self.empire) is not None:
            raise Illegal(f"The survivors of {name} in battle {battle.id} are already known.")
        army = _army_called(position, self.empire, self.army)
        named = _relisted(position, army, self.units).fielded
        new = (unit for unit in named if unit.id >= position.next_unit_id)
        army = army.but(units=(*army.units, *new)).checked()
        losses = battle.report.losses(side)  # An ally's units may be there already.
        fielded = (*losses.fielded, *(army.unit(unit.id) for unit in named))
        report = battle.report.with_losses(side, losses.but(fielded=fielded))
        return Outcome(
            f"{name} names {names.counted(len(named), 'survivor')} of battle {battle.id}",
            [
                events.ArmySet(army),
                events.ArmyFielded(battle.id, self.empire, army.id),
                events.ReportAmended(battle.id, report),
            ],
        )


class EditVeteran(Action, frozen=True, tag="edit-veteran"):
    """The organiser sets a unit's skills by hand. With none, it is no longer a veteran."""

    army: int
    unit: int
    skills: tuple[str, ...]
    note: str = ""

    def run(self, position: Position, roller: Roller) -> Outcome:
        army = position.army(self.army)
        unit = army.unit(self.unit)
        held = {names.fold(skill.name): skill for skill in unit.skills}
        wanted = {names.fold(s): Skill(names.checked(s, "A skill's name")) for s in self.skills}
        skills = tuple(held.get(key, skill) for key, skill in wanted.items())
        edited = unit.but(veteran=bool(skills or unit.honours), skills=skills)
        if edited == unit:
            raise Invalid(f"That leaves {unit.name} as it is.")
        what = names.listed(skill.name for skill in skills) or "no skills"
        title = by_organiser(f"gives {unit.name} of {army.name} {what}", self.note)
        return Outcome(title, [events.UnitSet(army.id, edited)])


def _army_called(position: Position, empire: int, typed: str) -> Army:
    """The empire's army of that name, or a new and empty one."""
    owner = position.empire(empire)
    armies = position.armies_of(empire)
    name = names.checked(typed, "An army's name", required=False)
    if not name and len(armies) > 1:
        known = names.listed(army.name for army in armies)
        raise Invalid(f"{owner.name} has several armies ({known}), so the army needs a name.")
    for army in armies:
        if not name or names.fold(army.name) == names.fold(name):
            return army
    return Army(position.armies.next_id, empire, name or _FIRST_ARMY)


def _relisted(
    position: Position,
    army: Army,
    listings: tuple[Listing, ...],
    matches: list_matching.Matches | None = None,
) -> Army:
    if not listings:
        raise Invalid("An army needs at least one unit: give each on a line of its own.")
    if len(listings) > limits.UNITS:
        raise Invalid(f"The list has {len(listings):,} units; the limit is {limits.UNITS:,}.")
    tidied = [each.checked() for each in listings]
    matches = list_matching.match(army, tidied) if matches is None else matches
    army = list_matching.relisted(army, tidied, matches, count(position.next_unit_id))
    return army.but(
        units=tuple(upgrades.with_upgrades_repriced(position.rules.honours, u) for u in army.units)
    )
