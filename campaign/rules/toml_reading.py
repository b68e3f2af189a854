"""Converting TOML tables to rules, with errors that name the table and row at fault."""

import re
from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec

from campaign import names, shipped_tables
from campaign.errors import Invalid

T = TypeVar("T")
Place = tuple[str, ...]
"""The keys and row names that lead to a value."""

_FAULT = re.compile(r"(?P<cause>.*?)(?: - at (?:`key` in )?`\$(?P<path>[^`]*)`)?", re.DOTALL)
_STEP = re.compile(r"\.(\w+)|\[(\d+|\.\.\.)\]")
_QUOTED = 40


def shipped(name: str) -> dict[str, Any]:
    return shipped_tables.read(f"rules/{name}.toml", dict[str, Any])


def converted(table: dict[str, Any], kind: type[T], source: str) -> T:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        raise Invalid(f"{source}: {fault(table, error)}") from error


def fault(table: dict[str, Any], error: msgspec.ValidationError, start: Place = ()) -> str:
    """What msgspec found wrong with a table, with rows called by name and not by index."""
    found = _FAULT.fullmatch(str(error))
    assert found
    place = list(start)
    value: Any = table
    for key, index in _STEP.findall(found["path"] or ""):
        if index == "...":
            break
        value = value[key or int(index)]
        place.append(key or row_name(int(index), value))
    return at(place, found["cause"].rstrip(".") + ".")


def at(place: Sequence[str], cause: str) -> str:
    """
    >>> at(("races", "Orks", "power"), "It is missing.")
    'races › Orks › power: It is missing.'
    """
    return f"{' › '.join(map(quoted, place))}: {cause}" if place else cause


def row_name(index: int, row: object) -> str:
    """A row of a list goes by its name if it has one, or else by its number from 1."""
    name = row.get("name") or row.get("key") if isinstance(row, dict) else None
    return name if isinstance(name, str) and name.strip() else f"entry {index + 1}"


def quoted(value: object) -> str:
    """A value cut short to fit in a message."""
    text = names.tidy(str(value)[: _QUOTED + 1])
    return text if len(text) <= _QUOTED else text[:_QUOTED] + "…"
