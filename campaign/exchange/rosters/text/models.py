"""Counting a unit's models from the lines beneath it, which also list its wargear."""

import re
from collections.abc import Sequence
from itertools import zip_longest

from campaign.exchange.rosters.text import phrases
from campaign.exchange.rosters.text.app_export_line import ExportLine

_STEM = re.compile(r"\b[^\W\d_]{3,5}")
_INLINE = re.compile(r"(?:^|, )([0-9]{1,4})x ([^,:(]+)", re.IGNORECASE)


def count_models(unit: ExportLine, details: Sequence[ExportLine]) -> int | None:
    """How many models there are, or None if the layout does not tell them from wargear."""
    if unit.count:
        return unit.count
    bulleted = [line for line in details if line.bullet and not phrases.REMARK.match(line.body)]
    if unit.bracket.startswith("[") or any(line.bullet[0] in ".·" for line in bulleted):
        return _by_selections(unit, bulleted)
    items = [line for line in bulleted if line.count or not line.rest]
    models = sum(line.count or 1 for line, parent in _outermost(items) if parent or line.rest)
    has_lost_indents = any(not line.indent and (line.count or 0) > 1 for line in items)
    return models or (None if has_lost_indents or not unit.bracket else 1)


def _by_selections(unit: ExportLine, bulleted: Sequence[ExportLine]) -> int | None:
    """In BattleScribe's layout a model has wargear of its own, or is named after its unit."""
    stems = _stems(unit.name)
    outermost = _outermost(bulleted)
    models = [
        line for line, parent in outermost if parent or line.rest or stems & _stems(line.name)
    ]
    # A lone model's choices, such as ". Relic: Blade", are neither counted nor named after it.
    is_squad = any(line.count or stems & _stems(line.name) for line in models)
    below = sum(line.count or 1 for line in models) if is_squad else 0
    inline = (found for found in _INLINE.finditer(unit.rest) if _is_namesake(found[2], stems))
    is_grouped = any(line.count and _is_namesake(line.name, stems) for line in bulleted)
    return below + sum(int(found[1]) for found in inline) or (None if is_grouped else 1)


def _outermost(lines: Sequence[ExportLine]) -> list[tuple[ExportLine, bool]]:
    """The least nested lines, each with whether anything is nested under it."""
    top = min((line.depth for line in lines), default=None)
    return [
        (line, below is not None and below.depth > line.depth)
        for line, below in zip_longest(lines, lines[1:])
        if line.depth == top
    ]


def _is_namesake(item: str, stems: set[str]) -> bool:
    """Whether every word of `item` is in the unit's name: a "Ranger", but no "Ranger rifle"."""
    return _stems(item) <= stems


def _stems(name: str) -> set[str]:
    return {stem.rstrip("sz") for stem in _STEM.findall(name.casefold())}
