"""The ways in which a line gives a number of models, or of weapons."""

import re

from campaign.exchange.rosters.text import phrases

MODELS = r"(?:models?|minis|men|strong|modelle?|figurines?|miniaturas?|modelli|modelos?)"

_DIGITS = r"([1-9][0-9]{0,2},[0-9]{3}|[1-9][0-9]{0,5})"
_FEW = r"([1-9][0-9]{0,2})"
_SUM = r"([1-9][0-9]? ?\+ ?[1-9][0-9]?)"
_WORDS = "two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_IN_WORDS = dict(zip(_WORDS.split("|"), range(2, 13), strict=True), fifteen=15, twenty=20)
_BEFORE = (
    re.compile(rf"^(?:(?:unit|squad|mob) of )?{_SUM}x?\s+(?=[^\W\d])", re.IGNORECASE),
    re.compile(rf"^{_FEW}[- ](?:man|{MODELS})(?: of)?\s+(?=[^\W\d])", re.IGNORECASE),
    re.compile(rf"^(?:unit|squad|mob) of {_FEW}\s+(?=[^\W\d])", re.IGNORECASE),
    re.compile(rf"^({'|'.join(_IN_WORDS)})\s+(?=[^\W\d].*[sz]$)", re.IGNORECASE | re.ASCII),
    re.compile(r"^([1-9][0-9]{0,2},[0-9]{3})\s+(?=[^\W\d])"),
    re.compile(rf"^{_DIGITS}(?: ?[xX×]\s+| ?×|x(?=[A-Z]))(?=[^\W_]|[\"'“‘])"),
    re.compile(rf"^(?:[x×] ?)?{_FEW}\s+(?=[^\W_]|[\"'“‘])"),
)
_AFTER = (
    re.compile(rf"\s[x×] ?{_DIGITS}(?=$|[,:]? )", re.IGNORECASE),
    re.compile(rf"(?:[,;\t|]| [-–—] | ?[*×])\s*{_FEW}$"),
    re.compile(rf"\s?[(\[]{_SUM}[)\]]"),
    re.compile(rf"\s?[(\[](?:[x×] ?)?{_FEW}(?: ?[x×]| {MODELS})?[)\]]", re.IGNORECASE),
    re.compile(rf",?\s{_DIGITS}(?:[x×]| {MODELS})$", re.IGNORECASE),
)
_COPIES = re.compile(r"([2-9]) ?[xX×] ?(?=[1-9][0-9]?x? +[^\W\d])")
_WARGEAR = re.compile(r"[,:(] ?[^\W\d]| (?:with|w/|\+) ", re.IGNORECASE)
_LED = re.compile(rf"[^\W\d][^0-9,:(+&]*? (?:\+|&|and) {_FEW}x? [^\W\d]")
_SIZE = re.compile(
    rf"(?<![\w,.]){_DIGITS} {MODELS}\b|^(?:{MODELS}|(?:unit |squad )?size) ?: ?{_DIGITS}$",
    re.IGNORECASE,
)


def split_copies(text: str) -> tuple[str, int]:
    """A line without the number of like units that it stands for, and that number.

    >>> [split_copies(text) for text in ("2x 10 Boyz", "2x Trukk", "2x 88mm guns")]
    [('10 Boyz', 2), ('2x Trukk', 1), ('2x 88mm guns', 1)]
    """
    found = _COPIES.match(text)
    return (text[found.end() :], int(found[1])) if found else (text, 1)


def split_count(text: str) -> tuple[str, int | None]:
    """A name without its count, and the count. A number among the wargear is left where it is.

    >>> [split_count(text) for text in ("10 Boyz", "Boyz x10", "Trukk with shoota x2")]
    [('Boyz', 10), ('Boyz', 10), ('Trukk with shoota x2', None)]
    """
    for form in (*_BEFORE, *_AFTER):
        found = form.search(text)
        if found and not _WARGEAR.search(text, 0, found.start()):
            return text[: found.start()] + text[found.end() :], _number(found[1])
    return text, None


def count_with_leader(name: str) -> int | None:
    """The number of models in a name that gives a squad's leader and then the rest.

    >>> [count_with_leader(name) for name in ("Nob + 9 Boyz", "Tank + 2 lascannons")]
    [10, None]
    """
    found = _LED.match(name)
    is_led = found and phrases.LEADER.search(name[: found.start(1)].rstrip().rpartition(" ")[0])
    return 1 + int(found[1]) if found and is_led else None


def is_size(text: str) -> bool:
    """Whether a line gives a number of models and nothing else."""
    return bool(_SIZE.fullmatch(text))


def stated_size(text: str) -> int | None:
    """The number of models in words that say so outright.

    >>> [stated_size(text) for text in ("85 pts, 10 models", "Unit size: 5", "2x Slugga")]
    [10, 5, None]
    """
    found = _SIZE.search(text)
    return _number(found[1] or found[2]) if found else None


def count_after_cost(text: str) -> int | None:
    """The number of models in what follows a unit's cost, such as "x10" or "(10 models)"."""
    left, count = split_count(" " + text.strip())
    return stated_size(text) or (None if left.strip() else count)


def _number(written: str) -> int:
    return _IN_WORDS.get(written.lower()) or sum(map(int, written.replace(",", "").split("+")))
