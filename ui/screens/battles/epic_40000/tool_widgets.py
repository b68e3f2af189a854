"""The pieces that Epic's tools have in common."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.battle.briefing import GameSystem
from campaign.battle.epic_40000.game import Detachment, EpicGame
from campaign.battle.epic_40000.turn_steps import SetOption
from campaign.battle.step import Step
from campaign.battle.system_rules.epic_40000 import Option
from ui.screens.battles.epic_common import rolls
from ui.screens.battles.open_battle import OpenBattle
from ui.widgets.battle.rules_reference import reference_button
from ui.widgets.layouts import Item, card, grow, row, section
from ui.widgets.text import Prose, Text, hint

AIR, SCENARIO = "Air and drops", "Scenario"


def tool(title: str, rules: str, *items: Item) -> QWidget:
    """A card with a button that looks `rules` up."""
    return card(row(grow(Text(title, "lead")), reference_button(rules, GameSystem.EPIC)), *items)


def titled(title: str, about: str, *items: Item) -> QWidget:
    """A tool with its rule in brief, whose title is what to look up."""
    return tool(title, title.lower(), hint(about), *items)


def labelled(label: str, field: QWidget) -> QWidget:
    return row(grow(Text(label)), field)


def even(*items: QWidget | None) -> QWidget:
    return row(*(grow(item) for item in items if item))


def verdict(text: str) -> QWidget:
    return Prose(text, "strong", "accent")


def refused(why: str) -> QWidget:
    return Prose(why, "strong", "bad")


def last_answer(game: EpicGame, name: str) -> QWidget | None:
    shown = rolls.working(game, name)
    return section("Just done", card(shown)) if shown else None


def objection(battle: OpenBattle, step: Step) -> QWidget | None:
    """Why a step's button is disabled, where a player will see it."""
    refusal = battle.refusal(step)
    return Prose(refusal, "small", "bad") if refusal else None


def switch(battle: OpenBattle, game: EpicGame, option: Option) -> QWidget | None:
    """A way to switch an option on, if it is off."""
    if option in game.options:
        return None
    consent = " It needs the consent of both players." if option.needs_consent else ""
    words = Prose(f"{option.label} is switched off for this battle.{consent}", "strong")
    button = battle.button(
        "Switch it on", SetOption(option, True), "primary", name=f"Switch on {option}"
    )
    return card(row(grow(words), button))


def sides(battle: OpenBattle, first: Side = Side.ATTACKER) -> dict[Side, str]:
    return {side: battle.name(side) for side in (first, first.other)}


def by_key(found: Iterable[Detachment]) -> dict[int | None, str]:
    return {each.key: each.name for each in found}
