"""Changing an army a unit at a time."""

from campaign import names
from campaign.armies import Army, Listing, Unit, upgrades
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.rules.position import Position


class AddUnit(Action, frozen=True, tag="add-unit"):
    army: int
    listing: Listing

    def run(self, position: Position, roller: Roller) -> Outcome:
        army, listing = position.army(self.army), self.listing.checked()
        unit = Unit(position.next_unit_id, listing.name).as_listed(listing)
        return Outcome(f"{unit.title} joins {army.name}", [events.ArmySet(_joined(army, unit))])


class EditUnit(Action, frozen=True, tag="edit-unit"):
    unit: int
    listing: Listing
    sitting_out: bool = False

    def run(self, position: Position, roller: Roller) -> Outcome:
        army, new = position.army_with(self.unit), self.listing.checked()
        unit = army.unit(self.unit)
        edited = unit.but(
            name=new.name,
            points=new.points,
            models=new.models,
            slot=new.slot,
            nickname=new.nickname,
            sitting_out=self.sitting_out,
        )
        edited = upgrades.with_upgrades_repriced(position.rules.honours, edited)
        if edited == unit:
            raise Invalid(f"That leaves {unit.title} as it is.")
        return Outcome(f"{edited.title} of {army.name} is edited", [_changed(army, edited)])


class MoveUnit(Action, frozen=True, tag="move-unit"):
    """Move a unit to another of its empire's armies. It keeps its skills and its record."""

    unit: int
    army: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        source, target = position.army_with(self.unit), position.army(self.army)
        unit = source.unit(self.unit)
        if source.id == target.id or source.empire != target.empire:
            raise Illegal("A unit moves only to another army of its own empire.")
        left = source.but(units=tuple(each for each in source.units if each is not unit))
        return Outcome(
            f"{unit.title} moves from {source.name} to {target.name}",
            [events.ArmySet(left), events.ArmySet(_joined(target, unit.but(sitting_out=False)))],
        )


class RetireUnit(Action, frozen=True, tag="retire-unit"):
    """Retire a unit, or recall it. It keeps its record and its place on the roll of honour."""

    unit: int
    retired: bool = True

    def run(self, position: Position, roller: Roller) -> Outcome:
        army = position.army_with(self.unit)
        unit = army.unit(self.unit)
        if unit.retired == self.retired:
            raise Invalid(f"That leaves {unit.title} as it is.")
        title = f"{unit.title} {'retires from' if self.retired else 'is recalled to'} {army.name}"
        return Outcome(title, [_changed(army, unit.but(retired=self.retired, sitting_out=False))])


class RenameArmy(Action, frozen=True, tag="rename-army"):
    army: int
    name: str

    def run(self, position: Position, roller: Roller) -> Outcome:
        army, name = position.army(self.army), names.checked(self.name, "An army's name")
        for other in position.armies_of(army.empire):
            if other.name == name or (
                other is not army and names.fold(other.name) == names.fold(name)
            ):
                raise Invalid(f"{position.name_of(army.empire)} has an army called {name} already.")
        return Outcome(f"{army.name} is renamed {name}", [events.ArmySet(army.but(name=name))])


def _joined(army: Army, unit: Unit) -> Army:
    return army.but(units=(*army.units, unit)).checked()


def _changed(army: Army, unit: Unit) -> events.UnitSet:
    """The event that changes a unit, or a refusal if it rejoins a list that is already full."""
    changed = army.with_unit(unit)
    if len(changed.fielded) > len(army.fielded):
        changed.checked()
    return events.UnitSet(army.id, unit)
