"""One line of a list builder's export."""

import re
from dataclasses import dataclass

from campaign import names
from campaign.errors import Invalid
from campaign.exchange.rosters.text.costs import POINTS, whole_points
from campaign.exchange.rosters.text.counts import count_after_cost, split_count, stated_size

_AMOUNT = r"(?:[0-9]{1,3}(?:[,.'’ ][0-9]{3}){1,3}|[0-9]{1,20})(?:[.,][0-9]{1,2})?"
_MARKUP = re.compile(
    r"\[/?(?:[biu]|size|colou?r|url|spoiler|quote|code)(?:=[^\[\]]{0,99})?\]|\*\*|__|```",
    re.IGNORECASE,
)
_BULLET = re.compile(r"(?:\. |· ?)++|\.{2,9} |[•◦‣\u2043▪●○■□] ?|[-*–>] ")
_DRESSED = re.compile(
    r"(?:#++ ?)?(?P<rank>\+{1,3}) ?(?P<words>.*[^+ ]) ?\+{1,3}(?P<cost> \[[^\[\]]*\])?"
    r"|#++ (?P<plain>.+)"
)
_BRACKETS = re.compile(r"[(\[] ?([^()\[\]]{1,80}?) ?[)\]]")
_COST = re.compile(rf"(?:^|, |[a-z],)(?P<cost>-?{_AMOUNT}) ?{POINTS}(?:$|,)", re.IGNORECASE)
_OTHER_COST = re.compile(r"(?:^|, )-?[0-9]+ ?(?:pl|cp)\b", re.IGNORECASE)
_BARE_COST = re.compile(rf"\((?P<cost>{_AMOUNT})\)$")
_FRAME = "-=~_*<>–—─━═ "
_TAG = re.compile(r"(?P<role>[^\W\d]{2,15}(?: [^\W\d]{2,15})?) ?[0-9]{1,2} ?: ")
_HOLLOW = "◦○□"


@dataclass(frozen=True)
class ExportLine:
    number: int
    text: str
    """All of the line, tidied and without markup."""
    role: str
    """What a tag such as "Char1:" or "Troops 2:" calls it."""
    caption: str
    """Its name with any count left in, as a title needs."""
    name: str
    count: int | None
    cost: str
    """Its points as written, if it has any."""
    bracket: str
    """The brackets that hold its costs, whether points, power level or command points."""
    rest: str
    """What follows the name and cost: wargear, or the value of a label."""
    indent: int
    bullet: str
    rank: int
    """In BattleScribe's manner: 1 for a section, 2 for a force, 3 for the list, otherwise 0."""
    is_framed: bool
    """Whether it stands between rows of dashes or the like."""

    @classmethod
    def parse(cls, number: int, written: str) -> "ExportLine":
        """
        >>> line = ExportLine.parse(1, "Char1: 2x Spawn [4 PL, 70pts]: Claws")
        >>> line.count, line.name, line.points, line.rest
        (2, 'Spawn', 70, 'Claws')
        """
        text = body = names.tidy(_MARKUP.sub("", written))
        bullet, rank = "", 0
        is_framed = len(text) > 1 and all(end in _FRAME for end in text[:2] + text[-2:])
        if is_framed:
            body = text.strip(_FRAME)
        elif dressed := _DRESSED.fullmatch(text):
            body = (dressed["words"] or dressed["plain"]) + (dressed["cost"] or "")
            rank = len(dressed["rank"] or "#")
        elif marked := _BULLET.match(text):
            body, bullet = text[marked.end() :], marked[0].strip()
        if tag := _TAG.match(body):
            body = body[tag.end() :]
        caption, cost, bracket, rest = _split(body, bullet)
        name, count = split_count(caption.strip(" -:"))
        if cost:
            count = count or stated_size(bracket) or count_after_cost(rest)
        return cls(
            number=number,
            text=text,
            role=tag["role"] if tag else "",
            caption=caption.strip(" -:"),
            name=name.strip(" -:"),
            count=count,
            cost=cost,
            bracket=bracket,
            rest="" if rest.startswith(" - ") else rest.strip(" :"),
            indent=len(written) - len(written.lstrip()),
            bullet=bullet,
            rank=rank,
            is_framed=is_framed,
        )

    @property
    def points(self) -> int | None:
        if not self.cost:
            return None
        try:
            return whole_points(self.cost) * (-1 if self.cost.startswith("-") else 1)
        except Invalid as refusal:
            raise Invalid(f"Line {self.number}: {refusal}") from None

    @property
    def body(self) -> str:
        """The text after any bullet."""
        return self.text.removeprefix(self.bullet).lstrip()

    @property
    def depth(self) -> tuple[int, int]:
        """Greater for a line that is nested under another, by its bullet or by its indent."""
        dots = self.bullet.count(".") + self.bullet.count("·")
        return dots or int(bool(self.bullet) and self.bullet in _HOLLOW), self.indent


def _split(body: str, bullet: str) -> tuple[str, str, str, str]:
    """A line's name, cost, bracket and rest."""
    for found in _BRACKETS.finditer(body):
        cost = _COST.search(found[1])
        if cost or _OTHER_COST.search(found[1]):
            return (
                body[: found.start()],
                cost["cost"] if cost else "",
                found[0],
                body[found.end() :],
            )
    # In "• Boy (9)" the number is a count, but on a line of its own it is a cost.
    if not bullet and ":" not in body and (bare := _BARE_COST.search(body)):
        return body[: bare.start()], bare["cost"], "", ""
    name, _, rest = body.partition(":")
    return name, "", "", rest
