"""Finding the army list in a zip archive, such as a .rosz."""

import re
import zlib
from zipfile import BadZipFile, ZipFile, ZipInfo

from campaign.errors import Invalid
from campaign.exchange import files

_MOST_FILES = 100
_OPENING_BYTES = 4_000
_ROSTER = re.compile(rb'<(?:\w+:)?roster\b|"roster"\s*:', re.IGNORECASE)
_DAMAGE = (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error)


def is_spreadsheet(archive: ZipFile) -> bool:
    return any(
        name.startswith("xl/") or name == "content.xml" or name.endswith(".iwa")
        for name in archive.namelist()
    )


def list_in(archive: ZipFile, source: str) -> bytes:
    """The archive's only file, or else the only roster among its files."""
    if "word/document.xml" in archive.namelist():
        raise Invalid(f"{source} is a Word document. Copy the list out of it, and paste that.")
    members = [member for member in archive.infolist() if not _is_clutter(member)]
    if len(members) > _MOST_FILES:
        raise Invalid(f"{source} holds too many files: the limit is {_MOST_FILES}.")
    try:
        if len(members) > 1:
            members = [member for member in members if _is_roster(archive, member)]
        if not members:
            raise Invalid(f"{source} is a zip archive with no army list in it.")
        if len(members) > 1:
            raise Invalid(f"{source} holds {len(members)} army lists. Unzip it, and choose one.")
        return files.unpacked(archive, members[0])
    except _DAMAGE:
        raise Invalid(f"{source} is damaged or cut short.") from None


def _is_clutter(member: ZipInfo) -> bool:
    name = member.filename
    return name.endswith(("/", ".DS_Store")) or name.startswith("__MACOSX/")


def _is_roster(archive: ZipFile, member: ZipInfo) -> bool:
    with archive.open(member) as file:
        # Without its zero bytes, the opening of a UTF-16 file reads as any other does.
        return bool(_ROSTER.search(file.read(_OPENING_BYTES).replace(b"\0", b"")))
