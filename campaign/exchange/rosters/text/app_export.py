"""A list exported by the official app, New Recruit or BattleScribe.

Their layouts differ in detail but share an order: a preamble about the army, then units, each with
its cost in brackets and its models and wargear beneath, perhaps in sections.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from operator import attrgetter

from campaign import limits, names
from campaign.armies import Listing, Slot
from campaign.exchange.rosters.roster import Roster
from campaign.exchange.rosters.slots import slot_for
from campaign.exchange.rosters.text import phrases
from campaign.exchange.rosters.text.app_export_line import ExportLine
from campaign.exchange.rosters.text.costs import GAME_SIZE_STEP, NUMBER, POINTS, whole_points
from campaign.exchange.rosters.text.factions import faction_among, faction_within, is_faction
from campaign.exchange.rosters.text.models import count_models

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
    return len(priced) > loose and (equipped > 1 or any(map(_is_builders_mark, lines)))


def read_export(lines: Sequence[ExportLine]) -> Roster:
    reading = _Reading()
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
    return bool(line.cost and phrases.BATTLE_SIZE.fullmatch(line.name))


def _is_builders_mark(line: ExportLine) -> bool:
    return bool(
        (line.rank and line.text.endswith("+"))
        or (line.rank and line.bracket.startswith("["))
        or (line.cost and line.text.endswith(f" - {line.bracket}") and " - " in line.name)
        or (line.count and line.bullet in ("•", "◦", ".") and not line.cost)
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
    slot: Slot | None
    in_section: bool
    details: list[ExportLine] = field(default_factory=list)

    @property
    def is_evidently_unit(self) -> bool:
        return bool(self.in_section or self.details or self.line.count or self.line.rest)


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
    section: str | None = None
    unit: _Entry | None = None

    def take(self, line: ExportLine, below: ExportLine | None) -> None:
        if phrases.CREDIT.match(line.text):
            self.unit = None
        elif line.bullet or (self.unit and _is_detail(line, self.unit.line)):
            self._take_detail(line)
        elif self._take_label(line):
            return
        elif phrases.REMARK.match(line.text):
            if line.cost and not phrases.ENHANCEMENT.match(line.text):
                self.strays.append(line)
        else:
            self._take_outer(line, below)

    def _take_outer(self, line: ExportLine, below: ExportLine | None) -> None:
        if line.rank == _LIST:
            self.take_title(line)
        elif line.rank == _FORCE and not slot_for(line.name):
            self.forces.append(line)
            self.section = self.unit = None
        elif _is_heading(line, below):
            self.section, self.unit = line.name, None
        elif _is_battle_size(line):
            self.sizes.append(line)
            self.unit = None
        elif line.cost or _POWER.search(line.bracket):
            role = "Character" if _CHARACTER.match(line.text) else line.role
            slot = slot_for(role) or slot_for(self.section or "")
            self.unit = _Entry(line, slot, in_section=self.section is not None)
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
        return bool(phrases.SETTINGS.fullmatch(self.section or ""))

    def _take_detail(self, line: ExportLine) -> None:
        if self.unit:
            self.unit.details.append(line)
        elif line.cost or not self._in_settings:
            self.strays.append(line)

    def _take_label(self, line: ExportLine) -> bool:
        """Take a line such as "+ FACTION KEYWORD: Orks", and say whether it was one."""
        label = line.name.lstrip("+ ")
        if phrases.TOTAL.fullmatch(label):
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
        self.name = _GAME.sub("", line.name) if line.rank else line.name
        if self.stated is None:
            self.stated = line.points
        *path, last = line.name.split(" - ", _MOST_PARTS)
        if line.bracket.startswith("[") and path and not line.rank:
            self.name, self.faction = last, self.faction or _catalogue_faction(" - ".join(path))

    def roster(self) -> Roster:
        preamble = self._take_preamble()
        is_itemised = any(entry.details or entry.line.rest for entry in self.entries)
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
        return Roster(
            name=name,
            faction=faction[: limits.NAME_LENGTH],
            units=tuple(_listing(entry, is_itemised=is_itemised) for entry in self.entries),
            stated=self.stated,
            unread=tuple(line.text for line in self.strays),
        )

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
        if not rest or first.details or first.line.count or first.line.rest:
            return False
        if not first.in_section and (rest[0].in_section or self._is_foreign_size(rest[0])):
            return True
        return (first.line.points or 0) >= sum(entry.line.points or 0 for entry in rest) > 0

    def _is_foreign_size(self, entry: _Entry) -> bool:
        """Whether an entry is the battle size, in a language whose word for it is not known."""
        points = entry.line.points or 0
        is_round = points > GAME_SIZE_STEP and points % GAME_SIZE_STEP == 0
        return is_round and not self.sizes and not entry.is_evidently_unit


def _is_detail(line: ExportLine, unit: ExportLine) -> bool:
    """Whether a line with no bullet carries on the unit above it."""
    if line.rank or line.cost:
        return False
    return line.indent > unit.indent or bool(line.count and not line.bracket and not unit.count)


def _is_heading(line: ExportLine, below: ExportLine | None) -> bool:
    if line.rank or phrases.ROLE.fullmatch(line.name) or phrases.GROUP.fullmatch(line.name):
        return not line.rest or bool(line.rank)
    if line.cost or line.rest or below is None or not below.cost:
        return False
    # The app's headings are in capitals in every language.
    return (line.text.isupper() and not below.text.isupper()) or line.text.endswith(":")


def _catalogue_faction(path: str) -> str:
    """
    >>> _catalogue_faction("Imperium - Adeptus Astartes - Blood Angels")
    'Blood Angels'
    """
    parts = path.split(" - ", _MOST_PARTS)
    return next(filter(is_faction, reversed(parts)), parts[-1])


def _listing(entry: _Entry, *, is_itemised: bool) -> Listing:
    line = entry.line
    name = names.checked(line.name, f"Line {line.number}: the name")
    models = count_models(line, entry.details) if is_itemised else line.count
    roles = (_ATTACHED_ROLE.search(detail.rest) for detail in entry.details)
    slot = entry.slot or next((slot_for(role[1]) for role in roles if role), None)
    return Listing(name, line.points, models, slot)
