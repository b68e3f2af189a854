"""A battle sheet as text to paste into a chat."""
# ruff: noqa: RUF001, RUF002

from collections.abc import Iterable, Iterator

from ui.views.battle_sheet.model import Item, Line, Section, Sheet
from ui.views.punctuation import dotted

LONGEST_MESSAGE = 2000
"""Discord's limit, which is the lowest of the common chats'."""

# Markup is replaced by similar letters, because most chats would show an escaping backslash.
_INERT = str.maketrans("@*_`~|<>[]#\\", "＠∗＿ˋ∼∣‹›［］＃＼", "\r")


def inert(text: str) -> str:
    """Text that reads the same, but that no chat takes for markup, a mention or a link.

    >>> inert("@everyone *run*")
    '＠everyone ∗run∗'
    """
    return text.translate(_INERT).replace("://", ":∕∕").replace("\n", " ")


def messages(sheet: Sheet) -> list[str]:
    """The sheet in as few messages as hold it, each section whole where it can be."""
    head = [dotted(sheet.title, sheet.occasion), sheet.kind]
    blocks = [head, *(lines(section) for section in sheet.sections if section.in_chat)]
    pieces = (_packed(_cut(map(inert, block)), "\n") for block in blocks)
    return _packed((piece for block in pieces for piece in block), "\n\n")


def lines(section: Section) -> list[str]:
    """A section's words, without the boxes that only paper has."""
    found = [section.title.upper()] if section.title else []
    for column in section.columns:
        if column.heading:
            found.append(", ".join(filter(None, (column.heading, column.figure))))
        found += _words(column.items)
    return found + _words(section.footing)


def _words(items: Iterable[Item]) -> list[str]:
    return [f"{'- ' if item.tick else ''}{item}" for item in items if isinstance(item, Line)]


def _cut(texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        for start in range(0, len(text), LONGEST_MESSAGE):
            yield text[start : start + LONGEST_MESSAGE]


def _packed(parts: Iterable[str], separator: str) -> list[str]:
    packs: list[str] = []
    for part in parts:
        if packs and len(packs[-1] + separator + part) <= LONGEST_MESSAGE:
            packs[-1] += separator + part
        else:
            packs.append(part)
    return packs
