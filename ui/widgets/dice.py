"""Pictures of dice, and the choice between rolling them and typing them in."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial
from typing import Self

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QProgressBar, QWidget

from campaign.dice import Roll, Throw, odds
from ui.drawing import pens, text_painter
from ui.views import colours
from ui.widgets import drafts, fields
from ui.widgets.buttons import Button, Look
from ui.widgets.layouts import column, fill, grow, row
from ui.widgets.text import RIGHT, Prose, Text, error_line, hint

_CORNERS = ((-1, -1), (1, 1), (1, -1), (-1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[:2],
    3: (*_CORNERS[:2], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}


class Die(QWidget):
    def __init__(self, face: int, size: int = 40, colour: str = "#f1f3f8") -> None:
        super().__init__()
        self._face, self._colour = face, colour
        self.setFixedSize(size, size)
        self.setAccessibleName(f"A die showing {face}")

    def paintEvent(self, event: QPaintEvent) -> None:
        box, side = QRectF(self.rect()).adjusted(1, 1, -1, -1), self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pens.pen(pens.faded(colours.DARK, 0.45), 1))
            painter.setBrush(QColor(self._colour))
            painter.drawRoundedRect(box, side * 0.18, side * 0.18)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.DARK))
            for x, y in _PIPS.get(self._face, ()):
                pip = box.center() + QPointF(x, y) * side * 0.24
                painter.drawEllipse(pip, side * 0.085, side * 0.085)
            if self._face not in _PIPS:
                text_painter.sized_text(side * 0.45).write(
                    painter, box.center(), str(self._face), colours.DARK
                )


def dice_row(rolls: Iterable[Roll], size: int = 40) -> QFrame:
    """The dice of some rolls in a row. Those that are taken away are blue, as shields are."""
    dice = [
        Die(face, size) if roll.dice.sign > 0 else Die(face, size, "#a9d6ff")
        for roll in rolls
        for face in roll.faces
    ]
    return row(*dice, gap=5)


def chance_bar(what: str, chance: Fraction) -> QFrame:
    """A bar that shows the roll that is needed, and how likely it is."""
    bar = QProgressBar()
    bar.setRange(0, 1000)
    bar.setValue(round(chance * 1000))
    bar.setTextVisible(False)
    bar.setAccessibleName(f"Chance: {odds.percent(chance)}")
    figure = Text(odds.percent(chance), "title", align=RIGHT)
    return column(row(grow(Prose(what, "strong")), figure), bar, gap=4)


class RollBox(QFrame, drafts.Draft):
    """An action's button. `act` is given the dice that were typed in, or None to roll them."""

    def __init__(
        self,
        label: str,
        throws: Sequence[Throw],
        act: Callable[[list[int] | None], object],
        *,
        refusal: str | None = None,
        name: str = "",
        look: Look = "primary",
    ) -> None:
        super().__init__()
        self._act = act
        self.built_with = name or label, [(each.purpose, each.expression) for each in throws]
        self.setObjectName(name or label)
        self._dice: list[tuple[QLineEdit, int]] = []
        self._complaint = error_line()
        self._moved_on = False
        self._entry = column(*map(self._fields, throws), self._complaint, gap=5)
        self._entry.hide()
        go = Button(label, self._go, look, icon="dice" if throws else "", refusal=refusal)
        go.setAccessibleName(name or label)
        self._typing = Button("Type dice", self._toggle, name=f"Type dice for {name or label}")
        self._typing.setCheckable(True)
        for button in (go, self._typing):
            button.setProperty("compact", look != "primary")
        go.setMinimumWidth(90)
        fill(self, self._entry, row(grow(go), self._typing if throws else None, gap=6))

    def take_over(self, old: Self) -> None:
        self._typing.setChecked(old._typing.isChecked())
        self._entry.setVisible(old._typing.isChecked())
        for (field, _), (typed, _) in zip(self._dice, old._dice, strict=True):
            field.setText(typed.text())
        self.unsaved = True

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Typing a die moves to the next field, so a Tab pressed from habit must not skip it."""
        moved_on, self._moved_on = self._moved_on, False
        return (forwards and moved_on) or super().focusNextPrevChild(forwards)

    def _fields(self, throw: Throw) -> QFrame:
        made = []
        for number in range(1, throw.dice.number + 1):
            field = fields.line(f"{throw.purpose}, die {number}", placeholder="?")
            field.setProperty("die", True)
            field.setFixedSize(38, 38)
            field.setMaxLength(len(str(throw.dice.sides)))
            field.setAlignment(Qt.AlignmentFlag.AlignCenter)
            field.textEdited.connect(partial(self._edited, len(self._dice)))
            field.returnPressed.connect(self._go)
            self._dice.append((field, throw.dice.sides))
            made.append(field)
        return row(grow(hint(f"{throw.purpose} ({throw.expression})")), *made, gap=5)

    def _toggle(self) -> None:
        self.unsaved = True
        self._entry.setVisible(self._typing.isChecked())
        if self._typing.isChecked():
            self._enter(0)

    def _enter(self, index: int) -> None:
        field, _ = self._dice[index]
        field.setFocus()
        field.selectAll()

    def _edited(self, index: int, typed: str) -> None:
        field, sides = self._dice[index]
        problem = typed and _problem(typed, sides)
        self._complaint.say(problem)
        self._moved_on, self.unsaved = False, True
        if problem:
            field.selectAll()
        elif typed and int(typed) * 10 > sides and index + 1 < len(self._dice):
            self._enter(index + 1)
            self._moved_on = True

    def _go(self) -> None:
        if not self._typing.isChecked():
            self._act(None)
            return
        for index, (field, sides) in enumerate(self._dice):
            if problem := _problem(field.text(), sides):
                self._complaint.say(problem)
                self._enter(index)
                return
        with drafts.using(self):
            self._act([int(field.text()) for field, _ in self._dice])


def _problem(typed: str, sides: int) -> str:
    if not typed.strip():
        return "Type every die, or press Type dice again to have them rolled."
    if not (typed.isdecimal() and 1 <= int(typed) <= sides):
        return f"A D{sides} has no {typed}: type 1 to {sides}."
    return ""
