"""The roll of honour page. The best veterans each have a card, and the rest are in a table."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from campaign import names
from campaign.rules.position import Position
from ui.drawing import theme
from ui.screens.armies.unit_record import skill_line
from ui.views.roll_of_honour import HOW_TO_JOIN, FeatLine, RollOfHonour
from ui.views.unit_details import UnitDetails
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, divider, grow, row, scrolling, section
from ui.widgets.table import Column, Table
from ui.widgets.text import Icon, Name, Prose, Text, hint

Show = Callable[[int], object]
"""It is called with the id of the unit to show."""

_ACROSS = 3
_MOST_CARDS = 9
_TABLE_HEIGHT = 420


def honours_page(position: Position, show: Show) -> QWidget:
    shown = RollOfHonour.of(position)
    roll = shown.veterans
    heading = row(
        Icon("trophy", theme.current().accent_text, 34),
        grow(
            column(Text("Roll of honour", "title"), hint(shown.subtitle) if roll else None, gap=0)
        ),
        gap=12,
    )
    empty = card(
        Prose("No unit has become a veteran yet."),
        hint(HOW_TO_JOIN),
    )
    cards = [_card(*each, show) for each in enumerate(roll[:_MOST_CARDS], 1)]
    body = column(
        heading,
        _feats(shown.feats) if roll else empty,
        *(_side_by_side(cards[start : start + _ACROSS]) for start in range(0, len(cards), _ACROSS)),
        _table(roll[_MOST_CARDS:], show),
        STRETCH,
        gap=12,
        margin=(24, 16),
    )
    return scrolling(body)


def _side_by_side(cards: list[QWidget]) -> QWidget:
    cells = [*cards, *(QWidget() for _ in range(_ACROSS - len(cards)))]
    for cell in cells:
        cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return row(*map(grow, cells), gap=12)


def _feats(feats: tuple[FeatLine, ...]) -> QWidget | None:
    def cell(feat: FeatLine) -> QWidget:
        label = Text(feat.title.upper(), "section", "accent")
        holder = Name(feat.unit, "figure")
        return column(label, holder, hint(feat.sentence), STRETCH, gap=2, margin=(12, 4))

    return _side_by_side(list(map(cell, feats))) if feats else None


def _card(place: int, veteran: UnitDetails, show: Show) -> QWidget:
    unit, empire = veteran.unit, veteran.empire
    title = column(
        Name(unit.nickname or unit.name, "figure"),
        Name(f"{unit.name if unit.nickname else veteran.army} · {empire.name}", "small", "muted"),
        gap=0,
    )
    rank = Text(names.ordinal(place), "figure", "accent" if place <= _ACROSS else "muted")
    opener = Button("Record", partial(show, unit.id), "quiet", name=f"Record of {unit.title}")
    return card(
        row(Emblem(empire, 34), grow(title), rank, gap=10),
        divider(),
        *map(skill_line, veteran.skills_and_honours),
        STRETCH,
        row(grow(hint(veteran.service)), opener),
    )


def _table(roll: tuple[UnitDetails, ...], show: Show) -> QWidget | None:
    if not roll:
        return None
    columns: list[Column[UnitDetails]] = [
        Column("Veteran", lambda r: r.unit.title),
        Column("Empire", lambda r: r.empire.name, colour=lambda r: r.empire.colour),
        Column("Skills", lambda r: r.skill_names),
        Column("Fought", lambda r: r.fought, 84, numeric=True),
        Column("Survived", lambda r: r.survived, 92, numeric=True),
    ]
    table = Table("More veterans", columns, roll, lambda r: show(r.unit.id)).fitted()
    table.setFixedHeight(min(table.height(), _TABLE_HEIGHT))
    return section("Also on the roll", table)
