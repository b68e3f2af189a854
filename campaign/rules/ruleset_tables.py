"""Converting a `Ruleset` to and from the plain tables that a rules file holds.

A table must state every key, so that nothing is assumed. A row of a list may leave out its
defaults, and so may the settings, since a file may be older than a setting. The types and the
`Meta` bounds of the saved values say what each key may hold.
"""

import math
from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import Any, Final

import msgspec
from msgspec import inspect

from campaign import limits, names
from campaign.errors import Invalid
from campaign.rules.places import PlaceKind, TerrainRules
from campaign.rules.ruleset import Ruleset
from campaign.rules.settings import Settings
from campaign.rules.toml_reading import Place, at, fault, quoted, row_name

MOST_ROWS: Final = 200


def tables(rules: Ruleset) -> dict[str, Any]:
    written: dict[str, Any] = _plain(rules)
    return written


def ruleset(table: dict[str, Any]) -> Ruleset:
    """The rules in `table`, or a refusal that names every wrong, missing or unknown key."""
    checker = _TypeChecker()
    read = checker.read(table, _ruleset_type(), ())
    if checker.problems:
        raise Invalid(*checker.problems)
    try:
        return msgspec.convert(read, Ruleset)
    except msgspec.ValidationError as error:
        raise Invalid(fault(read, error)) from error


@cache
def _ruleset_type() -> inspect.Type:
    return inspect.type_info(Ruleset)


def _plain(value: Any) -> Any:
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    if isinstance(value, dict):
        return {_plain(key): _plain(each) for key, each in value.items()}
    if isinstance(value, tuple):
        return msgspec.json.decode(msgspec.json.encode(value))  # This leaves out defaults.
    return value.value if isinstance(value, Enum) else value


class _TypeChecker:
    """Checks every value against its type, and collects the problems.

    msgspec alone stops at the first problem, ignores a misspelt key, and fills in a missing key
    that has a default. Saved campaigns rely on the last two, so the types cannot forbid them.
    """

    def __init__(self) -> None:
        self.problems: list[str] = []

    def read(self, value: Any, shape: inspect.Type, place: Place, *, in_row: bool = False) -> Any:
        shape = _underlying_type(shape)
        try:
            match shape:
                case inspect.StructType():
                    return dict(self._record(_table(value), shape, place, in_row))
                case inspect.DictType():
                    return dict(self._mapping(_table(value), shape, place))
                case inspect.VarTupleType() | inspect.TupleType():
                    return [
                        self.read(row, kind, (*place, row_name(index, row)), in_row=True)
                        for index, (row, kind) in enumerate(_rows(value, shape))
                    ]
            return _scalar(value, shape)
        except Invalid as flaw:
            self.problems.append(at(place, str(flaw)))
            return None

    def _record(
        self, table: dict[str, Any], shape: inspect.StructType, place: Place, in_row: bool
    ) -> Iterator[tuple[str, Any]]:
        known = [field.name for field in shape.fields]
        for key in table:
            if key not in known:
                cause = f"There is no such key.{names.suggestion(key, known)}"
                self.problems.append(at((*place, key), cause))
        for field in shape.fields:
            where = (*place, field.name)
            if field.name in table:
                yield field.name, self.read(table[field.name], field.type, where, in_row=in_row)
            elif field.required or not (in_row or _may_be_left_out(shape, field)):
                self.problems.append(at(where, "It is missing."))

    def _mapping(
        self, table: dict[str, Any], shape: inspect.DictType, place: Place
    ) -> Iterator[tuple[str, Any]]:
        seen = set()
        for typed, value in table.items():
            key = self.read(typed, shape.key_type, (*place, typed))
            if key is not None and key in seen:
                self.problems.append(at((*place, typed), f"{key} is given twice."))
            seen.add(key)
            yield key, self.read(value, shape.value_type, (*place, typed))


def _may_be_left_out(shape: inspect.StructType, field: inspect.Field) -> bool:
    return shape.cls in (Settings, PlaceKind, TerrainRules) or field.name in ("places", "terrain")


def _underlying_type(shape: inspect.Type) -> inspect.Type:
    """The type without its `Meta` or None. TOML has no None, so such a value is left out."""
    if isinstance(shape, inspect.Metadata):
        return _underlying_type(shape.type)
    if isinstance(shape, inspect.UnionType):
        (only,) = (each for each in shape.types if not isinstance(each, inspect.NoneType))
        return _underlying_type(only)
    return shape


def _table(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise Invalid("This should be a table of keys and values.")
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
        case inspect.EnumType():
            options = {names.fold(each.value): each.value for each in shape.cls}
            if (found := options.get(names.fold(_text(value)))) is None:
                offered = names.listed((f'"{each}"' for each in options.values()), "or")
                raise Invalid(f'This should be {offered}, not "{quoted(value)}".')
            return found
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
