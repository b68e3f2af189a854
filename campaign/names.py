"""Names as people type them: tidying, matching and wording."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from campaign import limits
from campaign.errors import Invalid

T = TypeVar("T")

_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u2060\ufeff\ufffe\uffff\u00ad"))
_CONTROLS = dict.fromkeys([*range(0x20), *range(0x7F, 0xA0)], " ")
_SURROGATES = dict.fromkeys(range(0xD800, 0xE000), "\ufffd")
_UNPRINTABLE = {**_INVISIBLE, **_CONTROLS, **_SURROGATES}
_TYPOGRAPHY = str.maketrans("’‘“”–—", "''\"\"--")


def tidy(text: str) -> str:
    """One line of text, without stray spaces or invisible characters.

    >>> tidy("  Iron\\u00a0 Pact\\n")
    'Iron Pact'
    """
    return " ".join(unicodedata.normalize("NFC", text).translate(_UNPRINTABLE).split())


def fold(text: str) -> str:
    """A key that is the same for two spellings of one name, for comparing them.

    >>> fold("T’AU  Empire") == fold("t'au empire")
    True
    """
    return tidy(text).translate(_TYPOGRAPHY).casefold()


def checked(text: str, what: str, *, required: bool = True, limit: int = limits.NAME_LENGTH) -> str:
    """Return `text` tidied, or refuse it. The refusal calls it `what`, such as "An army's name"."""
    name = tidy(text)
    if required and not name:
        raise Invalid(f"{what} cannot be empty.")
    if len(name) > limit:
        raise Invalid(f"{what} has {len(name):,} characters; the limit is {limit:,}.")
    return name


def nearest(typed: str, known: Iterable[str], *, closeness: float = 0.6) -> str | None:
    """The known name that contains what was typed or is most like it, or None if none is near."""
    wanted = fold(typed)[: limits.NAME_LENGTH]
    names = {fold(name): name for name in known}
    near = [name for name in sorted(names) if len(wanted) > 2 and wanted in name]
    near = near or difflib.get_close_matches(wanted, sorted(names), n=1, cutoff=closeness)
    return names[near[0]] if near else None


def suggestion(typed: str, known: Iterable[str]) -> str:
    """A sentence to append to an error, offering the nearest known name, if one is near.

    >>> suggestion("iron pakt", ["Iron Pact", "Gorkaz"])
    ' Did you mean Iron Pact?'
    """
    near = nearest(typed, known)
    return f" Did you mean {near}?" if near else ""


def find(typed: str, among: Iterable[T], what: str, name: Callable[[T], str] = str) -> T:
    """The first of `among` that is called `typed`, in any letter case."""
    candidates = list(among)
    wanted = fold(typed)
    for candidate in candidates:
        if fold(name(candidate)) == wanted:
            return candidate
    hint = suggestion(typed, map(name, candidates))
    raise Invalid(f'There is no {what} called "{tidy(typed)[: limits.NAME_LENGTH]}".{hint}')


def counted(number: int, noun: str, plural: str = "") -> str:
    """
    >>> counted(1, "tile"), counted(2, "die", "dice")
    ('1 tile', '2 dice')
    """
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def a(noun: str) -> str:
    """
    >>> a("spaceport"), a("Ore mine")
    ('a spaceport', 'an Ore mine')
    """
    return f"{'an' if noun[:1].lower() in tuple('aeiou') else 'a'} {noun}"


def plural(noun: str) -> str:
    """The usual plural of a noun that an organiser has made up.

    >>> [plural(noun) for noun in ("hive city", "fortress", "relay", "barracks", "well of souls")]
    ['hive cities', 'fortresses', 'relays', 'barracks', 'wells of souls']
    """
    head, of, rest = noun.partition(" of ")
    if re.search("(ss|us|x|ch|sh)$", head):
        head += "es"
    elif not head.endswith("s"):
        head = re.sub("(?<![aeiou])y$", "ie", head) + "s"
    return head + of + rest


def capitalised(name: str) -> str:
    """Unlike `str.capitalize`, this keeps the other capitals of a name.

    >>> capitalised("tomb of St Ferro")
    'Tomb of St Ferro'
    """
    return name[:1].upper() + name[1:]


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """
    >>> listed(["A1", "B2", "C3"])
    'A1, B2 and C3'
    """
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def listed_briefly(items: Sequence[object], most: int) -> str:
    """The first `most` and a count of the rest, unless the rest is only one.

    >>> listed_briefly("ABC", 2), listed_briefly("ABCD", 2)
    ('A, B and C', 'A, B and 2 more')
    """
    more = len(items) - most
    return listed([*items[:most], f"{more:,} more"] if more > 1 else items)


def ordinal(number: int) -> str:
    """
    >>> [ordinal(n) for n in (1, 2, 3, 4, 11, 22)]
    ['1st', '2nd', '3rd', '4th', '11th', '22nd']
    """
    teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
