"""Telling units from the lines that add them up, by arithmetic and not by their wording."""

from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from campaign.exchange.sheets import quoted

_MOST_STEPS = 100_000
"""How many lines are looked at, in all, before the search for a reading is given up."""


@dataclass(frozen=True)
class PricedLine:
    number: int
    name: str
    points: int
    is_unit: bool
    """Whether it has models or wargear, which few subtotals have."""
    indent: int
    is_set_off: bool
    """Whether it is written as a heading is, such as between rows of dashes."""


@dataclass(frozen=True)
class Subtotals:
    numbers: Collection[int] = ()
    """The numbers of the lines that are no units."""
    notices: tuple[str, ...] = ()


def find_subtotals(lines: Sequence[PricedLine], stated: int | None) -> Subtotals:
    """The lines that sum others. The stated total decides, and failing that the layout does."""
    marked = {line.number for line, below in pairwise(lines) if _stands_over(line, below)}
    if stated is not None and (fitting := _fit_with_any_heading(lines, stated)) is not None:
        # A total that was not updated for a new unit can fit too, so the choice is made known.
        chosen = (
            f"Line {line.number}: {quoted(line.name)} was read as a subtotal, "
            "because the list adds up to its total without it."
            for line in lines
            if line.number in fitting and line.number not in marked
        )
        return Subtotals(fitting, tuple(chosen))
    headings = _sums(lines, {line.number for line in lines} - marked)
    rest = [line for line in lines if line.number not in headings]
    if stated is None and not headings:
        # Where every unit is under a heading, the headings hold half of all the points.
        halved = fit_to_total(lines, sum(line.points for line in lines) // 2) or {}
        headings = halved if sum(size > 1 for size in halved.values()) > 1 else {}
        rest = [line for line in lines if line.number not in headings]
    doubtful = {number for number, size in _sums(rest, ()).items() if size > 1}
    notices = (
        f"Line {line.number}: {quoted(line.name)} was read as "
        + (
            "a heading, because it costs as much as the units under it."
            if line.number in headings
            else "a unit, but it costs as much as the units under it. Remove it if it is a heading."
        )
        for line in lines
        if line.number in headings or line.number in doubtful
    )
    return Subtotals(headings, tuple(notices))


def fit_to_total(lines: Sequence[PricedLine], total: int) -> dict[int, int] | None:
    """The subtotals without which the lines add up to `total`, or None if there are none such.

    Each line's number is given with how many units it sums, which stand either below or above it.
    """
    excess = sum(line.points for line in lines) - total
    if excess <= 0:
        return None if excess else {}
    points = {line.number: line.points for line in lines}
    for ordered in (lines, lines[::-1]):
        # A unit may cost as much as its neighbours by chance, so each sum is tried as a unit too.
        trials: deque[frozenset[int]] = deque([frozenset()])
        seen = set(trials)
        most = max(_MOST_STEPS // len(lines), 1)
        while trials:
            kept = trials.popleft()
            sums = _sums(ordered, kept)
            if sum(points[number] for number in sums) == excess:
                return sums
            for number in sorted(sums, key=sums.__getitem__):
                if len(seen) < most and (trial := kept | {number}) not in seen:
                    seen.add(trial)
                    trials.append(trial)
    return None


def _fit_with_any_heading(lines: Sequence[PricedLine], total: int) -> dict[int, int] | None:
    """A heading over several units may look like one, as "Vanguard (11 models)" does."""
    if (fitting := fit_to_total(lines, total)) is not None:
        return fitting
    fitting = fit_to_total([replace(line, is_unit=False) for line in lines], total)
    return fitting if fitting and max(fitting.values()) > 1 else None


def _sums(lines: Sequence[PricedLine], kept: Collection[int]) -> dict[int, int]:
    """Each line, other than those `kept`, that costs as much as a run of the units after it."""
    sums = {}
    running, units, following = 0, 0, ""
    units_at = {0: 0}
    for line in reversed(lines):
        may_sum = not (line.is_unit or line.number in kept or line.name == following)
        if may_sum and line.points > 0 and running - line.points in units_at:
            sums[line.number] = units - units_at[running - line.points]
        else:
            running, units, following = running + line.points, units + 1, line.name
            units_at[running] = units
    return sums


def _stands_over(line: PricedLine, below: PricedLine) -> bool:
    in_capitals = line.name.isupper() and not below.name.isupper()
    return line.is_set_off or in_capitals or line.indent < below.indent
