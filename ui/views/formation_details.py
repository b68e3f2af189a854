"""A unit at Epic scale: its type, its abilities, its battle honours and those that it may gain."""

from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.armies import Skill, Slot, Unit, upgrades
from campaign.armies.formation import Formation, Stat, Upgrade, Use
from campaign.armies.honours import Ability, Honour
from campaign.battle.epic_common import glossary
from campaign.rules import formations, honours
from campaign.rules.position import Position
from campaign.rules.ruleset import Ruleset
from ui.views import unit_details
from ui.views.punctuation import dotted


@dataclass(frozen=True)
class HeldUpgrade:
    """An ability or a battle honour that a formation has."""

    key: str
    name: str
    cost: str
    effect: str
    origin: str


@dataclass(frozen=True)
class HonourOffer:
    name: str
    sentence: str
    """What it does and what it costs."""
    refusal: str | None

    @property
    def label(self) -> str:
        return f"{self.name} (not allowed)" if self.refusal else self.name


@dataclass(frozen=True)
class AbilityOffer:
    allowed: bool
    explanation: str
    """What it does, or why it is not allowed."""
    price: str

    @classmethod
    def of(cls, ability: Ability, formation: Formation, slot: Slot | None, models: int) -> Self:
        if refusal := upgrades.ability_refusal(ability, formation, slot):
            return cls(False, refusal, f"{' or '.join(ability.kinds)} only")
        cost = upgrades.ability_cost(ability, formation.kind, models)
        return cls(True, ability.effect, f"+{cost:,}" if cost else "free")


@dataclass(frozen=True)
class FormationDetails:
    kind: str
    guessed: bool
    """Whether its type is only a guess from its name."""
    facts: str
    stats: str
    total: str
    """Its points with its upgrades. It is empty if they add nothing."""
    abilities: tuple[HeldUpgrade, ...]
    takes_honours: bool
    honours: tuple[HeldUpgrade, ...]
    offers: tuple[HonourOffer, ...]
    """This is empty until the empire has a list of honours."""
    first_offer: str | None
    """The name of the first honour that it may take."""

    @classmethod
    def of(cls, position: Position, unit: Unit) -> Self:
        guessed, formation = unit.formation is None, formations.of(position.rules, unit)
        unit, empire = unit.but(formation=formation), position.army_with(unit.id).empire
        listed = formation.kind.is_war_engine and honours.list_of(position, empire)
        offered = honours.offered(position, unit) if listed else ()
        allowed = honours.available_to(position, unit) if listed else ()
        return cls(
            formation.kind.capitalize(),
            guessed,
            dotted(
                f"Weight {weight(formation.weight).lower()}",
                f"{formation.breaking} break point",
                formation.company,
                formation.god,
            ),
            dotted(*(_stat(formation, stat) for stat in Stat if formation.stat(stat))),
            total(unit) if unit.cost != (unit.points or 0) else "",
            tuple(_held(position, empire, each) for each in formation.abilities),
            formation.kind.is_war_engine,
            tuple(_held(position, empire, each) for each in unit.honours),
            tuple(_offer(position, unit, each) for each in offered),
            next((each.name for each in allowed), None),
        )


def weight(number: int | None) -> str:
    return "Infinite" if number is None else str(number)


def weight_choices(rules: Ruleset, present: int | None) -> dict[int | None, str]:
    """Each weight in Space Marine's table, with the formations that have it."""
    alike: dict[int | None, list[str]] = {}
    for each in rules.battles.space_marine.weights:
        alike.setdefault(each.weight, []).append(each.name)
    alike.setdefault(present, ["As it was"])
    return {number: f"{weight(number)}: {', '.join(who)}" for number, who in alike.items()}


def total(unit: Unit) -> str:
    """Such as ``500 + 80 in upgrades = 580 points``."""
    own, whole = unit.points or 0, names.counted(unit.cost, "point")
    return whole if unit.cost == own else f"{own:,} + {unit.cost - own:,} in upgrades = {whole}"


def _stat(formation: Formation, stat: Stat) -> str:
    """Such as ``Speed 20 (15+5)`` or ``Shields +2``."""
    own, now = formation.stats.get(stat, 0), formation.stat(stat)
    figure = str(own) if own == now else f"{now} ({own}{now - own:+})" if own else f"{now:+}"
    return f"{stat.capitalize()} {figure}"


def _held(position: Position, empire: int, upgrade: Upgrade) -> HeldUpgrade:
    use = "" if upgrade.use is Use.ALWAYS else f" {upgrade.use.capitalize()}."
    return HeldUpgrade(
        upgrade.key,
        upgrade.name,
        f"+{upgrade.cost:,}" if upgrade.cost else "",
        upgrade.effect and upgrade.effect + use,
        unit_details.origin(position, Skill("", upgrade.battle, upgrade.bought), empire),
    )


def _offer(position: Position, unit: Unit, honour: Honour) -> HonourOffer:
    book = position.rules.honours
    cost = names.counted(upgrades.price(book, honour, unit), "point")
    terms = f"It costs {cost}." if position.header.one_off else "An award is free."
    sentence = f"{glossary.summary(book, honour)} {terms}"
    return HonourOffer(honour.name, sentence, upgrades.honour_refusal(honour, unit))
