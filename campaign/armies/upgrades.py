"""Who may take each ability and battle honour, what it costs them and what it does."""

from fractions import Fraction

from campaign import limits, names
from campaign.armies.army import Slot, Unit
from campaign.armies.formation import Formation, FormationKind, Stat, Upgrade
from campaign.armies.honours import Ability, Copies, Honour, HonourBook
from campaign.errors import Illegal


def ability_refusal(ability: Ability, formation: Formation, slot: Slot | None) -> str | None:
    """The reason why a formation may not take an ability, or None if it may."""
    if ability.kinds and formation.kind not in ability.kinds:
        return f"{ability.name} is only for {names.listed(ability.kinds, 'or')} detachments."
    if ability.observer and not (formation.has("recon") or formation.hq or slot is Slot.HQ):
        return "Only a Recon unit or a detachment's original HQ may be a forward observer."
    return None


def honour_refusal(honour: Honour, unit: Unit) -> str | None:
    """The reason why a unit may not take an honour, or another copy of it, or None if it may."""
    rule, name, formation = honour.rule, honour.name, unit.formation or Formation()
    held = sum(each.key == rule.key for each in formation.honours)
    most = {Copies.ONE: 1, Copies.ONE_AN_ENGINE: unit.size, Copies.ANY: limits.HONOURS}[rule.copies]
    too_many = {
        Copies.ONE: f"{name} covers the whole detachment, and never stacks.",
        Copies.ONE_AN_ENGINE: (
            f"An engine holds {name} once, and {unit.title} has "
            f"{names.counted(unit.size, 'engine')}."
        ),
        Copies.ANY: f"The limit is {limits.HONOURS} copies of {name}.",
    }
    bars = (
        (not formation.kind.is_war_engine, "Battle honours are only for war engines."),
        (
            rule.titans_only and not formation.kind.is_titan,
            f"{name} is only for titans, gargants and Lords of Battle.",
        ),
        (
            rule.no_scouts and formation.kind is FormationKind.SCOUT_TITAN,
            f"{name} is not for scout titans.",
        ),
        (rule.god and formation.god is not rule.god, f"{name} is only for {rule.god}'s engines."),
        (
            rule.barred_god and formation.god is rule.barred_god,
            f"{name} is not for {rule.barred_god}'s engines.",
        ),
        (unit.size > limits.ENGINES, f"Honours are for at most {limits.ENGINES} engines together."),
        (held >= most, too_many[rule.copies]),
    )
    return next((reason for barred, reason in bars if barred), None)


def ability_cost(ability: Ability, kind: FormationKind, size: int) -> int:
    return ability.cost_by_kind.get(kind, ability.cost) * (1 if ability.observer else size)


def price(book: HonourBook, honour: Honour, unit: Unit) -> int:
    """What buying an honour would cost a detachment."""
    usual = book.price(Fraction(unit.points or 0, unit.size))
    return (usual if honour.rule.cost is None else honour.rule.cost) * unit.size


def with_honour(
    book: HonourBook, honour: Honour, unit: Unit, *, battle: int | None = None, bought: bool = False
) -> Unit:
    """The unit with one more honour: earned in `battle`, bought, or else awarded."""
    if bar := honour_refusal(honour, unit):
        raise Illegal(bar)
    assert unit.formation
    rule, formation = honour.rule, unit.formation
    modifiers = dict(rule.modifiers_by_kind.get(formation.kind, rule.modifiers))
    if not formation.stats.get(Stat.FIREPOWER):  # Only a weapon that has firepower gains any.
        modifiers.pop(Stat.FIREPOWER, None)
    cost = price(book, honour, unit) if bought else 0
    held = Upgrade(rule.key, honour.name, rule.effect, cost, rule.use, modifiers, battle, bought)
    formation = formation.but(faction=honour.faction, honours=(*formation.honours, held))
    return unit.but(veteran=True, formation=formation)


def with_upgrades_repriced(book: HonourBook, unit: Unit) -> Unit:
    """The unit with its upgrades checked and priced afresh, after it or the rules have changed.

    An upgrade that the rules no longer list stays as it was.
    """
    if not (formation := unit.formation):
        return unit
    try:
        abilities = _abilities(book, unit, formation)
        fitted = unit.but(formation=formation.but(abilities=abilities, honours=()))
        for held in formation.honours:
            if honour := book.honour(formation.faction, held.key):
                fitted = with_honour(book, honour, fitted, battle=held.battle, bought=held.bought)
                *others, latest = fitted.honours
                fitted = fitted.with_honours((*others, latest.but(engine=held.engine)))
            else:
                fitted = fitted.with_honours((*fitted.honours, held))
    except Illegal as bar:
        raise Illegal(f"That does not suit the upgrades of {unit.title}. {bar}") from bar
    return fitted


def _abilities(book: HonourBook, unit: Unit, formation: Formation) -> tuple[Upgrade, ...]:
    fitted, observers = [], 0
    for held in formation.abilities:
        if not (ability := book.ability(held.key)):
            fitted.append(held)
            continue
        if bar := ability_refusal(ability, formation, unit.slot):
            raise Illegal(bar)
        observers += ability.observer
        cost = ability_cost(ability, formation.kind, unit.size)
        fitted.append(Upgrade(ability.key, ability.name, ability.effect, cost))
    if observers > 1:
        raise Illegal("A forward observer has one level, whose cost covers those below it.")
    return tuple(fitted)
