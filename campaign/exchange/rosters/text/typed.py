"""An army list typed by hand, a unit to a line."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from campaign import limits, names
from campaign.armies import Listing, Slot
from campaign.errors import Invalid
from campaign.exchange.rosters.roster import Roster
from campaign.exchange.rosters.slots import slot_for
from campaign.exchange.rosters.text import phrases
from campaign.exchange.rosters.text.costs import GAME_SIZE_STEP
from campaign.exchange.rosters.text.factions import faction_within, is_faction
from campaign.exchange.rosters.text.typed_line import TypedLine
from campaign.exchange.sheets import quoted

_HEADING = re.compile(
    rf"{phrases.ROLE.pattern}|sub-? ?total|(?:unit|name)s?\W+(?:points|pts|cost)", re.IGNORECASE
)
_ROLE_PREFIX = re.compile(rf"(?P<role>{phrases.ROLE.pattern}) ?[0-9]*: ", re.IGNORECASE)
_DETAIL = re.compile(r"(?:player|detachment|notes?): |//", re.IGNORECASE)
_LOOSE_NUMBER = re.compile(r"(?<![\w#-])[0-9]{2,}(?![\w-])")
_DECORATION = "#=+*_~-: "


def read_typed(numbered: Iterable[tuple[int, str]]) -> Roster:
    """The list in these lines, each given after its number."""
    lines = _parsed(numbered)
    labelled = [line for line in lines if _labelled_faction(line)]
    body = [line for line in lines if not _is_about_the_list(line)]
    title = body.pop(0) if body and body[0] is lines[0] and _is_title(body, lines) else None
    units, unread = _without_details(body)
    _check_names([title, *units] if title else units)
    name = title.text.strip(_DECORATION)[: limits.NAME_LENGTH] if title else ""
    # Where some units are counted, the others are single models. Otherwise nothing is known.
    uncounted = 1 if any(line.models for line in units) else None
    slots = _slots(lines)
    return Roster(
        name=name,
        faction=_labelled_faction(labelled[0]) if labelled else faction_within(name),
        units=tuple(_listing(line, slots[line.number], uncounted) for line in units),
        stated=_stated(units, [line for line in lines if _is_total(line)]),
        unread=tuple(line.text for line in unread),
        notices=tuple(_doubts(title, units)),
    )


def _parsed(numbered: Iterable[tuple[int, str]]) -> list[TypedLine]:
    lines, problems = [], []
    for number, typed in numbered:
        try:
            lines.append(TypedLine.parse(number, typed))
        except Invalid as refusal:
            problems.append(f"Line {number}: {refusal}")
    if problems:
        raise Invalid(*problems)
    return lines


def _is_about_the_list(line: TypedLine) -> bool:
    is_size = (line.points or 0) > GAME_SIZE_STEP and phrases.BATTLE_SIZE.fullmatch(line.name)
    return bool(is_size or _is_total(line) or _is_heading(line) or _labelled_faction(line))


def _labelled_faction(line: TypedLine) -> str:
    label, _, faction = line.text.partition(":")
    is_labelled = line.points is None and phrases.FACTION.fullmatch(label)
    return faction.strip()[: limits.NAME_LENGTH] if is_labelled else ""


def _is_total(line: TypedLine) -> bool:
    label = line.name.strip(_DECORATION)
    return not label or bool(phrases.TOTAL.fullmatch(label))


def _is_heading(line: TypedLine) -> bool:
    return bool(_HEADING.fullmatch(line.name.strip(_DECORATION)))


def _is_set_off(line: TypedLine) -> bool:
    """Whether a line is marked as a heading: "Core:", "# Core" or "== Core =="."""
    return line.text.endswith((":", "==", "++", "--")) or line.text.startswith(("# ", "## "))


def _is_title(body: Sequence[TypedLine], lines: Sequence[TypedLine]) -> bool:
    """Whether the first line is evidently no unit."""
    first, *rest = body
    if not rest:
        return False
    if _is_set_off(first):
        return True
    if first.models or (first.marked and rest[0].marked):
        return False
    gaps = [below.number - above.number for above, below in pairwise(lines)]
    apart = gaps[0] > min(gaps[1:], default=1) or _is_heading(lines[1])
    costs = [line.points for line in rest if line.points is not None]
    if first.points is None:
        names_faction = is_faction(first.name) or (costs and faction_within(first.name))
        return apart or bool(names_faction) or all(line.marked for line in rest)
    if not costs:
        return apart and first.points % GAME_SIZE_STEP == 0
    # A cost that covers all the others is the army's, if the line stands out or it is a game size.
    is_game_size = first.points % GAME_SIZE_STEP == 0 and first.points >= sum(costs)
    is_sum = first.points == sum(costs)
    return len(costs) > 1 and (is_game_size + is_sum + apart) >= 2


def _without_details(body: Sequence[TypedLine]) -> tuple[list[TypedLine], list[TypedLine]]:
    """The lines that are units, and those that are wargear or remarks."""
    units: list[TypedLine] = []
    unread = []
    for line in body:
        if line.points is None and _is_set_off(line):
            continue
        is_detail = line.points is None and (_DETAIL.match(line.text) or _is_wargear(line, units))
        if is_detail or phrases.ENHANCEMENT.match(line.name):
            unread.append(line)
        else:
            units.append(line)
    return units, unread


def _is_wargear(line: TypedLine, units: Sequence[TypedLine]) -> bool:
    if not units or units[-1].points is None:
        return False
    return line.indent > units[-1].indent + 1 or (line.marked and not units[-1].marked)


def _slots(lines: Sequence[TypedLine]) -> dict[int, Slot | None]:
    """The slot of the heading above each line, by the line's number."""
    slots, slot = {}, None
    for line in lines:
        if _is_heading(line) or (line.points is None and _is_set_off(line)):
            slot = slot_for(line.name.strip(_DECORATION))
        slots[line.number] = slot
    return slots


def _listing(line: TypedLine, slot: Slot | None, uncounted: int | None) -> Listing:
    name = line.name
    if role := _ROLE_PREFIX.match(name):
        name, slot = name[role.end() :], slot_for(role["role"])
    return Listing(name, line.points, line.models or uncounted, slot)


def _check_names(lines: Sequence[TypedLine]) -> None:
    problems = []
    for line in lines:
        try:
            names.checked(line.name, "the name")
        except Invalid as refusal:
            problems.append(f"Line {line.number}: {refusal}")
    if problems:
        raise Invalid(*problems)


def _doubts(title: TypedLine | None, units: Sequence[TypedLine]) -> list[str]:
    """A notice for each number that may have been meant as a unit's points."""
    notices = [
        f"Line {line.number}: {found[0]} was read as part of the name {quoted(line.name)}."
        for line in units
        if (found := _LOOSE_NUMBER.search(line.name))
    ]
    if title and title.points is not None:
        notices.insert(0, f"Line {title.number}: {quoted(title.text)} was read as the title.")
    return notices


def _stated(units: Sequence[TypedLine], totals: Sequence[TypedLine]) -> int | None:
    """The list's total. Where it gives several, they may be those of its sections."""
    points = sum(line.points or 0 for line in units)
    stated = [line.points for line in totals if line.points is not None]
    if not stated:
        return None
    return points if points in (*stated, sum(stated)) else stated[-1]
