"""The lists of battle honours and abilities, with a row for each."""

from dataclasses import dataclass

from campaign import names
from campaign.armies.formation import Faction
from campaign.armies.honours import Ability, Honour, HonourBook
from campaign.battle.epic_common import glossary
from campaign.play.actions import WriteUpgrade

ABILITIES = "Abilities"


@dataclass(frozen=True)
class UpgradeRow:
    action: WriteUpgrade
    """The action that would save it unchanged. A form edits a copy of this."""
    terms: str = ""
    kind: str = ""
    effect: str = ""
    """This includes its roll, and how often it may be used."""

    @property
    def list_name(self) -> str:
        return self.action.faction or ABILITIES

    def matches(self, typed: str) -> bool:
        text = names.fold(f"{self.action.name} {self.effect} {self.terms} {self.list_name}")
        return all(word in text for word in names.fold(typed).split())


def rows(book: HonourBook) -> list[UpgradeRow]:
    honours = [_honour(book, each) for faction in Faction for each in book.list_of(faction)]
    return [*honours, *map(_ability, book.abilities)]


def _honour(book: HonourBook, honour: Honour) -> UpgradeRow:
    rule = honour.rule
    action = WriteUpgrade(
        honour.name, honour.faction, rule.key, rule.effect, rule.cost, honour.sort
    )
    return UpgradeRow(
        action,
        glossary.honour_terms(honour),
        glossary.kind_and_limits(honour),
        glossary.effect(book, rule),
    )


def _ability(ability: Ability) -> UpgradeRow:
    action = WriteUpgrade(ability.name, None, ability.key, ability.effect, ability.cost)
    kind = names.listed(ability.kinds, "or").capitalize() if ability.kinds else "Any"
    kind = "Recon or HQ" if ability.observer else kind
    return UpgradeRow(action, glossary.ability_terms(ability), kind, ability.effect)
