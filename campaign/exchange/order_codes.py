"""Order codes: a player's order as one word that survives any chat program.

A code is written in Crockford's base 32. It is ``HX``, three symbols of the campaign's id, a
series of numbers, and three symbols of check. The numbers are the turn, the empire, the page's
edition, the kind of order and its fields. Each number is written in base 16, with 16 added to every
digit but its last. The check makes the whole word leave 1 when divided by a prime, as an IBAN does,
so any one wrong symbol or any two that change places are caught.

The published page makes codes with ``resources/pages/order_code.js``.
"""

import json
from collections.abc import Iterable, Iterator
from functools import reduce
from typing import NamedTuple

import resources
from campaign import names
from campaign.errors import Invalid
from campaign.exchange.order_form import OrderForm
from campaign.planet import Hex
from campaign.play.timeline import Timeline

START = "HX"
SHORTEST = 13

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_PRIME = 32749
_LOWER_CASE = 0x60
"""Text is stored with these bits flipped, which gives the small letters the shortest numbers."""

_FieldType = str | list[str]
_KINDS: dict[str, dict[str, _FieldType]] = json.JSONDecoder().raw_decode(
    resources.text("pages/order_code.js").partition("const KINDS = ")[2]
)[0]


class OrderCode(NamedTuple):
    campaign: str
    """As `campaign_mark` gives it."""
    turn: int
    edition: int
    """The length of the journal when the page was published."""
    form: OrderForm


def campaign_mark(timeline: Timeline) -> str:
    return _three_symbols(int(timeline.campaign_id, 16))


def prefix(timeline: Timeline, empire: int) -> str:
    """How each of an empire's codes begins, on a page that is published now."""
    numbers = (timeline.state.turn, empire, len(timeline.entries))
    return START + campaign_mark(timeline) + _spelled(numbers)


def build_order(buildings: Iterable[str]) -> str:
    """The kind of order whose code can name any of some buildings. The first kind's are shorter.

    >>> build_order(["manufactorum"]), build_order(["manufactorum", "relic shrine"])
    ('build', 'build-any')
    """
    return "build" if set(buildings) <= set(_KINDS["build"]["building"]) else "build-any"


def normalised(word: str) -> str:
    """
    >>> normalised("hxOil9")
    'HX0119'
    """
    return word.upper().translate(_LOOKALIKES)


def encode(timeline: Timeline, form: OrderForm) -> str:
    """The code that a page published now would make for a form."""
    kind = names.find(form.required("order"), _KINDS, "order")
    numbers = [list(_KINDS).index(kind)]
    for name, field_type in _KINDS[kind].items():
        numbers += _as_numbers(form, name, field_type)
    body = prefix(timeline, form.empire) + _spelled(numbers)
    return body + _three_symbols((1 - _remainder(body + "000")) % _PRIME)


def decode(word: str) -> OrderCode:
    code = normalised(word)
    mistyped = Invalid("This code is mistyped or cut short. Ask the player to copy it again.")
    if not code.startswith(START) or set(code) - set(_ALPHABET) or _remainder(code) != 1:
        raise mistyped
    numbers = _numbers(code[5:-3])
    try:
        turn, empire, edition = next(numbers), next(numbers), next(numbers)
        kind = list(_KINDS)[next(numbers)]
        fields = {name: _as_values(numbers, each) for name, each in _KINDS[kind].items()}
    except (StopIteration, IndexError, ValueError, OverflowError):
        raise mistyped from None
    if list(numbers):
        raise mistyped
    return OrderCode(code[2:5], turn, edition, OrderForm(empire, {"order": [kind], **fields}))


def _as_numbers(form: OrderForm, name: str, field_type: _FieldType) -> list[int]:
    match field_type:
        case list():
            return [field_type.index(names.find(form.required(name), field_type, name))]
        case "tile":
            return [-2 * each - 1 if each < 0 else 2 * each for each in form.tile]
        case "switch":
            return [form.switch(name)]
        case "number":
            return [form.number(name)]
        case "text":
            several = [ord(each) ^ _LOWER_CASE for each in form.text(name)]
        case "dice":
            several = list(form.dice or ())
        case _:
            several = list(form.numbers(name))
    return [len(several), *several]


def _as_values(numbers: Iterator[int], field_type: _FieldType) -> list[str]:
    first = next(numbers)
    match field_type:
        case list():
            return [field_type[first]]
        case "tile":
            column, row = (~(n // 2) if n % 2 else n // 2 for n in (first, next(numbers)))
            return [str(Hex(column, row))]
        case "switch" | "number":
            return [str(first)]
    several = [next(numbers) for _ in range(first)]
    if field_type == "text":
        return [names.tidy("".join(chr(each ^ _LOWER_CASE) for each in several))]
    return [str(each) for each in several]


def _spelled(numbers: Iterable[int]) -> str:
    """
    >>> _spelled([3, 0x2A])
    '3JA'
    """
    symbols = ""
    for number in numbers:
        *first, last = (int(digit, 16) for digit in f"{number:x}")
        symbols += "".join(_ALPHABET[16 + digit] for digit in first) + _ALPHABET[last]
    return symbols


def _numbers(symbols: str) -> Iterator[int]:
    number = 0
    for more, digit in (divmod(_ALPHABET.index(each), 16) for each in symbols):
        number = number * 16 + digit
        if number >= 16**8:
            return
        if not more:
            yield number
            number = 0


def _three_symbols(number: int) -> str:
    return "".join(_ALPHABET[number >> shift & 31] for shift in (10, 5, 0))


def _remainder(symbols: str) -> int:
    return reduce(lambda rest, each: (rest * 32 + _ALPHABET.index(each)) % _PRIME, symbols, 0)
