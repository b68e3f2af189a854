"""Reading a list from text, which may be a list builder's export or typed by hand."""

import re
import unicodedata
from dataclasses import replace
from itertools import islice

from campaign import limits
from campaign.errors import Invalid
from campaign.exchange.rosters.roster import Roster
from campaign.exchange.rosters.text.app_export import is_export, read_export
from campaign.exchange.rosters.text.app_export_line import ExportLine
from campaign.exchange.rosters.text.header import split_header
from campaign.exchange.rosters.text.typed import read_typed

_MOST_LINES = 20 * limits.UNITS
_MOST_CHARACTERS = 500 * limits.UNITS
_ADVICE = "Type or paste the units, one to a line."
_WORDED = re.compile(r"[^\W_]")
_OTHER_DIGIT = re.compile(r"[^\D0-9]")
_OTHER_FORMATS = {
    "XML or a web page": re.compile(r"\s*<(?:[?!]|[\w:]+(?:\s+[\w:]+=|>\s*<|/>))"),
    "JSON": re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[{"\]])'),
    "a PDF": re.compile(r"%PDF-"),
    "rich text (.rtf)": re.compile(r"\{\\rtf"),
}


def parse_text(text: str, source: str = "The list") -> Roster:
    """The list in `text`. A refusal calls it `source`.

    >>> [(unit.name, unit.points) for unit in parse_text("Warboss (65)\\n10 Boyz - 90 pts").units]
    [('Warboss', 65), ('Boyz', 90)]
    """
    header, numbered = split_header(_worded_lines(text.removeprefix("\ufeff"), source))
    lines = [line for each in numbered if (line := ExportLine.parse(*each)).text]
    exported = read_export(lines, header) if is_export(lines) else Roster()
    roster = exported if exported.units else read_typed(numbered, header)
    if not roster.units:
        raise Invalid(f"{source} has no units. {_ADVICE}")
    if len(roster.units) > limits.UNITS:
        raise _too_many(source)
    return replace(roster, notices=(*header.notices, *roster.notices))


def _worded_lines(text: str, source: str) -> list[tuple[int, str]]:
    """Every line that has a letter or a digit in it, after its number."""
    for kind, opening in _OTHER_FORMATS.items():
        if opening.match(text):
            raise Invalid(f"{source} is {kind}, not a typed list. {_ADVICE}")
    if len(text) > _MOST_CHARACTERS:
        raise Invalid(f"{source} is too long: the limit is {_MOST_CHARACTERS:,} characters.")
    numbered = enumerate(text.replace("\r\r\n", "\n").splitlines(), 1)
    lines = list(islice((each for each in numbered if _WORDED.search(each[1])), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        raise _too_many(source)
    return [(number, _with_plain_digits(line)) for number, line in lines]


def _with_plain_digits(line: str) -> str:
    """A keyboard that types full-width digits types full-width brackets and dashes with them."""
    if not _OTHER_DIGIT.search(line):
        return line
    return _OTHER_DIGIT.sub(lambda digit: str(int(digit[0])), unicodedata.normalize("NFKC", line))


def _too_many(source: str) -> Invalid:
    return Invalid(f"{source} has too many units: the limit is {limits.UNITS:,}.")
