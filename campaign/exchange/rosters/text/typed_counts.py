"""The counts in a typed list that only its other lines can settle."""

import re
from collections.abc import Sequence
from dataclasses import replace

from campaign.exchange.rosters.text.counts import is_size, stated_size
from campaign.exchange.rosters.text.typed_line import DECORATION, TypedLine

_IN_BRACKETS = re.compile(r"^(\s*)\(([1-9][0-9]?)\)\s*")
_AFTER_A_PLURAL = re.compile(r"(?P<name>[^0-9,:(]*[sz]) (?P<number>[1-4]?[0-9])")
_LEAST_COUNT_AFTER_A_PLURAL = 3


def with_bracketed_counts(numbered: Sequence[tuple[int, str]]) -> Sequence[tuple[int, str]]:
    """In "(10) Boyz" the number is a count, unless such numbers go up one by one."""
    found = [int(each[2]) for _, typed in numbered if (each := _IN_BRACKETS.match(typed))]
    if found == list(range(1, len(found) + 1)):
        return numbered
    return [(number, _IN_BRACKETS.sub(r"\1\2x ", typed)) for number, typed in numbered]


def with_sizes(lines: Sequence[TypedLine]) -> list[TypedLine]:
    """The lines, with each one such as "Models: 10" joined to the unit above it."""
    joined: list[TypedLine] = []
    for line in lines:
        words = line.text.strip(DECORATION + "•◦()")
        if joined and is_size(words):
            joined[-1] = replace(joined[-1], models=stated_size(words))
        else:
            joined.append(line)
    return joined


def with_counts_after_names(units: Sequence[TypedLine]) -> list[TypedLine]:
    """In "Boyz 10 - 90" the number is a count, unless the list numbers its Boyz from 1 or 2."""
    found = {
        line: each
        for line in units
        if line.points and not line.models and (each := _AFTER_A_PLURAL.fullmatch(line.name))
    }
    numbered = {
        each["name"] for each in found.values() if int(each["number"]) < _LEAST_COUNT_AFTER_A_PLURAL
    }
    return [
        replace(line, name=each["name"], models=int(each["number"]))
        if (each := found.get(line)) and each["name"] not in numbered
        else line
        for line in units
    ]


def with_copies(units: Sequence[TypedLine], totals: Sequence[int]) -> list[TypedLine]:
    """Make two units of "2x 10 Boyz". They share its cost, unless a total shows otherwise."""
    cost_is_of_each = sum((line.points or 0) * line.copies for line in units) in totals
    return [
        line
        if cost_is_of_each or line.points is None
        else replace(line, points=(line.points + copy) // line.copies)  # Odd points go to the last.
        for line in units
        for copy in range(line.copies)
    ]
