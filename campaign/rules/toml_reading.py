"""Reading rules from TOML. What is wrong is named, and nothing falls back to a default."""

import re
import tomllib
from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec

import resources
from campaign import names
from campaign.errors import Invalid

T = TypeVar("T")
Place = tuple[str, ...]
"""The way to a value: keys, and the names of rows."""

_FAULT = re.compile(r"(?P<cause>.*?)(?: - at (?:`key` in )?`\$(?P<path>[^`]*)`)?", re.DOTALL)
_STEP = re.compile(r"\.(\w+)|\[(\d+|\.\.\.)\]")
_QUOTED = 40


def shipped(name: str) -> dict[str, Any]:
    return parsed(resources.text(f"rules/{name}.toml"), f"rules/{name}.toml")


def parsed(text: str, source: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Invalid(f"{source} is not valid TOML: {error}.") from error
    except (RecursionError, ValueError) as error:
        raise Invalid(f"{source} has a number too long, or lists too deep, to read.") from error


def converted(table: dict[str, Any], kind: type[T], source: str) -> T:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        raise Invalid(f"{source}: {fault(table, error)}") from error


def fault(table: dict[str, Any], error: msgspec.ValidationError) -> str:
    """What msgspec found wrong with a table, with rows called by name and not by index."""
    found = _FAULT.fullmatch(str(error))
    assert found
    place: list[str] = []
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
    """Enough of a value to find it by."""
    text = names.tidy(str(value)[: _QUOTED + 1])
    return text if len(text) <= _QUOTED else text[:_QUOTED] + "…"
