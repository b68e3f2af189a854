"""Battle honours and abilities in words, and a search through them and the house rules together."""

import re
from functools import cache
from typing import NamedTuple

from campaign import names
from campaign.armies.formation import Use
from campaign.armies.honours import Ability, Copies, Honour, HonourBook, HonourRule
from campaign.battle.briefing import GameSystem
from campaign.battle.epic_common import rules_reference
from campaign.battle.epic_common.rules_reference import Entry

_COPIES = {
    Copies.ONE: "Covers the detachment.",
    Copies.ONE_AN_ENGINE: "One copy for each engine.",
    Copies.ANY: "May be held many times.",
}


class SearchResults(NamedTuple):
    entries: list[tuple[GameSystem, Entry]]
    partial: bool = False
    """Whether the entries match only some of the words that were searched for."""


def effect(book: HonourBook, rule: HonourRule) -> str:
    """What an honour does, with the roll that it needs and how often it may be used."""
    roll = f"It needs {book.escape_on}+." if rule.saves else ""
    use = "" if rule.use is Use.ALWAYS else f"{rule.use.capitalize()}."
    return " ".join(filter(None, (rule.effect, roll, use)))


def restrictions(rule: HonourRule) -> list[str]:
    """The limits on who may take an honour."""
    limits = (
        (rule.titans_only, "titans only"),
        (rule.no_scouts, "no scout titans"),
        (rule.god, f"{rule.god} only"),
        (rule.barred_god, f"not {rule.barred_god}"),
    )
    return [text for applies, text in limits if applies]


def kind_and_limits(honour: Honour) -> str:
    """An honour's kind and who may take it, such as ``Upgrade, titans only``."""
    return ", ".join([honour.sort.capitalize(), *restrictions(honour.rule)])


def summary(book: HonourBook, honour: Honour) -> str:
    return f"{effect(book, honour.rule)} {kind_and_limits(honour)}.".strip()


def honour_terms(honour: Honour) -> str:
    titans = " Gargants and Lords of Battle count as titans." if honour.rule.titans_only else ""
    return f"{kind_and_limits(honour)}.{titans} {_COPIES[honour.rule.copies]}"


def ability_terms(ability: Ability) -> str:
    terms = [f"For {names.listed(ability.kinds, 'or')} detachments."] if ability.kinds else []
    terms += [f"Each {kind} costs {cost}." for kind, cost in ability.cost_by_kind.items()]
    terms += ["For Recon units and original HQs. Paid for once."] if ability.observer else []
    return " ".join(terms)


def search(words: str, system: GameSystem | None = None) -> SearchResults:
    """Search the house rules, honours and abilities.

    House rules with the words in their title come first, and then honours of that name.
    """
    sought = [word.removesuffix("s") or word for word in re.findall(r"\w+", words.casefold())]
    rules = rules_reference.search(words, system)
    partial = bool(rules) and not all(
        rules[0] in rules_reference.search(word, system) for word in words.split()
    )
    listed = _entries() if system in (None, GameSystem.EPIC) else ()
    upgrades = [(GameSystem.EPIC, each) for each in listed if _has(_all_of(each), sought)]
    if not upgrades:
        return SearchResults(rules, partial)
    found = upgrades if partial else rules + upgrades
    return SearchResults(sorted(found, key=lambda each: not _has(each[1].title, sought)))


def _has(text: str, sought: list[str]) -> bool:
    folded = text.casefold()
    return all(re.search(rf"\b{word}", folded) for word in sought)


def _all_of(entry: Entry) -> str:
    return " ".join((entry.title, entry.words, *entry.text))


@cache
def _entries() -> tuple[Entry, ...]:
    book = HonourBook.standard()
    return (*map(_ability, book.abilities), *(_honour(book, rule) for rule in book.honours))


def _ability(ability: Ability) -> Entry:
    each = "" if ability.observer else " a unit"
    cost = f"It costs {names.counted(ability.cost, 'point')}{each}. " if ability.cost else ""
    terms = f"An ability. {cost}{ability_terms(ability)}".strip()
    return Entry(ability.name, "abilities", (ability.effect, terms))


def _honour(book: HonourBook, rule: HonourRule) -> Entry:
    titles = rule.titles.items()
    terms = f"{', '.join(['A battle honour', *restrictions(rule)])}. {_COPIES[rule.copies]}"
    return Entry(
        " · ".join(dict.fromkeys(title.name for _, title in titles)),
        " ".join(["honors", *rule.titles]),
        (effect(book, rule), terms),
        (("Name", "List", "Kind"), *((t.name, str(f), str(t.sort)) for f, t in titles)),
    )
