"""The roll of honour: every veteran of the campaign, with the best of them told at length."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from campaign import names
from campaign.rules import unit_records
from campaign.rules.position import Position
from campaign.rules.unit_records import UnitRecord
from ui.drawing import theme
from ui.screens.armies.unit_record import skill_line
from ui.views import armies, wording
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, grow, row, rule, scrolling, section
from ui.widgets.table import Column, Table
from ui.widgets.text import Icon, Name, Prose, Text, hint

Show = Callable[[int], object]
"""Takes a unit's id."""

_ACROSS = 3
_AT_LENGTH = 9
_TABLE_HEIGHT = 420


def honours_page(position: Position, show: Show) -> QWidget:
    roll = unit_records.roll_of_honour(position)
    about = f"{names.counted(len(roll), 'veteran')}, by skills earned and then by battles survived"
    heading = row(
        Icon("trophy", theme.current().accent_text, 34),
        grow(column(Text("Roll of honour", "title"), hint(about) if roll else None, gap=0)),
        gap=12,
    )
    empty = card(
        Prose("No unit has made its name yet."),
        hint("Survive a battle and pass a training roll to be the first on the roll."),
    )
    cards = [_citation(position, *each, show) for each in enumerate(roll[:_AT_LENGTH], 1)]
    body = column(
        heading,
        _distinctions(roll) if roll else empty,
        *(_abreast(cards[start : start + _ACROSS]) for start in range(0, len(cards), _ACROSS)),
        _rest(position, roll[_AT_LENGTH:], show),
        STRETCH,
        gap=12,
        margin=(24, 16),
    )
    return scrolling(body)


def _abreast(cards: list[QWidget]) -> QWidget:
    cells = [*cards, *(QWidget() for _ in range(_ACROSS - len(cards)))]
    for cell in cells:
        cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return row(*map(grow, cells), gap=12)


def _distinctions(roll: list[UnitRecord]) -> QWidget | None:
    feats: tuple[tuple[str, Callable[[UnitRecord], int], str], ...] = (
        ("Hardest to kill", lambda r: r.survived, "Survived"),
        ("Most victorious", lambda r: r.won, "Won"),
        ("Always gets up", lambda r: len(r.outings) - r.survived, "Fell in"),
    )
    cells: list[QWidget] = []
    for title, score, what in feats:
        best = max(roll, key=score)
        level = sum(score(each) == score(best) for each in roll) - 1
        if score(best) > 1 or (score(best) and not level):
            shared = f", level with {names.counted(level, 'other')}" if level else ""
            feat = hint(f"{what} {names.counted(score(best), 'battle')}{shared}")
            label = Text(title.upper(), "section", "accent")
            cells.append(
                column(label, Name(best.unit.title, "figure"), feat, STRETCH, gap=2, margin=(12, 4))
            )
    return _abreast(cells) if cells else None


def _citation(position: Position, place: int, record: UnitRecord, show: Show) -> QWidget:
    army, unit = record.army, record.unit
    empire = position.empires[army.empire]
    title = column(
        Name(unit.nickname or unit.name, "figure"),
        Name(f"{unit.name if unit.nickname else army.name} · {empire.name}", "small", "muted"),
        gap=0,
    )
    rank = Text(names.ordinal(place), "figure", "accent" if place <= _ACROSS else "muted")
    opener = Button("Record", partial(show, unit.id), "quiet", name=f"Record of {unit.title}")
    return card(
        row(Emblem(empire, 34), grow(title), rank, gap=10),
        rule(),
        *(skill_line(position, skill, empire.id) for skill in unit.distinctions),
        STRETCH,
        row(grow(hint(armies.service(record) + (" · retired" if unit.retired else ""))), opener),
    )


def _rest(position: Position, roll: list[UnitRecord], show: Show) -> QWidget | None:
    if not roll:
        return None
    columns: list[Column[UnitRecord]] = [
        Column("Veteran", lambda r: r.unit.title),
        Column(
            "Empire",
            lambda r: position.name_of(r.army.empire),
            colour=lambda r: position.empires[r.army.empire].colour,
        ),
        Column("Skills", lambda r: wording.skills(r.unit)),
        Column("Fought", lambda r: len(r.outings), 84, numeric=True),
        Column("Survived", lambda r: r.survived, 92, numeric=True),
    ]
    table = Table("More veterans", columns, roll, lambda r: show(r.unit.id)).fitted()
    table.setFixedHeight(min(table.height(), _TABLE_HEIGHT))
    return section("Also on the roll", table)
