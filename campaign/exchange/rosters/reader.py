"""Telling what kind of list a file or a paste holds, by its content alone."""

import re
from dataclasses import replace
from pathlib import Path

from campaign import limits
from campaign.errors import Invalid
from campaign.exchange import encodings, files
from campaign.exchange.rosters import archive, battlescribe, sheet
from campaign.exchange.rosters.roster import Roster
from campaign.exchange.rosters.text import parse_text

_WEB_PAGE = re.compile(r"<(?:!doctype\s+html|html|head|body)\b", re.IGNORECASE)
_XML = re.compile(r"<(?:[?!]|[\w:]+(?:\s+[\w:]+=|\s*>\s*<|\s*/>)|(?:\w+:)?roster\b)")
_JSON = re.compile(r'\{\s*(?:["}]|$)|\[\s*(?:[\[{"]|\]\s*$)')
_PREAMBLE = re.compile(r"(?:(?:```|//|#|/\*)[^\n]*+\s*+){1,20}+")
"""A code fence from a chat, or comments, above a roster's markup."""
_DATA = re.compile(r"[={}]|[,;][^\s,;]*[,;]")
_MOST_WORDS = 9
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def read_roster(path: Path, encoding: str | None = None) -> Roster:
    """The list in a file of any kind that Hexfront reads."""
    return decode_roster(files.read_bytes(path), path.name, encoding)


def decode_roster(data: bytes, source: str, encoding: str | None = None) -> Roster:
    """The list in a file's bytes. A refusal calls it `source`."""
    if data.startswith(_OLD_OFFICE):
        return sheet.parse_sheet(data, source)
    if data.startswith(b"%PDF-"):
        raise Invalid(f"{source} is a PDF. Copy the list's text out of it, and paste that.")
    if files.is_zip(data):
        with files.open_zip(data, source) as zipped:
            if archive.is_spreadsheet(zipped):
                return sheet.parse_sheet(data, source)
            data = archive.list_in(zipped, source)
    text, guessed = encodings.decode(data, source, encoding)
    return replace(_parse(text, source), guessed_encoding=guessed)


def parse_roster(text: str, source: str = "The list") -> Roster:
    """The list in a paste.

    >>> parse_roster("Unit\\tPoints\\nScouts\\t70\\nTank\\t150").points
    220
    """
    if len(text) > limits.FILE_BYTES:
        raise Invalid(f"{source} is too long: the limit is {limits.FILE_BYTES:,} characters.")
    # A clipboard can hold half of a surrogate pair, which no parser takes.
    return _parse(text.encode(errors="replace").decode(), source)


def _parse(text: str, source: str) -> Roster:
    # Markup that has been through an email or a web page comes back with no-break spaces.
    markup = text.replace("\u00a0", " ").lstrip("\ufeff \t\r\n")
    if preamble := _PREAMBLE.match(markup):
        markup = markup[preamble.end() :].rstrip("` \t\r\n")
    if _WEB_PAGE.match(markup):
        raise Invalid(f"{source} is a web page. Export the list as .rosz, JSON or text instead.")
    if _XML.match(markup):
        return battlescribe.parse_xml(markup, source)
    if _JSON.match(markup):
        return battlescribe.parse_json(markup, source)
    if table := sheet.table_in(text):
        return sheet.parse_sheet(files.within_limit(table.encode(), source), source)
    roster = parse_text(text, source)
    if _is_prose_or_data(roster):
        raise Invalid(
            f"{source} does not look like an army list. "
            "Give a unit to a line, or a sheet with the headings unit and points."
        )
    return roster


def _is_prose_or_data(roster: Roster) -> bool:
    """Whether too many lines look like prose or data. One alone may be a unit with no cost."""
    odd = sum(
        unit.points is None
        and bool(len(unit.name.split()) > _MOST_WORDS or _DATA.search(unit.name))
        for unit in roster.units
    )
    priced = sum(unit.points is not None for unit in roster.units)
    return odd > max(priced, len(roster.units) / 3)
