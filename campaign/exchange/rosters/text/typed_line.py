"""One line of an army list typed by hand: a name, perhaps with a count and a cost."""

import re
from dataclasses import dataclass
from itertools import islice

from campaign import names
from campaign.errors import Invalid
from campaign.exchange.rosters.text.costs import NUMBER, POINTS, whole_points
from campaign.exchange.rosters.text.counts import (
    MODELS,
    count_after_cost,
    count_with_leader,
    split_copies,
    split_count,
)

LONGEST = 1_000
DECORATION = "#=+*_~-: "
"""What a heading or a title may be set in."""

_LEAST_BARE_COST = 20
"""A smaller number that only a space parts from a name belongs to it, as in "Squad 2"."""

_DIVIDERS = "-–—−:;,=|@.…\t "

_MARKER = re.compile(
    r"(?:[-*+•◦‣\u2043·▪●○■□–—>🔸🔹]+|#?[0-9]{1,4}[.):](?![0-9])|\([0-9]{1,2}\))\s*"
)
_SPACED_THOUSANDS = re.compile(
    r"(?<=[0-9])[\u00a0\u202f\u2009](?=[0-9]{3}\b)|(?<=[-–:=(\[][0-9]) (?=[0-9]{3}\b)"
    r"|(?<=[-–:=] [0-9]) (?=[0-9]{3}\b)"
)
_COMMA_COLUMNS = re.compile(r"(?<=[^0-9\s]),([0-9]+),([0-9]+)$")
_LABELLED = re.compile(rf"(?<![\w+.])(?P<cost>{NUMBER}) ?{POINTS}", re.IGNORECASE)
_BRACKETED = re.compile(rf"[(\[{{] ?(?P<cost>{NUMBER}) ?[)\]}}]\.?$")
_TRAILING = re.compile(rf"(?<![{_DIVIDERS}])(?P<gap>[{_DIVIDERS}]++)(?P<cost>{NUMBER})[.,;]?$")
_LEADING = re.compile(r"(?P<cost>[0-9]+) ?[-–—\t] ")
_MOST_ASIDES = 4
_ASIDE = re.compile(rf"(?<=[0-9)\]])(?:\s?[(\[]|[,:;]\s|\s[-–—+]\s|\s(?!{MODELS}\b)(?=[^\W\d]))")
"""Where a remark may begin after a cost, as in "Scouts - 70 (sniper rifles)"."""


@dataclass(frozen=True)
class TypedLine:
    number: int
    text: str
    """All of the line, tidied."""
    name: str
    points: int | None
    models: int | None
    indent: int
    marked: bool
    """Whether it starts with a bullet or is numbered."""
    copies: int = 1
    """How many like units it stands for."""

    @classmethod
    def parse(cls, number: int, typed: str) -> "TypedLine":
        """
        >>> line = TypedLine.parse(1, "2. 5x Scouts [70 pts]")
        >>> line.models, line.name, line.points
        (5, 'Scouts', 70)
        """
        if len(typed) > LONGEST:
            raise Invalid(f"it has {len(typed):,} characters; the limit is {LONGEST:,}.")
        indent = len(typed.expandtabs(4)) - len(typed.expandtabs(4).lstrip())
        # A wide gap sets a cost apart, so it has to outlast the tidying.
        columns = re.split(r"\s{2,}|\t", _SPACED_THOUSANDS.sub("", typed).replace("**", ""))
        text = "\t".join(filter(None, map(names.tidy, columns)))
        text = _COMMA_COLUMNS.sub(r"\t\1\t\2", text)
        marker = _MARKER.match(text)
        before, points, after = _split_cost(text[marker.end() :] if marker else text)
        before, copies = split_copies(before)
        name, models = split_count(before)
        name = name.strip(_DIVIDERS) if models else name
        models = models or count_after_cost(after) or count_with_leader(name)
        return cls(
            number,
            names.tidy(typed),
            names.tidy(name),
            points,
            models,
            indent,
            bool(marker),
            copies,
        )


def _split_cost(text: str) -> tuple[str, int | None, str]:
    """What stands before a line's cost, the cost, and what follows it."""
    if re.fullmatch(NUMBER, text):
        return "", whole_points(text), ""
    if labelled := list(_LABELLED.finditer(text)):
        # In "10 Boyz at 9 pts = 90 pts" the sum comes last.
        cost = labelled[-1]
        if len(labelled) > 1 and not text[: cost.start()].rstrip().endswith("="):
            raise Invalid("it has more than one cost. Give each unit one line and one cost.")
        before = _without_open_bracket(text[: labelled[0].start()]).strip(_DIVIDERS)
        after = text[cost.end() :].lstrip(")]}" + _DIVIDERS)
        name, points = before.removesuffix(" at"), whole_points(cost["cost"])
        return (name, points, after) if name else (after, points, "")
    found, after = _cost_and_aside(text)
    if found:
        return text[: found.start()].strip(_DIVIDERS), whole_points(found["cost"]), after
    if found := _LEADING.match(text):
        points = whole_points(found["cost"])
        return text[found.end() :], points if points >= _LEAST_BARE_COST else None, ""
    return text, None, ""


def _cost_and_aside(text: str) -> tuple[re.Match[str] | None, str]:
    """A cost that has no word for points, and any remark after it."""
    last = _BRACKETED.search(text) or _trailing_cost(text)
    if last and not _is_small(last):
        return last, ""
    for aside in islice(_ASIDE.finditer(text), _MOST_ASIDES):
        before, after = text[: aside.start()], text[aside.start() :]
        found = _BRACKETED.search(before) or _trailing_cost(before)
        # In "Cadian 88 Rifles" only spaces are round the number, so it is part of the name.
        is_named = found and found[0][1:].isdigit() and found[0][0] in " -" and aside[0] == " "
        if found and not is_named and not _is_small(found):
            return found, after
    return last, ""


def _is_small(found: re.Match[str]) -> bool:
    return len(found["cost"]) < 3 and int(found["cost"]) < _LEAST_BARE_COST


def _trailing_cost(text: str) -> re.Match[str] | None:
    found = _TRAILING.search(text)
    if not found or found["gap"] not in (" ", "-", "."):
        return found
    return None if _is_small(found) or text[: found.start()].endswith((" x", " ×")) else found


def _without_open_bracket(text: str) -> str:
    """
    >>> _without_open_bracket("Scouts (5) [4 PL, ")
    'Scouts (5) '
    """
    text = re.sub(r"\(([0-9]+ models?)[,;] $", r"(\1)", text)
    return re.sub(r"[(\[{][^()\[\]{}]*$", "", text)
