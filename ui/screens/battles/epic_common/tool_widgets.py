"""The widgets from which the tools of both Epic systems are built."""

from collections.abc import Callable

from PySide6.QtWidgets import QSizePolicy, QWidget

from campaign.battle import GameSystem
from campaign.battle.step import Step
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.battle.rules_reference import reference_button
from ui.widgets.buttons import CardButton
from ui.widgets.layouts import STRETCH, Item, card, column, grow, row, scrolling
from ui.widgets.text import Name, Prose, Text


def tool_card(battle: OpenBattle, title: str, *items: Item, look_up: str = "") -> QWidget:
    """A card whose Rules button searches the reference for `look_up`, or else for its title."""
    system = battle.briefing.system
    heading = Name(title, "figure") if system is GameSystem.SPACE_MARINE else Text(title, "lead")
    return card(row(grow(heading), reference_button(look_up or title.lower(), system)), *items)


def choice_card(name: str, content: QWidget, choose: Callable[[], object], chosen: bool) -> QWidget:
    """One of a list of cards, of which the chosen one is highlighted."""
    button = CardButton(name, content, choose, chosen=chosen)
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return button


def labelled(label: str, field: QWidget) -> QWidget:
    return row(grow(Text(label)), field)


def labelled_wide(label: str, field: QWidget) -> QWidget:
    """A field for a name, which is wide where there is room and narrower where there is not."""
    field.setMaximumWidth(250)
    return labelled(label, grow(field, 100))


def equal_row(*items: QWidget) -> QWidget:
    return row(*map(grow, items))


def scrolling_column(name: str, *items: Item) -> QWidget:
    """A column that scrolls, and keeps its place when the page is rebuilt."""
    return column(scrolling(column(*items, STRETCH, gap=10), name))


def answer_text(text: str) -> QWidget:
    return Prose(text, "strong", "accent")


def refusal_text(battle: OpenBattle, step: Step) -> QWidget | None:
    """Why a step's button is disabled, if it is."""
    refusal = battle.refusal(step)
    return Prose(refusal, "small", "bad") if refusal else None
