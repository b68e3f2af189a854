"""A campaign's whole rules as a TOML file, for a club to edit and to share."""

import re
from pathlib import Path
from typing import Any, Final

import tomli_w

from campaign import limits, names
from campaign.errors import Invalid
from campaign.exchange import encodings, files, xml_and_json
from campaign.rules import rule_tables, toml_reading, validation
from campaign.rules.ruleset import Ruleset

MOST_BYTES: Final = 1_000_000
_PROBLEMS_TOLD = 8
_LINE = 90
_FLAT_LIST = re.compile(r"\[\n((?: +[^\s\[\]{].*,\n)+) *\]")
_KEY = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY}[ \t]*+){{{limits.NESTING}}}")
_HEADING = """\
# House rules for Hexfront. Edit them in a text editor, and load them on the Rules screen.
# Every table is needed: nothing that is left out falls back to the standard rules.

"""


def rules_text(rules: Ruleset) -> str:
    return _HEADING + _FLAT_LIST.sub(_on_one_line, tomli_w.dumps(rule_tables.tables(rules)))


def read_rules(path: Path) -> Ruleset:
    """The rules in a file, or a refusal that names the place and cause of each problem."""
    decoded = encodings.decode(files.read_bytes(path, MOST_BYTES), path.name)
    return parse_rules(decoded.text, path.name)


def parse_rules(text: str, source: str) -> Ruleset:
    table = _table(text.replace("\r\n", "\n").replace("\r", "\n"), source)
    try:
        return validation.checked(rule_tables.ruleset(table))
    except Invalid as flaws:
        told = [f"{source}: {problem}" for problem in flaws.problems[:_PROBLEMS_TOLD]]
        if untold := flaws.problems[_PROBLEMS_TOLD:]:
            told.append(f"It has {names.counted(len(untold), 'more problem')}.")
        raise Invalid(*told) from flaws


def _table(text: str, source: str) -> dict[str, Any]:
    # tomllib takes memory by the square of a dotted key's length, so that is judged first.
    if _DEEP_KEY.search(text):
        raise xml_and_json.too_deep(source)
    try:
        table = toml_reading.parsed(text, source)
    except Invalid as flaw:
        if isinstance(flaw.__cause__, RecursionError):
            raise xml_and_json.too_deep(source) from None
        raise
    if limits.is_too_deep(table):
        raise xml_and_json.too_deep(source)
    return table


def _on_one_line(found: re.Match[str]) -> str:
    """tomli-w gives each item a line, which hides the shape of a zone or a titan's template."""
    items = " ".join(line.lstrip(" ") for line in found[1].split("\n")[:-1]).removesuffix(",")
    return f"[{items}]" if len(items) <= _LINE else found[0]
