"""A briefing, with the arithmetic behind each bonus."""

from PySide6.QtWidgets import QWidget

from campaign.battle import Briefing, Side
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.views import armies_at_war
from ui.views import briefing as view
from ui.views.battle_summary import leads
from ui.views.stakes import Stakes, stakes
from ui.widgets.dice import chance_bar, dice_row
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, grid, row, section
from ui.widgets.text import RIGHT, Name, Prose, Text, hint


def full(position: Position, battle: Battle) -> QWidget:
    """The armies on the map, the bonuses, and what the attacker stands to win."""
    armies = armies_at_war.briefing_note(position, battle)
    return column(
        card(Prose(armies, "small")) if armies else None,
        bonus_table(battle.briefing, leads(position, battle)),
        None
        if position.header.one_off
        else section("If the attacker wins", stakes_card(stakes(battle.capture))),
        gap=10,
    )


def bonus_table(briefing: Briefing, empires: dict[Side, Empire | None]) -> QWidget:
    table = view.bonus_table(briefing)
    sides = table.sides.values()
    rows: list[list[QWidget]] = [
        [Prose(table.mission, "strong"), *(row(STRETCH, Emblem(empires[side])) for side in Side)],
        [Name("Power", "small"), *(_total(side.power) for side in sides)],
        [Name("Manufactorums", "small"), *(_total(side.manufactorums) for side in sides)],
        [Text("Points limit", "small"), *map(_limit, sides)],
        *(
            [Text(pair[0].name, "small"), *map(_modifier, pair)]
            for pair in zip(*(side.modifiers for side in sides), strict=True)
        ),
    ]
    notes = " ".join([*table.notes, table.chance_note]).strip()
    return card(grid(rows), *map(_effects, sides), hint(notes) if notes else None)


def stakes_card(terms: Stakes) -> QWidget:
    working = hint("\n".join(terms.working)) if terms.working else None
    return card(chance_bar(terms.headline, terms.chance), working)


def _effects(side: view.SideBonuses) -> QWidget | None:
    lines = [Prose(f"{label} {sentence}", "small") for label, sentence in side.effects]
    return column(Name(side.name, "section", "muted"), *lines, gap=2) if lines else None


def _total(mine: view.Comparison) -> QWidget:
    rolled = None
    if mine.roll:
        plus = Text(f"{mine.roll.dice.plus:+} = {mine.roll.total}", "small", "muted")
        rolled = row(STRETCH, dice_row([mine.roll], 17), plus, gap=3)
    verdict = Text(mine.verdict, "small", "good" if mine.decided else "muted", RIGHT)
    working = Text(mine.total, "small", align=RIGHT)
    return column(rolled, working, verdict if mine.verdict else None, gap=1)


def _limit(side: view.SideBonuses) -> QWidget:
    return column(
        Text(f"{side.points:,}", "figure", align=RIGHT),
        *(
            Text(extra, "small", "good" if extra[0] == "+" else "bad", RIGHT)
            for extra in side.extra_points
        ),
        gap=0,
    )


def _modifier(modifier: view.Modifier) -> QWidget:
    if modifier.value is None or (modifier.value and not modifier.acts):
        return Text(modifier.text, tone="muted", align=RIGHT)
    if modifier.value < 0:
        return Text(modifier.text, "strong", "bad", RIGHT)
    return Text(modifier.text, "strong", "good" if modifier.value else "muted", RIGHT)
