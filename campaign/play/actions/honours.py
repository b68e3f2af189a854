"""Describing units at Epic scale, giving them honours, and editing the lists."""

from itertools import count

from campaign import limits, names
from campaign.armies import Unit, upgrades
from campaign.armies.formation import Faction, Formation, HonourKind, Upgrade
from campaign.armies.honours import Ability, Honour, HonourBook, HonourRule, Title
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.edit_checks import by_organiser
from campaign.rules import formations, honours, validation
from campaign.rules.position import Position


class DescribeFormation(Action, frozen=True, tag="describe-formation"):
    """Say what a unit is at Epic scale. It keeps its honours and its list."""

    unit: int
    formation: Formation
    points: int | None = None
    models: int | None = None
    abilities: tuple[str, ...] = ()
    """The keys of its abilities."""

    def described(self, position: Position) -> Unit:
        unit, book = position.unit(self.unit), position.rules.honours
        listing = unit.listing.but(points=self.points, models=self.models).checked()
        new, old = self.formation, unit.formation or Formation()
        figures = (self.points, self.models, new.weight, new.clan_card, *new.stats.values())
        if not all(0 <= (figure or 0) <= limits.POINTS for figure in figures):
            raise Invalid(f"A formation's figures are numbers from 0 to {limits.POINTS:,}.")
        company = names.checked(new.company, "A company's name", required=False)
        if new.clan_card is not None and not company:
            raise Invalid("A clan card is shared with the clan's other formations: name the clan.")
        known = {each.key: Upgrade(each.key, each.name) for each in book.abilities}
        known |= {each.key: each for each in old.abilities}
        keys = dict.fromkeys(names.find(key, known, "ability") for key in self.abilities)
        formation = new.but(
            company=company,
            abilities=tuple(known[key] for key in keys),
            honours=old.honours,
            faction=old.faction,
        )
        unit = unit.but(points=listing.points, models=listing.models, formation=formation)
        return upgrades.with_upgrades_repriced(book, unit)

    def run(self, position: Position, roller: Roller) -> Outcome:
        army, unit = position.army_with(self.unit), self.described(position)
        if unit == army.unit(unit.id):
            raise Invalid(f"That leaves {unit.title} as it is.")
        title = (
            f"{unit.title} of {army.name} is described: {self.formation.kind}, "
            f"{names.counted(unit.cost, 'point')}"
        )
        return Outcome(title, [events.UnitSet(army.id, unit)])


def honour_called(position: Position, unit: Unit, typed: str) -> Honour:
    listed = honours.offered(position, unit)
    return names.find(typed, listed, "honour on its list", lambda each: each.name)


class AwardHonour(Action, frozen=True, tag="award-honour"):
    """Give a unit a battle honour. It is free in a campaign, and is bought in a one-off game."""

    unit: int
    honour: str
    note: str = ""

    def run(self, position: Position, roller: Roller) -> Outcome:
        army, bought = position.army_with(self.unit), position.header.one_off
        unit = formations.described(position.rules, army.unit(self.unit))
        honour = honour_called(position, unit, self.honour)
        unit = upgrades.with_honour(position.rules.honours, honour, unit, bought=bought)
        title = (
            f"{unit.title} buys {honour.name} for {names.counted(unit.honours[-1].cost, 'point')}"
            if bought
            else by_organiser(f"awards {honour.name} to {unit.title} of {army.name}", self.note)
        )
        return Outcome(title, [events.UnitSet(army.id, unit)])


class RemoveHonour(Action, frozen=True, tag="remove-honour"):
    """Take away the latest copy of an honour."""

    unit: int
    key: str

    def run(self, position: Position, roller: Roller) -> Outcome:
        army = position.army_with(self.unit)
        unit = army.unit(self.unit)
        held = list(unit.honours)
        places = [place for place, each in enumerate(held) if each.key == self.key]
        if not places:
            raise Invalid(f"{unit.title} has no such honour.")
        gone = held.pop(places[-1])
        unit = unit.with_honours(tuple(held)).but(veteran=bool(held or unit.skills))
        title = f"{unit.title} of {army.name} gives up {gone.name}"
        return Outcome(title, [events.UnitSet(army.id, unit)])


class ChooseHonourList(Action, frozen=True, tag="choose-honour-list"):
    """Choose the list of honours for an empire whose race has none of its own.

    `unit` is any of the empire's war engines, and the choice holds for all of them.
    """

    unit: int
    faction: Faction

    def run(self, position: Position, roller: Roller) -> Outcome:
        empire = position.army_with(self.unit).empire
        name = position.name_of(empire)
        if own := honours.own_list(position, empire):
            raise Illegal(f"Only a race with no list chooses one, and {name} has the {own} list.")
        if honours.list_of(position, empire) is self.faction:
            raise Invalid(f"{name} uses the {self.faction} list already.")
        changed = []
        for army in position.armies_of(empire):
            for unit in army.units:
                if unit.honours:
                    raise Illegal(f"{name} keeps its list while {unit.title} holds its honours.")
                if unit.formation or unit.id == self.unit:
                    formation = formations.of(position.rules, unit).but(faction=self.faction)
                    changed.append(events.UnitSet(army.id, unit.but(formation=formation)))
        return Outcome(f"{name} takes the {self.faction} list of battle honours", changed)


class WriteUpgrade(Action, frozen=True, tag="write-upgrade"):
    """Add or reword an honour on one faction's list or, with no faction, an ability."""

    name: str
    faction: Faction | None = None
    key: str | None = None
    """The key of the honour or ability to change, or None to add one."""
    effect: str = ""
    cost: int | None = None
    """What it costs for each unit, or None for the usual price of an honour."""
    sort: HonourKind = HonourKind.UPGRADE

    def run(self, position: Position, roller: Roller) -> Outcome:
        old, what = position.rules.honours, "honour" if self.faction else "ability"
        name = names.checked(self.name, f"An {what}'s name")
        effect = names.checked(self.effect, "The note", required=False, limit=limits.NOTE_LENGTH)
        if not 0 <= (self.cost or 0) <= limits.POINTS:
            raise Invalid(f"A cost is a number from 0 to {limits.POINTS:,}.")
        if self.faction:
            listed = {each.rule.key: each.name for each in old.list_of(self.faction)}
        else:
            listed = {each.key: each.name for each in old.abilities}
        if self.key is not None and self.key not in listed:
            raise Invalid(f"There is no such {what} to change.")
        if any(names.fold(n) == names.fold(name) for k, n in listed.items() if k != self.key):
            raise Invalid(f"The list has an {what} called {name} already.")
        taken = {each.key for each in old.honours} | {each.key for each in old.abilities}
        key = self.key or next(k for n in count(1) if (k := f"own-{n}") not in taken)
        tidy = self.but(name=name, effect=effect)
        book = tidy._honour(old, self.faction, key) if self.faction else tidy._ability(old, key)
        if book == old:
            raise Invalid(f"That leaves {name} as it is.")
        rules = validation.checked(position.rules.but(honours=book))
        happened: list[events.AnyEvent] = [events.RulesChanged(rules)]
        happened += [
            events.UnitSet(army.id, upgrades.with_upgrades_repriced(book, unit))
            for army in position.armies.values()
            for unit in army.units
            if unit.formation and unit.formation.has(key)
        ]
        was = listed.get(key)
        verb = "added" if was is None else "changed" if was == name else f"renamed {name}"
        return Outcome(f"The {what} {was or name} is {verb}", happened)

    def _ability(self, book: HonourBook, key: str) -> HonourBook:
        old = book.ability(key)
        new = (old or Ability(key, self.name)).but(
            name=self.name, effect=self.effect, cost=self.cost or 0
        )
        kept = tuple(new if each is old else each for each in book.abilities)
        return book.but(abilities=kept if old else (*kept, new))

    def _honour(self, book: HonourBook, faction: Faction, key: str) -> HonourBook:
        """The book with this honour written in.

        A rule that other lists share is split in two, so that their honours stay as they are.
        """
        own = {faction: Title(self.name, self.sort)}
        if not (old := book.honour(faction, key)):
            new = HonourRule(key, own, self.effect, cost=self.cost)
            return book.but(honours=(*book.honours, new))
        new = old.rule.but(titles=own, effect=self.effect, cost=self.cost)
        if new == old.rule.but(titles={faction: old.rule.titles[faction]}):
            return book
        others = {each: title for each, title in old.rule.titles.items() if each is not faction}
        parts = (new, old.rule.but(titles=others)) if others else (new,)
        place = book.honours.index(old.rule)
        return book.but(honours=(*book.honours[:place], *parts, *book.honours[place + 1 :]))
