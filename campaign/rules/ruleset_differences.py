"""The smallest tables that turn one set of rules into another, which is what a pack holds."""

from typing import Any

import msgspec
from msgspec.structs import asdict

from campaign.rules import ruleset_tables
from campaign.rules.ruleset import Ruleset
from campaign.rules.ruleset_tables import REMOVE, naming_field, plain


def between(old: Ruleset, new: Ruleset) -> tuple[dict[str, Any], list[str]]:
    """The tables, and the keys of those that are given whole.

    Merging cannot put rows in another order or take a key out of a table.
    """
    changes = _difference(old, new)
    replaced = []
    for key, change in changes.items():
        merged, problems, _ = ruleset_tables.read({key: change}, old)
        if problems or getattr(merged, key) != getattr(new, key):
            changes[key] = plain(getattr(new, key))
            replaced.append(key)
    return changes, replaced


def _difference(old: Any, new: Any) -> Any:
    if isinstance(old, msgspec.Struct) and isinstance(new, msgspec.Struct):
        old, new = asdict(old), asdict(new)
    if isinstance(old, dict) and isinstance(new, dict):
        gone = (key for key in old if key not in new and isinstance(old[key], msgspec.Struct))
        return {plain(key): {REMOVE: True} for key in gone} | {
            plain(key): _difference(old.get(key), each)
            for key, each in new.items()
            if each is not None and each != old.get(key)
        }
    if isinstance(new, tuple) and (rows := new or old) and (field := naming_field(type(rows[0]))):
        return _rows(old or (), new, field)
    if isinstance(new, msgspec.Struct):
        return plain((new,))[0]  # As a row, a new value leaves out its defaults.
    return plain(new)


def _rows(old: tuple[Any, ...], new: tuple[Any, ...], field: str) -> dict[str, Any]:
    before = {getattr(row, field): row for row in old}
    changed = {}
    for row in new:
        name = getattr(row, field)
        if (was := before.pop(name, None)) is None:
            changed[name] = _difference(None, row)
            del changed[name][field]
        elif was != row:
            changed[name] = _difference(was, row)
    return {name: {REMOVE: True} for name in before} | changed
