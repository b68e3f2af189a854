"""The saved shape of every action, step and event: its tag, fields, types and defaults.

After adding a kind or a field, record it with ``python -m tests.compat.shapes NAME``.
The records in ``saved_shapes`` describe files that clubs have saved, so they are never edited.
"""

import importlib
import json
import pkgutil
import sys
from pathlib import Path

import msgspec
from msgspec import inspect

import campaign.battle
import campaign.play
from campaign.play.timeline import Entry
from campaign.value import Value
from tests.compat.states import differences, plain

RECORDS = Path(__file__).with_name("saved_shapes")
_TEXT = {"simple": "Str"}


def tagged_kinds():
    """Every action, step and event, under a key such as "action claim"."""
    for package in (campaign.battle, campaign.play):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            importlib.import_module(module.name)
    return {
        f"{config.tag_field} {config.tag}": kind
        for kind in _descendants(Value)
        if (config := kind.__struct_config__).tag_field in ("action", "step", "event")
        and config.tag != kind.__name__  # A base class has no tag of its own.
        and kind.__module__.startswith("campaign.")
    }


def _descendants(base):
    for kind in base.__subclasses__():
        yield kind
        yield from _descendants(kind)


def shapes_of(kinds):
    """A record of some kinds. Class names only link its parts, so a class may be renamed."""
    structs = {}
    infos = inspect.multi_type_info(list(kinds.values()))
    roots = {key: _shape(info, structs) for key, info in zip(kinds, infos, strict=True)}
    return {"kinds": dict(sorted(roots.items())), "structs": dict(sorted(structs.items()))}


def present_shapes():
    return shapes_of({"entry": Entry, **tagged_kinds()})


def _shape(info, structs):  # noqa: C901
    match info:
        case inspect.StructType():
            name = f"{info.cls.__module__}.{info.cls.__name__}"
            if name not in structs:
                structs[name] = {"tag": [info.tag_field, info.tag], "array": info.array_like}
                structs[name]["fields"] = {f.encode_name: _field(f, structs) for f in info.fields}
            return {"struct": name}
        case inspect.NamedTupleType():
            return {"named tuple": [[f.name, _shape(f.type, structs)] for f in info.fields]}
        case inspect.TupleType():
            return {"tuple": [_shape(each, structs) for each in info.item_types]}
        case inspect.CollectionType():
            return {"list": [_shape(info.item_type, structs)]}
        case inspect.DictType():
            return {"dict": [_shape(info.key_type, structs), _shape(info.value_type, structs)]}
        case inspect.Metadata():
            return _shape(info.type, structs)
        case inspect.UnionType():
            members = [_shape(each, structs) for each in info.types]
            return {"any of": [one for each in members for one in each.get("any of", [each])]}
        case inspect.EnumType():
            return {"any of": [{"value": member.value} for member in info.cls]}
        case inspect.LiteralType():
            return {"any of": [{"value": value} for value in info.values]}
    return {"simple": type(info).__name__.removesuffix("Type")}


def _field(field, structs):
    shape = {"type": _shape(field.type, structs)}
    if field.required:
        return shape
    default = field.default_factory() if field.default is msgspec.NODEFAULT else field.default
    is_raw = isinstance(default, msgspec.Raw)
    return shape | {"default": msgspec.json.decode(default) if is_raw else plain(default)}


def breaking_changes(saved, present):
    """Each reason why something that was saved in one shape would be misread in another."""
    comparison = _Comparison(saved["structs"], present["structs"])
    for key, shape in saved["kinds"].items():
        if key in present["kinds"]:
            yield from comparison.of_types(shape, present["kinds"][key], key)
        else:
            yield f"{key} is gone"


class _Comparison:
    def __init__(self, saved, present):
        self._saved, self._present = saved, present
        self._found = {}

    def of_types(self, old, new, where):
        ((sort, was),), ((new_sort, now),) = old.items(), new.items()
        if sort == "value" and isinstance(was, str) and _TEXT in new.get("any of", [new]):
            return []  # Any text is read where one of a few words was.
        if sort == "any of":
            return [found for each in was for found in self.of_types(each, new, where)]
        if new_sort == "any of":
            tried = [self.of_types(old, each, where) for each in now if self._alike(old, each)]
            return tried[0] if tried else [f"{where} no longer takes {was}"]
        if sort == new_sort == "struct":
            if (was, now) not in self._found:
                self._found[was, now] = []  # An entry holds entries.
                self._found[was, now] = list(self._of_structs(was, now, where))
            return self._found[was, now]
        if sort == new_sort == "named tuple" and [n for n, _ in was] == [n for n, _ in now]:
            return self._of_items([each for _, each in was], [each for _, each in now], where)
        if sort == new_sort and sort in ("tuple", "list", "dict") and len(was) == len(now):
            return self._of_items(was, now, where)
        return [] if old == new else [f"{where} was {old} and is {new}"]

    def _alike(self, old, new):
        """Whether a member of a union is the one that would be chosen to read an old value."""
        if "struct" in old and "struct" in new:
            return self._saved[old["struct"]]["tag"] == self._present[new["struct"]]["tag"]
        return old == new or old.keys() == new.keys() not in ({"value"}, {"simple"})

    def _of_items(self, was, now, where):
        pairs = zip(was, now, strict=True)
        return [found for old, new in pairs for found in self.of_types(old, new, f"{where}[]")]

    def _of_structs(self, old_name, new_name, where):
        old, new = self._saved[old_name], self._present[new_name]
        if (old["tag"], old["array"]) != (new["tag"], new["array"]):
            yield f"{where} has another tag or layout"
        if old["array"] and list(new["fields"])[: len(old["fields"])] != list(old["fields"]):
            yield f"{where} has its fields in another order"
        for name, was in old["fields"].items():
            if now := new["fields"].get(name):
                yield from self.of_types(was["type"], now["type"], f"{where}.{name}")
                default = {"default": was["default"]} if "default" in was else {}
                yield from differences(default, now, f"{where}.{name}")
            else:
                yield f"{where}.{name} is gone"
        for name, now in new["fields"].items():
            if name not in old["fields"] and "default" not in now:
                yield f"{where}.{name} is new, and has no default"


def main(name):
    parts = [
        f'"{part}": {{\n'
        + ",\n".join(f"{json.dumps(key)}: {json.dumps(each)}" for key, each in shapes.items())
        + "\n}"
        for part, shapes in present_shapes().items()
    ]
    with (RECORDS / f"{name}.json").open("x", encoding="utf-8") as record:
        record.write("{\n" + ",\n".join(parts) + "\n}\n")


if __name__ == "__main__":
    main(sys.argv[1])
