"""What a unit is at Epic scale: as its owner described it, or else as its name suggests."""

import re
from functools import cache

from campaign import names, shipped_tables
from campaign.armies import Unit
from campaign.armies.formation import BreakRule, Formation, FormationKind
from campaign.rules.position import Position
from campaign.rules.ruleset import Ruleset
from campaign.value import Value


class Guess(Value, frozen=True, forbid_unknown_fields=True):
    words: tuple[str, ...]
    kind: FormationKind
    weighs_as: str = ""
    breaking: BreakRule = BreakRule.ORDINARY


def in_use(position: Position) -> bool:
    """Whether the campaign, or a battle that is open, is at Epic scale."""
    systems = [position.settings.system, *(b.briefing.system for b in position.open_battles())]
    return any(system.epic_scale for system in systems)


def guessed(rules: Ruleset, name: str) -> Formation:
    """
    >>> str(guessed(Ruleset.standard(), "Shadowswords").kind)
    'super-heavy'
    """
    words = " ".join(re.findall(r"\w+", names.fold(name)))
    for pattern, guess in _guesses():
        if pattern.search(words):
            rows = rules.battles.space_marine.weights if guess.weighs_as else ()
            alike = (row.weight for row in rows if guess.weighs_as in names.fold(row.name))
            return Formation(guess.kind, next(alike, 1), guess.breaking)
    return Formation()


def of(rules: Ruleset, unit: Unit) -> Formation:
    """A unit's formation, which is guessed from its name if it has never been described."""
    return unit.formation or guessed(rules, unit.name)


def described(rules: Ruleset, unit: Unit) -> Unit:
    """The unit with its formation filled in."""
    return unit.but(formation=of(rules, unit))


@cache
def _guesses() -> list[tuple[re.Pattern[str], Guess]]:
    rows = shipped_tables.read("rules/formations.toml", dict[str, list[Guess]])
    return [
        (re.compile(rf"\b({'|'.join(map(re.escape, guess.words))})s?\b"), guess)
        for guess in rows["guesses"]
    ]


def suitable_weight(rules: Ruleset, kind: FormationKind, present: int | None) -> int | None:
    """The weight of a formation whose type becomes `kind`. None is an infinite weight.

    A war engine keeps its `present` weight if the table lists that for its type, and otherwise
    takes the middle one of those listed. Any other formation weighs 1.
    """
    table = rules.battles.space_marine.weights
    listed = [each.weight for each in table if each.kind is kind and kind.is_war_engine]
    if present in listed:
        return present
    return listed[len(listed) // 2] if listed else 1
