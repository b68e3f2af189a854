"""Rule packs: TOML files that name what they change in the rules, for clubs to edit and share."""

import re
import tomllib
from pathlib import Path
from typing import Any, Final, NamedTuple

import tomli_w

from campaign import limits, names
from campaign.errors import Invalid
from campaign.exchange import encodings, files, xml_and_json
from campaign.rules import ruleset_differences, ruleset_tables, validation
from campaign.rules.ruleset import Ruleset
from campaign.rules.toml_reading import at

MOST_BYTES: Final = 1_000_000
_MOST_PROBLEMS_LISTED = 100
_LINE = 90
_FLAT_LIST = re.compile(r"\[\n((?: +[^\s\[\]{].*,\n)+) *\]")
_KEY = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY}[ \t]*+){{{limits.NESTING}}}")
_CODE_FENCE = re.compile(r"\A\s*+```\w*+|^```\s*+\Z", re.MULTILINE)
_HEADING = """\
# House rules for Hexfront. Edit them in a text editor, and load them on the Rules screen.
# This file holds all the rules, so a row that you take out of a list is removed from them.

"""
_PACK_HEADING = """\
# A rule pack for Hexfront. Choose it for a new campaign, or load it on the Rules screen.
# It names only what it changes.

"""
_COMPLETE = {"races", "tiers", "training_target", "skills", "settings", "battles", "honours"}
"""A file with all of these tables and no name holds the whole rules."""


class Pack(NamedTuple):
    name: str
    about: str
    """A sentence on how it plays."""
    rules: Ruleset
    """The rules that it was read onto, with its changes."""
    guessed_encoding: str | None = None


def rules_text(rules: Ruleset) -> str:
    """All the rules, with nothing left to the standard ones."""
    return _HEADING + _toml(ruleset_tables.tables(rules))


def pack_text(pack: Pack) -> str:
    """Only what differs from the standard rules."""
    changes, replaced = ruleset_differences.between(Ruleset.standard(), pack.rules)
    name = names.checked(pack.name, "A pack's name")
    about = names.checked(pack.about, "Its sentence", required=False, limit=limits.NOTE_LENGTH)
    label = {"name": name, "about": about, "replaces": replaced}
    return _PACK_HEADING + _toml({key: each for key, each in label.items() if each} | changes)


def read_rules(path: Path, onto: Ruleset | None = None) -> Pack:
    """The pack in a file, or a refusal that names the place and cause of each problem."""
    decoded = encodings.decode(files.read_bytes(path, MOST_BYTES), path.name)
    pack = parse_pack(decoded.text, path.name, onto)
    return pack._replace(guessed_encoding=decoded.guessed_encoding)


def parse_pack(text: str, source: str, onto: Ruleset | None = None) -> Pack:
    """Read a pack onto some rules, which are the standard ones unless others are given."""
    # Rules that were copied from a chat or a web page come with a code fence or no-break spaces.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    table = _table(_CODE_FENCE.sub("", text), source)
    if not table:
        raise Invalid(f"{source} holds no rules.")
    is_complete = "name" not in table and table.keys() >= _COMPLETE
    problems: list[str] = []
    name = _label(table, "name", limits.NAME_LENGTH, problems)
    about = _label(table, "about", limits.NOTE_LENGTH, problems)
    replaced = _replaced(table, problems)
    reading = ruleset_tables.read(
        table, onto or Ruleset.standard(), table if is_complete else replaced
    )
    problems += reading.problems
    assert reading.rules  # Whatever could not be read stays as it was.
    try:
        rules = validation.checked(reading.rules)
    except Invalid as flaws:
        explained = tuple(at(place, "") for place in reading.incomplete)
        problems += [flaw for flaw in flaws.problems if not flaw.startswith(explained)]
    if problems:
        told = [f"{source}: {problem}" for problem in problems[:_MOST_PROBLEMS_LISTED]]
        if untold := problems[_MOST_PROBLEMS_LISTED:]:
            told.append(f"It has {names.counted(len(untold), 'more problem')}.")
        raise Invalid(*told)
    return Pack(name or source, about, rules)


def _label(table: dict[str, Any], key: str, limit: int, problems: list[str]) -> str:
    text = table.pop(key, "")
    if isinstance(text, str) and len(text) <= limit:
        return names.tidy(text)
    problems.append(at((key,), f"This should be text, in quotes, of up to {limit:,} characters."))
    return ""


def _replaced(table: dict[str, Any], problems: list[str]) -> list[str]:
    keys = table.pop("replaces", [])
    if isinstance(keys, list) and all(isinstance(key, str) and key in table for key in keys):
        return keys
    cause = 'This should be a list of tables that are in the file, such as ["races"].'
    problems.append(at(("replaces",), cause))
    return []


def _toml(table: dict[str, Any]) -> str:
    return _FLAT_LIST.sub(_on_one_line, tomli_w.dumps(table))


def _table(text: str, source: str) -> dict[str, Any]:
    # tomllib needs memory in the square of a dotted key's length, so long keys are refused first.
    if _DEEP_KEY.search(text):
        raise xml_and_json.too_deep(source)
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Invalid(f"{source} is not valid TOML: {error}.") from error
    except RecursionError:
        raise xml_and_json.too_deep(source) from None
    except ValueError as error:
        raise Invalid(f"{source} has a number that is too long to read.") from error
    if limits.is_too_deep(table):
        raise xml_and_json.too_deep(source)
    return table


def _on_one_line(found: re.Match[str]) -> str:
    """Put a short list on one line. tomli-w writes a line for each item, which is hard to read."""
    items = " ".join(line.lstrip(" ") for line in found[1].split("\n")[:-1]).removesuffix(",")
    return f"[{items}]" if len(items) <= _LINE else found[0]
