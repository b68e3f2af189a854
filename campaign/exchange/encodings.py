"""Turning a file's bytes into text, in the encoding that the organiser names or else a guess."""

import codecs
import re
from typing import Final, NamedTuple

import chardet

from campaign import limits
from campaign.errors import Invalid

TITLES: Final = {
    "cp1252": "Western European (Windows)",
    "mac-roman": "Western European (Mac)",
    "cp850": "Western European (DOS)",
    "cp1250": "Central European (Windows)",
    "iso8859-2": "Central European (ISO)",
    "cp1257": "Baltic (Windows)",
    "cp1254": "Turkish (Windows)",
    "cp1253": "Greek (Windows)",
    "cp1251": "Cyrillic (Windows)",
    "koi8-r": "Cyrillic (KOI8-R)",
    "cp866": "Cyrillic (DOS)",
    "cp1255": "Hebrew (Windows)",
    "cp1256": "Arabic (Windows)",
    "cp874": "Thai (Windows)",
    "cp932": "Japanese (Shift JIS)",
    "euc_jp": "Japanese (EUC)",
    "gb18030": "Simplified Chinese (GB18030)",
    "cp950": "Traditional Chinese (Big5)",
    "cp949": "Korean (Windows)",
    "utf-8": "Unicode (UTF-8)",
    "utf-16-le": "Unicode (UTF-16 LE)",
    "utf-16-be": "Unicode (UTF-16 BE)",
    "utf-32-le": "Unicode (UTF-32 LE)",
    "utf-32-be": "Unicode (UTF-32 BE)",
}
"""The encodings that the window offers, by Python's names for them."""

_CERTAIN = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32")
"""These show in the bytes themselves. The library gives the last three for a byte-order mark."""
# A few accents cannot tell one code page from another, so only the commonest is a candidate.
_CANDIDATES = (*_CERTAIN, "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1252")

_NEVER_IN_TEXT = re.compile(r"[\x00-\x08\x0e-\x19\ud800-\udfff]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")


class Decoded(NamedTuple):
    text: str
    guessed_encoding: str | None = None
    """None if the encoding was named, or if the file is plainly Unicode."""


def decode(data: bytes, name: str = "The file", encoding: str | None = None) -> Decoded:
    """The text in `data`. A refusal calls the file `name`.

    >>> decode("A1,Café".encode("cp1252"))
    Decoded(text='A1,Café', guessed_encoding='cp1252')
    >>> decode("Łódź".encode("cp1250"), encoding="cp1250").text
    'Łódź'
    """
    used = checked(encoding) if encoding else _detect(data)
    if used is None:
        raise Invalid(
            f"{name} is not a text file, or is in an encoding that Hexfront cannot recognise. "
            "If it is text, choose its encoding or save it as UTF-8."
        )
    try:
        text = data.decode(used)
    except UnicodeError:
        raise Invalid(f"{name} cannot be read as {title(used)}. Choose another encoding.") from None
    # Files that were joined have byte-order marks inside them, and old programs pad the end.
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if _NEVER_IN_TEXT.search(text):
        cause = f"is not in {title(used)}" if encoding else "is damaged"
        raise Invalid(f"{name} is not a text file, or {cause}.")
    guessed = None if encoding or used in _CERTAIN else checked(used)
    return Decoded(_TERMINAL_COLOUR.sub("", text), guessed)


def checked(encoding: str) -> str:
    """Python's name for a text encoding, or a refusal if there is no such encoding.

    >>> checked("Windows-1250")
    'cp1250'
    """
    try:
        "a".encode(encoding)  # Unlike a lookup, this refuses codecs such as base64.
    except (LookupError, ValueError):
        raise Invalid(
            f'There is no text encoding called "{encoding}". '
            f"The usual ones are {', '.join(TITLES)}."
        ) from None
    return codecs.lookup(encoding).name


def title(encoding: str) -> str:
    return TITLES.get(encoding, encoding)


def guess_notice(name: str, encoding: str) -> str:
    """The sentence that tells the organiser which encoding was guessed for the file `name`."""
    return f"{name} was not saved as UTF-8, so it was read as {title(encoding)}."


def is_in_doubt(data: bytes) -> bool:
    """Whether another encoding might mend a file that was refused.

    Data that is not text and has a zero byte is a workbook, an archive or a picture.
    """
    try:
        return decode(data).guessed_encoding is not None
    except Invalid:
        return b"\x00" not in data


def _detect(data: bytes) -> str | None:
    # The library takes text with a terminal's colour codes for binary data.
    data = re.sub(_TERMINAL_COLOUR.pattern.encode(), b"", data)
    found = chardet.detect(
        data, include_encodings=_CANDIDATES, max_bytes=limits.UNPACKED_BYTES, compat_names=False
    )
    return found["encoding"]
