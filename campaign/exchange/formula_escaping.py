"""The leading apostrophe that stops a cell from being read as a formula or as empty."""

from typing import Final

UNCALCULATED: Final = "#UNCALCULATED!"
"""Stands for a formula that was saved without its result."""
FAILED: Final = "#ERROR!"
"""Stands for a workbook's error cell, whatever it shows."""

_GUARD = "'"
_FORMULA_STARTS = ("=", "+", "-", "@")
_FORMULA_ERRORS = {
    *("#REF!", "#N/A", "#NAME?", "#VALUE!", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"),
    *("#FIELD!", "#BLOCKED!", "#CONNECT!", "#BUSY!", "#UNKNOWN!", "#GETTING_DATA", FAILED),
}
"""CSV has no types, so there an error is known only by its text."""
_NOTHING = {"", "none", "n/a", "null", "nil", "empty", "no"}


def is_dash(text: str) -> bool:
    """Whether a cell is empty, or holds only the dash that people type to show that it is."""
    return not text.strip("-–—− ")


def is_nothing(text: str) -> bool:
    return is_dash(text) or text.casefold().strip("()") in _NOTHING


def is_failed_formula(text: str) -> bool:
    return text in _FORMULA_ERRORS or text == UNCALCULATED


def guarded(text: str, *, formulas: bool = True) -> str:
    """`text` as a cell that reads back the same. A workbook's text cells are never `formulas`.

    >>> [guarded(text) for text in ("=1+1", "'=1+1", "none", "'Ard Boyz")]
    ["'=1+1", "''=1+1", "'none", "'Ard Boyz"]
    """
    needed = _is_reserved(text) or unguarded(text) != text
    return _GUARD + text if needed or (formulas and text.startswith(_FORMULA_STARTS)) else text


def unguarded(text: str) -> str:
    if not text.startswith(_GUARD):
        return text
    bare = text.lstrip(_GUARD)
    return text[1:] if bare.startswith(_FORMULA_STARTS) or _is_reserved(bare) else text


def _is_reserved(text: str) -> bool:
    return bool(text) and (is_nothing(text) or is_failed_formula(text))
