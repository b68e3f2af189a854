"""Keeping a right-to-left name from reordering the English sentence around it."""

import re

_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_RUN = re.compile(rf"{_LETTER}+(?:[ '’\u200c\u200d-]{_LETTER}+)*")
_DIRECTION_MARKS = re.compile("[\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def isolated(text: str) -> str:
    r"""The text with each right-to-left phrase in a Unicode isolate, and no other direction marks.

    >>> isolated("\u05d0\u05d1 \u05d2: 3 tiles") == "\u2067\u05d0\u05d1 \u05d2\u2069: 3 tiles"
    True
    """
    if text.isascii():
        return text
    return _RUN.sub("\u2067\\g<0>\u2069", _DIRECTION_MARKS.sub("", text))
