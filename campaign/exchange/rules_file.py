"""A campaign's whole rules as a TOML file, for a club to edit and to share."""

import re
import tomllib
from pathlib import Path
from typing import Any, Final, NamedTuple

import tomli_w

from campaign import limits, names
from campaign.errors import Invalid
from campaign.exchange import encodings, files, xml_and_json
from campaign.rules import ruleset_tables, validation
from campaign.rules.ruleset import Ruleset

MOST_BYTES: Final = 1_000_000
_MOST_PROBLEMS_LISTED = 8
_LINE = 90
_FLAT_LIST = re.compile(r"\[\n((?: +[^\s\[\]{].*,\n)+) *\]")
_KEY = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_DEEP_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY}[ \t]*+){{{limits.NESTING}}}")
_CODE_FENCE = re.compile(r"\A\s*+```\w*+|^```\s*+\Z", re.MULTILINE)
_HEADING = """\
# House rules for Hexfront. Edit them in a text editor, and load them on the Rules screen.
# Every table is needed: nothing that is left out falls back to the standard rules.

"""


class RulesFile(NamedTuple):
    rules: Ruleset
    guessed_encoding: str | None


def rules_text(rules: Ruleset) -> str:
    return _HEADING + _FLAT_LIST.sub(_on_one_line, tomli_w.dumps(ruleset_tables.tables(rules)))


def read_rules(path: Path) -> RulesFile:
    """The rules in a file, or a refusal that names the place and cause of each problem."""
    decoded = encodings.decode(files.read_bytes(path, MOST_BYTES), path.name)
    return RulesFile(parse_rules(decoded.text, path.name), decoded.guessed_encoding)


def parse_rules(text: str, source: str) -> Ruleset:
    # Rules that were copied from a chat or a web page come with a code fence or no-break spaces.
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\u00a0", " ")
    table = _table(_CODE_FENCE.sub("", text), source)
    try:
        return validation.checked(ruleset_tables.ruleset(table))
    except Invalid as flaws:
        told = [f"{source}: {problem}" for problem in flaws.problems[:_MOST_PROBLEMS_LISTED]]
        if untold := flaws.problems[_MOST_PROBLEMS_LISTED:]:
            told.append(f"It has {names.counted(len(untold), 'more problem')}.")
        raise Invalid(*told) from flaws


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
