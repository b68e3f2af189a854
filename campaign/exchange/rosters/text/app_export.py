"""A list exported by the official app, New Recruit or BattleScribe.

Their layouts differ in detail but share an order: a preamble about the army, then units, each with
its cost in brackets and its models and wargear beneath, perhaps in sections.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice, pairwise, zip_longest
from operator import attrgetter

from campaign import limits, names
from campaign.armies import Listing, Slot
from campaign.exchange.rosters.roster import Roster
from campaign.exchange.rosters.slots import slot_for
from campaign.exchange.rosters.text import phrases
from campaign.exchange.rosters.text.app_export_line import ExportLine
from campaign.exchange.rosters.text.costs import GAME_SIZE_STEP, NUMBER, POINTS, whole_points
from campaign.exchange.rosters.text.counts import stated_size
from campaign.exchange.rosters.text.factions import faction_among, faction_within, is_faction
from campaign.exchange.rosters.text.models import ModelCount, count_models, is_nested
from campaign.exchange.rosters.text.subtotals import PricedLine, find_subtotals, fit_to_total
from campaign.exchange.sheets import quoted

_FORCE, _LIST = 2, 3
_MOST_PARTS = 4
_MOST_PREAMBLE = 8
_CHARACTER = re.compile(r"char[0-9]+ ?:", re.IGNORECASE)
_TYPED_COST = re.compile(rf"[^\W\d][ ,:=–-]+[0-9]{{2,4}} ?(?:{POINTS})?$", re.IGNORECASE)
_CATALOGUE = re.compile(r"\(([^()]+)\)$")
_ATTACHED_ROLE = re.compile(r"^[^(),]+\(([^()]+)\)$")
"""As in "Attached as: Leader (Character)"."""
_GAME = re.compile(r" \([^()]+\)$")
_POWER = re.compile(r"[0-9] ?pl\b", re.IGNORECASE)


def is_export(lines: Sequence[ExportLine]) -> bool:
    """Whether a list builder wrote these lines. A typed list has no marks, or loose costs."""
    priced = [line for line in lines if (line.cost or line.bracket) and not line.bullet]
    loose = sum(bool(_TYPED_COST.search(line.text)) for line in lines if not line.rest)
    equipped = sum(bool(line.rest) for line in priced)
    itemised = sum(_is_itemising(line, above) for above, line in pairwise(lines))
    is_titled = any(top.bracket and is_faction(line.text) for top, line in pairwise(lines[:2]))
    is_laid_out = equipped > 1 or (itemised > 1 and not loose) or is_titled
    is_marked = is_laid_out or any(map(_is_builders_mark, lines))
    return len(priced) > loose and is_marked


def read_export(lines: Sequence[ExportLine], header: Roster) -> Roster:
    reading = _Reading(header.name, stated=header.stated)
    if _opens_with_title(lines):
        reading.take_title(lines[0])
        lines = lines[1:]
    for line, below in zip_longest(lines, lines[1:]):
        reading.take(line, below)
    return reading.roster()


def _opens_with_title(lines: Sequence[ExportLine]) -> bool:
    """Whether the first line is a title whatever it says, as it has a battle size below it."""
    first, *rest = lines[:_MOST_PREAMBLE]
    return bool(first.cost) and not first.rank and any(map(_is_battle_size, rest))


def _is_battle_size(line: ExportLine) -> bool:
    return bool((line.cost or line.rest) and phrases.BATTLE_SIZE.fullmatch(line.name))


def _is_itemising(line: ExportLine, above: ExportLine) -> bool:
    """Whether a line lists a unit's models or wargear, as it has no cost of its own."""
    is_item = line.count or line.bullet == "•" or phrases.REMARK.match(line.body)
    return bool(is_item and not line.cost and (above.bracket or above.count or above.bullet))


def _is_builders_mark(line: ExportLine) -> bool:
    return bool(
        (line.rank and line.text.endswith("+"))
        or (line.rank and line.bracket.startswith("["))
        or (line.cost and line.text.endswith(f" - {line.bracket}") and " - " in line.name)
        or (line.count and line.bullet in ("•", "◦", ".", ". .") and not line.cost)
        or _is_battle_size(line)
        or line.text.casefold().startswith(("+ faction keyword", "other datasheets"))
        or phrases.CREDIT.match(line.text)
        or phrases.GROUP.fullmatch(line.name)
        or _CHARACTER.match(line.text)
    )


@dataclass
class _Entry:
    """A line with a cost, and the lines beneath it."""

    line: ExportLine
    section: ExportLine | None
    details: list[ExportLine] = field(default_factory=list)

    @property
    def is_itemised(self) -> bool:
        return bool(self.details or self.line.count or self.line.rest)

    @property
    def is_evidently_unit(self) -> bool:
        return bool(self.section) or self.is_itemised

    @property
    def slot(self) -> Slot | None:
        tag = "Character" if _CHARACTER.match(self.line.text) else self.line.role
        attached = (_ATTACHED_ROLE.search(detail.rest) for detail in self.details)
        roles = tag, self.section.name if self.section else "", *(r[1] for r in attached if r)
        return next(filter(None, map(slot_for, roles)), None)


@dataclass
class _Reading:
    """What the lines so far have said."""

    name: str = ""
    faction: str = ""
    stated: int | None = None
    entries: list[_Entry] = field(default_factory=list)
    forces: list[ExportLine] = field(default_factory=list)
    sizes: list[ExportLine] = field(default_factory=list)
    preamble: list[ExportLine] = field(default_factory=list)
    strays: list[ExportLine] = field(default_factory=list)
    section: ExportLine | None = None
    unit: _Entry | None = None

    def take(self, line: ExportLine, below: ExportLine | None) -> None:
        if phrases.CREDIT.match(line.text):
            self.unit = None
        elif self._is_detail(line):
            self._take_detail(line)
        elif self._take_label(line):
            return
        elif phrases.REMARK.match(line.text):
            if line.cost and not phrases.ENHANCEMENT.match(line.text):
                self.strays.append(line)
        else:
            self._take_outer(line, below)

    def _is_detail(self, line: ExportLine) -> bool:
        """Whether a line belongs to a unit. One with a cost may be a bulleted unit itself."""
        unit = self.unit.line if self.unit else None
        if line.bullet and line.cost and self.section and not self._in_settings:
            return unit is not None and (not unit.bullet or line.depth > unit.depth)
        if line.bullet or unit is None or line.rank or line.cost or line.is_framed:
            return bool(line.bullet)
        is_counted = (line.count and not line.bracket) or stated_size(line.text)
        is_priced = line.count and _TYPED_COST.search(line.name)
        return line.indent > unit.indent or bool(is_counted and not (unit.count or is_priced))

    def _take_outer(self, line: ExportLine, below: ExportLine | None) -> None:
        if line.rank == _LIST:
            self.take_title(line)
        elif line.rank == _FORCE and not slot_for(line.name):
            self.forces.append(line)
            self.section = self.unit = None
        elif _is_heading(line, below):
            self.section, self.unit = line, None
        elif _is_battle_size(line):
            self.sizes.append(line)
            self.unit = None
        elif line.cost or _POWER.search(line.bracket):
            self.unit = _Entry(line, self.section)
            self.entries.append(self.unit)
        elif line.bracket or self._in_settings:
            self.unit = None
        elif self._in_preamble and not (self.preamble and _TYPED_COST.search(line.text)):
            self.preamble.append(line)
            self.unit = None
        else:
            self.strays.append(line)

    @property
    def _in_preamble(self) -> bool:
        """Whether the only costs so far may be those of a title and a battle size."""
        if self.section is not None or len(self.entries) > 2:
            return False
        return not any(entry.is_evidently_unit for entry in self.entries)

    @property
    def _in_settings(self) -> bool:
        return bool(self.section and phrases.SETTINGS.fullmatch(self.section.name))

    def _take_detail(self, line: ExportLine) -> None:
        if self.unit:
            self.unit.details.append(line)
        elif line.cost or not self._in_settings:
            self.strays.append(line)

    def _take_label(self, line: ExportLine) -> bool:
        """Take a line such as "+ FACTION KEYWORD: Orks", and say whether it was one."""
        label = line.name.lstrip("+ ")
        if phrases.TOTAL.fullmatch(label) or (line.cost and not label):
            amount = re.search(NUMBER, line.rest.replace(" ", ""))
            self.stated = whole_points(amount[0]) if amount and not line.cost else line.points
        elif line.rest and phrases.FACTION.fullmatch(label):
            self.faction = self.faction or _catalogue_faction(line.rest)
        elif line.rest and phrases.LIST_NAME.fullmatch(label):
            self.name = line.rest
        else:
            return not line.rank and line.text.startswith(("+", "&")) and not self.entries
        return True

    def take_title(self, line: ExportLine) -> None:
        self.name = _GAME.sub("", line.caption) if line.rank else line.caption
        if self.stated is None:
            self.stated = line.points
        *path, last = line.caption.split(" - ", _MOST_PARTS)
        if line.bracket.startswith("[") and path and not line.rank:
            self.name, self.faction = last, self.faction or _catalogue_faction(" - ".join(path))

    def roster(self) -> Roster:
        preamble = self._take_preamble()
        catalogues = (_CATALOGUE.search(force.name) for force in self.forces)
        faction = (
            self.faction
            or next((_catalogue_faction(found[1]) for found in catalogues if found), "")
            or faction_among(preamble)
        )
        name = names.checked(self.name, "The list's name", required=False)
        if self.stated is None and any(force.cost for force in self.forces):
            self.stated = sum(force.points or 0 for force in self.forces)
        if not is_faction(faction):
            forces = (force.name[: limits.NAME_LENGTH] for force in self.forces[:1])
            faction = faction_within(next(forces, "")) or faction or faction_within(name)
        notices = self._drop_subtotals()
        counted = list(zip(self.entries, _model_counts(self.entries), strict=True))
        return Roster(
            name=name,
            faction=faction[: limits.NAME_LENGTH],
            units=tuple(_listing(entry, count.models) for entry, count in counted),
            stated=self.stated,
            unread=tuple(line.text for line in self.strays),
            notices=(
                *notices,
                *(_guess(entry, count) for entry, count in counted if count.is_guess),
            ),
        )

    def _drop_subtotals(self) -> tuple[str, ...]:
        """Make a section of each entry that sums others, and return what is in doubt."""
        subtotals = find_subtotals(_priced(self.entries), self.stated)
        units, heading = [], None
        for entry in self.entries:
            if entry.line.number in subtotals.numbers:
                heading = entry.line
                continue
            if heading and (entry.section is None or entry.section.number < heading.number):
                entry.section = heading
            units.append(entry)
        self.entries = units
        return subtotals.notices

    def _take_preamble(self) -> list[str]:
        """Separate the title and battle size from the units, and return the lines around them."""
        if self.entries and not self.name and self._is_title(self.entries[0]):
            self.take_title(self.entries.pop(0).line)
            if self.entries and self._is_foreign_size(self.entries[0]):
                del self.entries[0]
        start = self.entries[0].line.number if self.entries else 0
        head = [line for line in self.preamble[:_MOST_PREAMBLE] if line.number < start]
        self.strays = sorted(self.strays + self.preamble[len(head) :], key=attrgetter("number"))
        preamble = [line.text for line in head]
        if preamble and not self.name and not is_faction(preamble[0]):
            self.name = preamble.pop(0)
            # With no total beside it, the line may be a description: "Joe's Orks, round 2".
            preamble = [*filter(None, [faction_within(self.name[: limits.NAME_LENGTH])]), *preamble]
        return preamble

    def _is_title(self, first: _Entry) -> bool:
        rest = self.entries[1:]
        if any(first.line.number < line.number for line in (*self.sizes[:1], *self.forces[:1])):
            return True
        points = first.line.points or 0
        if not rest or first.details or first.line.rest:
            return False
        if self.stated is not None and points < self.stated:
            return False
        if fit_to_total(_priced(rest), points) is not None and not first.section:
            return len(rest) > 1 or not first.line.count
        if first.line.count:
            return False
        between = (line for line in self.preamble if line.number > first.line.number)
        if any(is_faction(line.text) for line in islice(between, 1)):
            return True
        if not first.section and (rest[0].section or self._is_foreign_size(rest[0])):
            return True
        return points >= sum(entry.line.points or 0 for entry in rest) > 0

    def _is_foreign_size(self, entry: _Entry) -> bool:
        """Whether an entry is the battle size, in a language whose word for it is not known."""
        points = entry.line.points or 0
        is_round = points > GAME_SIZE_STEP and points % GAME_SIZE_STEP == 0
        return is_round and not self.sizes and not entry.is_evidently_unit


def _is_heading(line: ExportLine, below: ExportLine | None) -> bool:
    known = phrases.ROLE, phrases.GROUP, phrases.SUBTOTAL, phrases.SETTINGS
    if line.rank or any(phrase.fullmatch(line.name) for phrase in known):
        return not line.rest or bool(line.rank)
    if line.cost or line.rest or below is None or not below.cost:
        return False
    # The app's headings are in capitals in every language.
    in_capitals = line.text.isupper() and not below.text.isupper()
    return in_capitals or line.is_framed or line.text.endswith(":")


def _catalogue_faction(path: str) -> str:
    """
    >>> _catalogue_faction("Imperium - Adeptus Astartes - Blood Angels")
    'Blood Angels'
    """
    parts = path.split(" - ", _MOST_PARTS)
    return next(filter(is_faction, reversed(parts)), parts[-1])


def _priced(entries: Sequence[_Entry]) -> list[PricedLine]:
    return [
        PricedLine(line.number, line.name, line.points or 0, is_unit, line.indent, line.is_framed)
        for line, is_unit in ((entry.line, entry.is_itemised) for entry in entries)
    ]


def _model_counts(entries: Sequence[_Entry]) -> list[ModelCount]:
    if not any(entry.details or entry.line.rest for entry in entries):
        return [ModelCount(entry.line.count) for entry in entries]
    nested = any(is_nested(entry.details) for entry in entries)
    return [count_models(entry.line, entry.details, nested=nested) for entry in entries]


def _guess(entry: _Entry, count: ModelCount) -> str:
    return (
        f"Line {entry.line.number}: {quoted(entry.line.name)} was read as "
        f"{names.counted(count.models or 0, 'model')}. This is a guess, because its models "
        "are written like its wargear."
    )


def _listing(entry: _Entry, models: int | None) -> Listing:
    line = entry.line
    name = names.checked(line.name, f"Line {line.number}: the name")
    return Listing(name, line.points, models, entry.slot)
