"""Finding order codes in the text of a chat, with the lines that show who posted them."""

import re
from typing import NamedTuple

from campaign import limits, names
from campaign.errors import Invalid
from campaign.exchange import order_codes
from campaign.exchange.order_codes import SHORTEST, START

_WORD = re.compile(r"[A-Za-z0-9]{5,}")
_INVISIBLE = re.compile("[\u200b-\u200f\u2060\u00ad]")
_MESSAGE_HEADING = re.compile(
    r"""
    ^\[? \d{1,4} [./:-] \d\d? [\d\s./,:-]* \d [:.,/] \s? \d  # 29/12/2026, 19:02 - Sam: ...
    | ^\[ \d\d? [:.] \d\d                                    # [19:02] Sam: ...
    | — .* \d [:.] \d\d (\s? [AP]M)? $                       # Sam — Today at 19:02
    | \s - \s (Today|Yesterday) \s at \s \d\d?:\d\d         # Sam - Today at 19:02
    | , \s \[ .* \d:\d\d .* \] $                             # Sam, [29.12.2026 19:02]
    """,
    re.VERBOSE,
)
_SENDER_FIRST = re.compile(r"[^:\d>]{1,32}: ")
"""As in ``Sam: ...``, where a chat was copied without its times."""
_LONGEST_LINE = 200


class PostedCode(NamedTuple):
    code: str
    """It is normalised, and may be mistyped."""
    line_number: int
    line: str
    above: str
    """The earlier line that is likeliest to name the sender, unless `line` names them."""

    @property
    def quoted(self) -> bool:
        return self.line.startswith(">")


def find_codes(chat: str, campaign_mark: str) -> list[PostedCode]:
    """Each code once, in the order of posting. A quotation gives way to the message it quotes."""
    if len(chat) > limits.FILE_BYTES:
        raise Invalid(f"The chat is too long: the limit is {limits.FILE_BYTES:,} characters.")
    found: dict[str, PostedCode] = {}
    heading = previous = ""
    for number, whole in enumerate(_INVISIBLE.sub("", chat).splitlines(), 1):
        line = whole.strip()[:_LONGEST_LINE]
        if is_heading := _MESSAGE_HEADING.search(line):
            # Discord breaks the line after a name that has a badge.
            heading = f"{previous} {line}" if line.startswith("—") else line
        for code in filter(None, (_code_in(word, campaign_mark) for word in _WORD.findall(whole))):
            names_sender = is_heading or (not heading and _SENDER_FIRST.match(line))
            above = "" if names_sender else heading or previous
            posted = PostedCode(code, number, names.tidy(line), names.tidy(above))
            if code not in found or (found[code].quoted and not posted.quoted):
                found[code] = posted
            if len(found) > limits.ORDER_CODES:
                raise Invalid(
                    f"The chat has more than {limits.ORDER_CODES:,} codes, which is the limit. "
                    "Use only its newer messages."
                )
        previous = line or previous
    return list(found.values())


def _code_in(typed: str, mark: str) -> str | None:
    """The part of a word that was meant as a code, even if its start or its end is damaged."""
    word = order_codes.normalised(typed)
    start = word.find(START + mark)
    if start == 0 or 0 < start <= len(word) - SHORTEST:
        return word[start:]
    slipped = mark in word[:6] and set(word[:2]) & set(START) and not typed.isalpha()
    return word if len(word) >= SHORTEST and (word.startswith(START) or slipped) else None
