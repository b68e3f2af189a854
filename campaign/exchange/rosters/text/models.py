"""Counting a unit's models from the lines beneath it, which also list its wargear."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from campaign.exchange.rosters.text import phrases
from campaign.exchange.rosters.text.app_export_line import ExportLine
from campaign.exchange.rosters.text.counts import stated_size

_STEM = re.compile(r"\b[^\W\d_]{3,5}")
_INLINE = re.compile(r"(?:^|, )([0-9]{1,4})x? ([^,:(]+)", re.IGNORECASE)
_ARMED = re.compile(r" (?:with|w/) ", re.IGNORECASE)
_DEEPEST = 9


@dataclass(frozen=True)
class ModelCount:
    models: int | None
    is_guess: bool = False


@dataclass
class _Item:
    """A model, a group of models or a piece of wargear, with what is nested under it."""

    line: ExportLine
    parts: list["_Item"] = field(default_factory=list)

    @property
    def count(self) -> int:
        return self.line.count or 1

    @property
    def name(self) -> str:
        return _ARMED.split(self.line.name)[0]

    @property
    def is_equipped(self) -> bool:
        is_armed = self.line.count and _ARMED.search(self.line.name)
        return bool(self.parts or self.line.rest or is_armed)

    @property
    def is_leader(self) -> bool:
        return bool(phrases.LEADER.search(self.name))


def is_nested(details: Sequence[ExportLine]) -> bool:
    """Whether the lines beneath a unit show which wargear belongs to which model."""
    return any(item.line.count and item.is_equipped for item in _outline(details))


def count_models(unit: ExportLine, details: Sequence[ExportLine], *, nested: bool) -> ModelCount:
    """How many models a unit has. `nested` says whether any unit of its list is nested."""
    sizes = (stated_size(line.body) for line in details)
    if size := (unit.count != 1 and unit.count) or next(filter(None, sizes), None):
        return ModelCount(size)
    stems = _stems(unit.name)
    items = _ungrouped(_outline(details), stems)
    if not any(item.line.rest and (item.line.count or _is_akin(item, stems)) for item in items):
        # Unless the models are written so too, "Mark of Chaos: Khorne" is a choice and no model.
        items = [item for item in items if item.line.count or not item.line.rest or item.is_leader]
    if any(item.is_equipped and (item.line.count or _is_akin(item, stems)) for item in items):
        return _count_equipped(items, stems)
    inline = [int(each[1]) for each in _INLINE.finditer(unit.rest) if _is_namesake(each[2], stems)]
    if inline:
        return ModelCount(sum(inline) + sum(item.count for item in items if item.is_leader))
    if unit.count or all(item.count == 1 for item in items):
        members = sum(item.is_leader or _is_namesake(item.name, stems) for item in items)
        return ModelCount(members or (1 if unit.bracket else unit.count))
    return _count_unequipped(unit, items, nested=nested)


def _count_equipped(items: Sequence[_Item], stems: set[str]) -> ModelCount:
    """Models have wargear of their own, so a line with none is a model only by its name."""
    models, others = 0, []
    for item in items:
        if item.is_equipped or item.is_leader or _is_akin(item, stems):
            models += item.count
        elif item.line.count:
            others.append(item.count)
    if models == 1 and any(item.is_leader for item in items):
        models += max(others, default=0)
    # Without bullets, a weapon that runs on to a second line looks like a model with wargear.
    is_unclear = not any(
        item.line.bullet or item.line.rest or item.is_leader or _is_akin(item, stems)
        for item in items
    )
    return ModelCount(models, is_guess=bool(others) or (is_unclear and models > 1))


def _count_unequipped(unit: ExportLine, items: Sequence[_Item], *, nested: bool) -> ModelCount:
    """Nothing is nested, so these are one model's weapons, or a squad that has lost its layout."""
    stems = _stems(unit.name)
    several = [item for item in items if item.count > 1]
    troops = [item for item in several if _is_namesake(item.name, stems)]
    ones = [item for item in items if item.count == 1]
    leaders = [item for item in ones if item.is_leader or _is_namesake(item.name, stems)]
    if not (troops or leaders or (phrases.SQUAD.search(unit.name) and not nested)):
        has_layout = nested or all(item.line.indent and item.line.bullet for item in several)
        return ModelCount(1, is_guess=not has_layout)
    is_clear = bool(troops or (leaders and len(several) == 1)) and len(leaders) == len(ones)
    troops = troops or [max(several, key=lambda item: item.count)]
    # A squad's leader is listed first, whatever its title.
    first = len(leaders) or int(items[0].line.count == 1)
    return ModelCount(first + sum(item.count for item in troops), is_guess=not is_clear)


def _outline(details: Sequence[ExportLine]) -> list[_Item]:
    """The outermost lines. Among bullets, a line with none only carries on the one above it."""
    lines = [line for line in details if not phrases.REMARK.match(line.body)]
    outermost: list[_Item] = []
    above: list[_Item] = []
    for line in [line for line in lines if line.bullet] or lines:
        while above and (above[-1].line.depth >= line.depth or len(above) > _DEEPEST):
            above.pop()
        (above[-1].parts if above else outermost).append(item := _Item(line))
        above.append(item)
    return outermost


def _ungrouped(items: Sequence[_Item], stems: set[str]) -> list[_Item]:
    """The items, with each group of models replaced by the models in it."""
    ungrouped = []
    for item in items:
        parts = _ungrouped(item.parts, stems)
        is_group = not item.is_leader and any(
            part.line.count
            and (
                (part.is_equipped and not item.line.count)
                or (_is_namesake(part.name, stems) and part.count > item.count)
            )
            for part in parts
        )
        ungrouped += parts if is_group else [item]
    return ungrouped


def _is_akin(item: _Item, stems: set[str]) -> bool:
    """Whether `item` shares a word with the unit's name."""
    return bool(_stems(item.name) & stems)


def _is_namesake(item: str, stems: set[str]) -> bool:
    """Whether every word of `item` is in the unit's name: a "Ranger", but no "Ranger rifle"."""
    words = _stems(item)
    return bool(words) and words <= stems


def _stems(name: str) -> set[str]:
    return {stem.rstrip("sz") for stem in _STEM.findall(name.casefold())}
