"""What the cards of all tables share: the number, the players and the points."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from campaign import limits
from campaign.rules.empire import Empire
from ui.views.tonight_tables import TableState, player
from ui.widgets import fields
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, Item, card, column, grow, row, wide
from ui.widgets.text import Name, Text, Tone, explain

_TONES: dict[TableState, Tone] = {
    TableState.WAITING: "muted",
    TableState.PLAYING: "accent",
    TableState.FINISHED: "good",
    TableState.VOID: "muted",
}


def table_card(number: int, state: TableState, *lines: Item) -> QWidget:
    label = column(
        Text(f"Table {number}", "strong"),
        Text(state.capitalize(), "small", _TONES[state]),
        STRETCH,
        gap=0,
        margin=(0, 4),
    )
    made = card(row(wide(label, 66), grow(column(*lines, gap=5))))
    made.setAccessibleName(f"Table {number}")
    return made


def named(empire: Empire) -> QWidget:
    """An emblem, the player's name and the empire's."""
    who = player(empire)
    name = Name(empire.name, tone="muted") if who else None
    return row(Emblem(empire, 24), Name(who or empire.name, "strong"), name, gap=6)


def versus(attackers: Sequence[Empire], defenders: Sequence[Empire]) -> QWidget:
    verb = Text("attack" if attackers[1:] else "attacks", "small", "muted")
    garrison = [] if defenders else [Emblem(None, 24), Text("Garrison", "strong")]
    return row(*map(named, attackers), verb, *map(named, defenders), *garrison, gap=10)


def points_box(number: int, points: int, changed: Callable[[int], object]) -> QWidget:
    box = fields.Number(f"Points at table {number}", points, 1, limits.POINTS, step=250)
    box.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
    box.setProperty("compact", True)
    explain(box, "The size of this game, before each side's bonuses.")
    box.valueChanged.connect(changed)
    return row(Text("Points", "small", "muted"), wide(box, 64), gap=6)
