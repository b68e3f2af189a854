"""An army list typed by hand, a unit to a line."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from campaign import limits, names
from campaign.armies import Listing, Slot
from campaign.errors import Invalid
from campaign.exchange.rosters.roster import Roster
from campaign.exchange.rosters.slots import slot_for
from campaign.exchange.rosters.text import phrases, typed_counts
from campaign.exchange.rosters.text.app_export_line import ExportLine
from campaign.exchange.rosters.text.costs import GAME_SIZE_STEP
from campaign.exchange.rosters.text.factions import faction_within, is_faction
from campaign.exchange.rosters.text.models import count_models
from campaign.exchange.rosters.text.subtotals import PricedLine, find_subtotals, fit_to_total
from campaign.exchange.rosters.text.typed_line import DECORATION, TypedLine
from campaign.exchange.sheets import quoted

_HEADING = re.compile(
    rf"{phrases.ROLE.pattern}|{phrases.GROUP.pattern}|{phrases.SUBTOTAL.pattern}"
    r"|(?:unit|name)s?\W+(?:points|pts|cost)",
    re.IGNORECASE,
)
_ROLE_PREFIX = re.compile(rf"(?P<role>{phrases.ROLE.pattern}) ?[0-9]*: ", re.IGNORECASE)
_DETAIL = re.compile(r"(?:player|detachment|notes?): |//", re.IGNORECASE)
_LOOSE_NUMBER = re.compile(r"(?<![\w#-])[0-9]{2,}(?![\w-])")


def read_typed(numbered: Iterable[tuple[int, str]], header: Roster) -> Roster:
    """The list in these lines, each given after its number."""
    lines = typed_counts.with_sizes(_parsed(typed_counts.with_bracketed_counts(list(numbered))))
    labelled = [line for line in lines if _labelled_faction(line)]
    body = [line for line in lines if not _is_about_the_list(line)]
    totals = [line.points for line in lines if _is_total(line) and line.points is not None]
    totals += [] if header.stated is None else [header.stated]
    has_title = not header.name and body and body[0] is lines[0] and _is_title(body, lines, totals)
    title = body.pop(0) if has_title else None
    units, unread = _without_details(body)
    stated = _stated(units, totals)
    subtotals = find_subtotals(_priced(units), title.points if title and not totals else stated)
    units = [line for line in units if line.number not in subtotals.numbers]
    units = typed_counts.with_copies(typed_counts.with_counts_after_names(units), totals)
    _check_names([title, *units] if title else units)
    name = title.text.strip(DECORATION)[: limits.NAME_LENGTH] if title else header.name
    # Where some units are counted, the others are single models. Otherwise nothing is known.
    uncounted = 1 if any(line.models for line in units) else None
    slots = _slots(lines, subtotals.numbers)
    return Roster(
        name=name,
        faction=_labelled_faction(labelled[0]) if labelled else faction_within(name),
        units=tuple(_listing(line, slots[line.number], uncounted) for line in units),
        stated=stated,
        unread=tuple(line.text for line in unread),
        notices=(*_doubts(title, units), *subtotals.notices),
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
    label = line.name.strip(DECORATION)
    return not label or bool(phrases.TOTAL.fullmatch(label))


def _is_heading(line: TypedLine) -> bool:
    return bool(_HEADING.fullmatch(line.name.strip(DECORATION)))


def _is_set_off(line: TypedLine) -> bool:
    """Whether a line is marked as a heading: "Core:", "# Core" or "== Core =="."""
    return line.text.endswith((":", "==", "++", "--")) or line.text.startswith(("# ", "## "))


def _priced(lines: Sequence[TypedLine]) -> list[PricedLine]:
    return [
        PricedLine(
            line.number,
            line.name,
            line.points,
            is_unit=bool(line.models),
            indent=line.indent + line.marked,
            is_set_off=_is_set_off(line),
        )
        for line in lines
        if line.points is not None
    ]


def _is_title(body: Sequence[TypedLine], lines: Sequence[TypedLine], totals: Sequence[int]) -> bool:
    """Whether the first line is evidently no unit."""
    first, *rest = body
    if not rest or (first.points and totals and first.points < totals[-1]):
        return False
    if _is_set_off(first) or first.models or (first.marked and rest[0].marked):
        return _is_set_off(first)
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
    if is_game_size and is_faction(first.name):
        return True
    subtotals = fit_to_total(_priced(rest), first.points)
    is_sum = subtotals is not None
    if is_sum and (len(subtotals or ()) > 1 or first.points in totals):
        return True
    return len(costs) > 1 and (is_game_size + is_sum + apart) >= 2


def _without_details(body: Sequence[TypedLine]) -> tuple[list[TypedLine], list[TypedLine]]:
    """The lines that are units, and those that are wargear or remarks."""
    units: list[TypedLine] = []
    details: defaultdict[int, list[TypedLine]] = defaultdict(list)
    has_costs = any(line.points for line in body)
    for line in body:
        if line.points is None and _is_set_off(line):
            continue
        is_chat = has_costs and not line.models and phrases.CHAT.search(line.text)
        is_detail = is_chat or _DETAIL.match(line.text) or _is_wargear(line, units)
        if (is_detail and line.points is None) or phrases.ENHANCEMENT.match(line.name):
            details[len(units) - 1].append(line)
        else:
            units.append(line)
    unread = details[-1]
    for place, unit in enumerate(units):
        if not unit.models and (models := _models_among(details[place], unit)):
            units[place] = replace(unit, models=models)
            unread += (line for line in details[place] if not line.models)
        else:
            unread += details[place]
    return units, unread


def _models_among(details: Sequence[TypedLine], unit: TypedLine) -> int | None:
    """The size of a squad whose models are plainly listed beneath it."""
    if not any(line.models for line in details):
        return None
    lines = [ExportLine.parse(line.number, " " * line.indent + line.text) for line in details]
    count = count_models(ExportLine.parse(unit.number, unit.name), lines, nested=False)
    return None if count.is_guess or count.models == 1 else count.models


def _is_wargear(line: TypedLine, units: Sequence[TypedLine]) -> bool:
    if not units or units[-1].points is None:
        return False
    return line.indent > units[-1].indent + 1 or (line.marked and not units[-1].marked)


def _slots(lines: Sequence[TypedLine], subtotals: Collection[int]) -> dict[int, Slot | None]:
    """The slot of the heading above each line, by the line's number."""
    slots, slot = {}, None
    for line in lines:
        is_heading = _is_heading(line) or (line.points is None and _is_set_off(line))
        if is_heading or line.number in subtotals:
            slot = slot_for(line.name.strip(DECORATION))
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
    notices += (
        f"Line {line.number}: {quoted(line.text)} was read as {line.copies} units."
        for line in {line.number: line for line in units if line.copies > 1}.values()
    )
    if title and title.points is not None:
        notices.insert(0, f"Line {title.number}: {quoted(title.text)} was read as the title.")
    return notices


def _stated(units: Sequence[TypedLine], stated: Sequence[int]) -> int | None:
    """The list's total. Where it gives several, they may be those of its sections."""
    points = sum(line.points or 0 for line in units)
    if not stated:
        return None
    return points if points in (*stated, sum(stated)) else stated[-1]
