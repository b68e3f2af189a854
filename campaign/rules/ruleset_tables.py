"""Converting a `Ruleset` to and from plain tables, which may name only what they change.

Tables are laid over the rules that they change, key by key. A list whose rows have names is merged
row by row, and any other list is replaced. The types and the `Meta` bounds of the saved values say
what each key may hold.
"""

import math
from collections.abc import Collection, Iterator
from enum import Enum
from functools import cache
from typing import Any, Final, NamedTuple

import msgspec
from msgspec import inspect
from msgspec.structs import asdict

from campaign import limits, names
from campaign.errors import Invalid
from campaign.rules.ruleset import Ruleset
from campaign.rules.toml_reading import Place, at, fault, quoted, row_name

MOST_ROWS: Final = 200
REMOVE: Final = "remove"
"""The key with which a pack takes a row out of its list."""

_UNREADABLE: Final = object()
_REMOVED: Final = object()
_NO_TABLE = "This should be a table of keys and values."
_MISSPELT = 0.75
"""How like one of the choices a word must be to be taken for it."""
_JUDGED_BY = {
    "die": ("rows",),
    "does": ("building", "on", "turns", "lasts", "dice", "options"),
    "effect": ("amount", "nearby", "reach", "mission", "planetstrike_only", "text"),
    "goal": ("count", "where"),
    "lasts": ("on", "turns"),
    "on": ("effects",),
    "options": ("dice",),
}
"""For a key that cannot be read, the keys beside it of which nothing can then be said."""


class Reading(NamedTuple):
    rules: Ruleset | None
    """As much as could be read, so that it can be checked further."""
    problems: list[str]
    incomplete: list[Place]
    """What further checks must not blame, because it or what it depends on could not be read."""


def tables(rules: Ruleset) -> dict[str, Any]:
    written: dict[str, Any] = plain(rules)
    return written


def ruleset(table: dict[str, Any]) -> Ruleset:
    """The rules in `table`, or a refusal that names every wrong, missing or unknown key."""
    rules, problems, _ = read(table, None)
    if problems or not rules:
        raise Invalid(*problems)
    return rules


def read(table: dict[str, Any], onto: Ruleset | None, replaced: Collection[str] = ()) -> Reading:
    """`onto` with the changes in `table`. No old rows are kept under the keys in `replaced`."""
    reader = _Reader(replaced)
    rules = reader.read(table, _ruleset_type(), (), onto)
    return Reading(None if rules is _UNREADABLE else rules, reader.problems, reader.incomplete)


def plain(value: Any) -> Any:
    if isinstance(value, msgspec.Struct):
        value = asdict(value)
    if isinstance(value, dict):
        return {plain(key): plain(each) for key, each in value.items() if each is not None}
    if isinstance(value, tuple):
        return msgspec.json.decode(msgspec.json.encode(value))  # This leaves out defaults.
    return value.value if isinstance(value, Enum) else value


def naming_field(kind: type) -> str | None:
    """The field that tells one row of this kind from another, if there is one."""
    fields = getattr(kind, "__struct_fields__", ())
    return next((field for field in ("key", "name") if field in fields), None)


@cache
def _ruleset_type() -> inspect.Type:
    return inspect.type_info(Ruleset)


class _Reader:
    """Checks every value against its type, and collects the problems.

    msgspec alone stops at the first problem and ignores a misspelt key. Saved campaigns rely on
    the second, so the types cannot forbid it.
    """

    def __init__(self, replaced: Collection[str]) -> None:
        self._replaced = replaced
        self.problems: list[str] = []
        self.incomplete: list[Place] = []

    def read(self, value: Any, shape: inspect.Type, place: Place, old: Any = None) -> Any:
        """What `old` becomes. It stays as it is if the value is at fault."""
        shape = _underlying_type(shape, value)
        kept = None if place and place[0] in self._replaced else old
        try:
            match shape:
                case inspect.StructType():
                    return self._record(_table(value), shape, place, old)
                case inspect.DictType():
                    return self._mapping(_table(value), shape, place, kept or {})
                case inspect.VarTupleType() | inspect.TupleType():
                    return self._list(value, shape, place, kept or ())
                case inspect.EnumType():
                    return self._choice(_text(value), shape, place)
            return _scalar(value, shape)
        except Invalid as flaw:
            self.problems.append(at(place, str(flaw)))
            return _UNREADABLE if old is None else old

    def _choice(self, typed: str, shape: inspect.EnumType, place: Place) -> Any:
        """A misspelling is a problem, but the rest is checked as if it had been put right."""
        options = {names.fold(each.value): each for each in shape.cls}
        if names.fold(typed) in options:
            return options[names.fold(typed)]
        if near := names.nearest(typed, options, closeness=_MISSPELT):
            cause = f'"{quoted(typed)}" is not one of the choices. Did you mean "{options[near]}"?'
            self.problems.append(at(place, cause))
            return options[near]
        offered = names.listed((f'"{each}"' for each in options.values()), "or")
        raise Invalid(f'This should be {offered}, not "{quoted(typed)}".')

    def _record(
        self, table: dict[str, Any], shape: inspect.StructType, place: Place, old: Any
    ) -> Any:
        known = [field.name for field in shape.fields]
        for key in table:
            if key not in known:
                cause = f"There is no such key.{names.suggestion(key, known)}"
                self.problems.append(at((*place, key), cause))
        values = {} if old is None else asdict(old)
        for field in shape.fields:
            key, where = field.name, (*place, field.name)
            if key in table:
                values[key] = self.read(table[key], field.type, where, values.get(key))
            elif field.required and key not in values:
                self.problems.append(at(where, "It is missing."))
                values[key] = _UNREADABLE
            if values.get(key) is _UNREADABLE and key != naming_field(shape.cls):
                self.incomplete += [(*place, each) for each in (key, *_JUDGED_BY.get(key, ()))]
                if field.required:
                    values[key] = _stand_in(field.type)
                else:
                    del values[key]
        if _UNREADABLE not in values.values():
            try:
                return msgspec.convert(values, shape.cls)
            except msgspec.ValidationError as error:
                self.problems.append(fault(values, error, place))
        return _UNREADABLE if old is None else old

    def _mapping(
        self, table: dict[str, Any], shape: inspect.DictType, place: Place, old: dict[Any, Any]
    ) -> dict[Any, Any]:
        given, spelling = {}, {names.fold(key): key for key in old}
        has_rows = isinstance(shape.value_type, inspect.StructType)
        for typed, value in table.items():
            where = (*place, typed)
            key = self.read(typed, shape.key_type, where)
            key = spelling.get(names.fold(typed), key)
            if key is not _UNREADABLE and key in given:
                self.problems.append(at(where, f"{key} is given twice."))
            reading = self._row if has_rows else self.read
            given[key] = reading(value, shape.value_type, where, old.get(key))
        read = {key: each for key, each in given.items() if _UNREADABLE not in (key, each)}
        if len(read) < len(given):
            self.incomplete.append(place)
        return {key: each for key, each in (old | read).items() if each is not _REMOVED}

    def _list(
        self,
        value: Any,
        shape: inspect.VarTupleType | inspect.TupleType,
        place: Place,
        old: tuple[Any, ...],
    ) -> Any:
        kind = shape.item_type if isinstance(shape, inspect.VarTupleType) else None
        field = naming_field(kind.cls) if isinstance(kind, inspect.StructType) else None
        if field and isinstance(value, dict):
            value = list(self._rows_by_heading(_table(value), field, place))
        given = _rows(value, shape)
        if kind and field and old:
            rows = self._merged([row for row, _ in given], kind, field, place, old)
        else:
            rows = [
                self.read(row, each, (*place, row_name(index, row)))
                for index, (row, each) in enumerate(given)
            ]
        if _UNREADABLE not in rows:
            return tuple(rows)
        self.incomplete.append(place)
        read = tuple(row for row in rows if row is not _UNREADABLE)
        return read if isinstance(kind, inspect.StructType) else old or _UNREADABLE

    def _rows_by_heading(self, table: dict[str, Any], field: str, place: Place) -> Iterator[Any]:
        """Rows that are written as ``[races.Orks]``, in the form of ``[[races]]``."""
        for name, row in table.items():
            if not isinstance(row, dict):
                self.problems.append(at((*place, name), _NO_TABLE))
            elif field in row:
                self.problems.append(at((*place, name, field), "The heading gives this already."))
            else:
                yield {field: name, **row}

    def _merged(
        self, given: list[Any], kind: inspect.Type, field: str, place: Place, old: tuple[Any, ...]
    ) -> list[Any]:
        rows, seen = {names.fold(getattr(row, field)): row for row in old}, set()
        for index, row in enumerate(given):
            where = (*place, row_name(index, row))
            if not isinstance(row, dict) or not isinstance(row.get(field), str):
                rows[f" {index}"] = self.read(row, kind, where)
                continue
            name = names.fold(row[field])
            if name in seen:
                self.problems.append(at(place, f'"{quoted(row[field])}" is there twice.'))
                continue
            seen.add(name)
            was = rows.get(name)
            spelling = {field: getattr(was, field)} if was else {}
            rows[name] = self._row(row | spelling, kind, where, was)
        return [row for row in rows.values() if row is not _REMOVED]

    def _row(self, row: Any, kind: inspect.Type, place: Place, old: Any) -> Any:
        """A row that has a name, by which a pack may change or remove it."""
        if isinstance(row, dict) and REMOVE in row:
            if self.read(row[REMOVE], inspect.BoolType(), (*place, REMOVE)) is True:
                return _REMOVED
            row = {key: each for key, each in row.items() if key != REMOVE}
        return self.read(row, kind, place, old)


def _underlying_type(shape: inspect.Type, value: Any) -> inspect.Type:
    """The type without its `Meta` or None. Of a number or text, it is the one that `value` is."""
    if isinstance(shape, inspect.Metadata):
        return _underlying_type(shape.type, value)
    if isinstance(shape, inspect.UnionType):
        kinds = [_underlying_type(each, value) for each in shape.types]
        kinds = [each for each in kinds if not isinstance(each, inspect.NoneType)]
        wanted = inspect.StrType if isinstance(value, str) else inspect.IntType
        return next((each for each in kinds if isinstance(each, wanted)), kinds[0])
    return shape


def _stand_in(shape: inspect.Type) -> Any:
    """A value for a key that could not be read, so that the rest of its row is still checked."""
    match _underlying_type(shape, None):
        case inspect.EnumType(cls=choices):
            return next(iter(choices))
        case inspect.StrType():
            return ""
    return _UNREADABLE


def _table(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Invalid(_NO_TABLE)
    if len(value) > MOST_ROWS:
        raise Invalid(f"It has {len(value):,} keys; the limit is {MOST_ROWS}.")
    return value


def _rows(
    value: Any, shape: inspect.VarTupleType | inspect.TupleType
) -> list[tuple[Any, inspect.Type]]:
    if not isinstance(value, list):
        raise Invalid("This should be a list, in square brackets.")
    if len(value) > MOST_ROWS:
        raise Invalid(f"It has {len(value):,} entries; the limit is {MOST_ROWS}.")
    if isinstance(shape, inspect.VarTupleType):
        if shape.min_length and not value:
            raise Invalid("The list cannot be empty.")
        return [(row, shape.item_type) for row in value]
    if len(value) != len(shape.item_types):
        raise Invalid(f"The list needs {len(shape.item_types)} entries, and has {len(value)}.")
    return list(zip(value, shape.item_types, strict=True))


def _scalar(value: Any, shape: inspect.Type) -> Any:
    match shape:
        case inspect.BoolType():
            if not isinstance(value, bool):
                raise Invalid(
                    f'This should be true or false, with no quotes, not "{quoted(value)}".'
                )
            return value
        case inspect.IntType() | inspect.FloatType():
            return _number(value, shape)
    return _text(value)


def _text(value: Any) -> str:
    """A whole number will do, as the grid's cells are often written without quotes."""
    if type(value) is int and abs(value) <= limits.POINTS:
        return str(value)
    if not isinstance(value, str):
        raise Invalid("This should be text, in quotes.")
    if len(value) > limits.NOTE_LENGTH:
        raise Invalid(f"It has {len(value):,} characters; the limit is {limits.NOTE_LENGTH:,}.")
    return value


def _number(value: Any, shape: inspect.IntType | inspect.FloatType) -> float:
    whole = isinstance(shape, inspect.IntType)
    wanted = "a whole number" if whole else "a number"
    if type(value) not in ((int,) if whole else (int, float)):
        raise Invalid(f'This should be {wanted}, with no quotes, not "{quoted(value)}".')
    most = limits.POINTS if shape.le is None else shape.le
    if shape.gt is not None:
        least, bounds = math.nextafter(shape.gt, math.inf), f"above {shape.gt:,}, up"
    else:
        least = -limits.POINTS if shape.ge is None else shape.ge
        bounds = f"from {least:,}"
    if not least <= value <= most:
        raise Invalid(f"This should be {wanted} {bounds} to {most:,}.")
    number: float = value
    return number
