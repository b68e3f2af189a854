"""Small parts that several of the pages share."""

from PySide6.QtWidgets import QWidget

from campaign.battle import GameSystem
from campaign.battle.space_marine.rule_checks import Verdict
from ui.widgets.battle.rules_reference import reference_button
from ui.widgets.layouts import STRETCH, Item, card, column, grow, row, scrolling
from ui.widgets.text import Name, Prose, Tone, hint


def rules(words: str) -> QWidget:
    return reference_button(words, GameSystem.SPACE_MARINE)


def tool(title: str, words: str, *items: Item) -> QWidget:
    """A card, with a button that looks `words` up in the reference."""
    return card(row(grow(Name(title, "figure")), rules(words)), *items)


def verdict(given: Verdict) -> QWidget:
    tone: Tone = "good" if given.allowed else "bad"
    return column(Prose(given.answer, "strong", tone), hint(given.rule), gap=1)


def stack(name: str, *items: Item) -> QWidget:
    """A column that scrolls, and keeps its place when the page is rebuilt."""
    scroller = scrolling(column(*items, STRETCH, gap=10), name)
    return column(scroller)
