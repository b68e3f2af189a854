"""One player's line in the list."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import QApplication, QComboBox, QCompleter, QFrame, QLineEdit, QSizePolicy

from campaign import names
from campaign.exchange.player_list import Player
from campaign.rules.ruleset import Ruleset
from ui import theme
from ui.founding.looks import badge, looks
from ui.founding.seats import Seat, Seats
from ui.widgets import fields
from ui.widgets.boxes import fill, grow, row, wide
from ui.widgets.buttons import Button
from ui.widgets.live import Live
from ui.widgets.text import Prose, complaint, literal

EDGE = 34
"""The width of the buttons at each end of the line."""
GAP = 6
SHARES = (4, 5, 6)
"""Of the room between them: for the player, the empire and the race."""


class NameField(QLineEdit):
    """Hands on a whole list that is pasted into it, which would otherwise become one name."""

    listed = Signal(str)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = (
            QApplication.clipboard().text() if event.matches(QKeySequence.StandardKey.Paste) else ""
        )
        if "\n" in text.strip() or "\t" in text.strip():
            self.listed.emit(text)
        else:
            super().keyPressEvent(event)


class RaceBox(QComboBox):
    """Lists the rows of the grid, and completes the factions that belong to them."""

    def __init__(self, rules: Ruleset, race: str) -> None:
        super().__init__()
        self.setEditable(True)
        self.setInsertPolicy(self.InsertPolicy.NoInsert)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(len(rules.races))
        self.addItems([each.name for each in rules.races])
        self.setCurrentIndex(self.findText(race))
        self._known = sorted(name for each in rules.races for name in (each.name, *each.aliases))
        completer = QCompleter(self._known, self)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setCompleter(completer)
        # The theme's lists are see-through, and this one has no window behind it.
        if popup := completer.popup():
            colours = theme.current()
            popup.setStyleSheet(f"background: {colours.card}; border: 1px solid {colours.line}")
        field = self.lineEdit()
        assert field
        self.field = field
        field.setPlaceholderText(rules.fallback.name)
        field.setText(race)

    @property
    def unfinished(self) -> bool:
        """Whether what is being typed may yet become a known race."""
        typed = names.fold(self.currentText())
        return self.hasFocus() and any(names.fold(name).startswith(typed) for name in self._known)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the list must not change a race in it.


class SeatRow(QFrame):
    edited = Signal()
    entered = Signal()
    removed = Signal()

    def __init__(self, seats: Seats, seat: Seat, number: int) -> None:
        super().__init__()
        self._seats, self._seat, self._number = seats, seat, number
        self._dressing = False
        self.name = NameField(seat.player.name)
        self.name.setAccessibleName(f"Player {number}")
        self.name.setPlaceholderText("Name")
        self._empire = fields.line(f"Empire {number}", seat.player.empire)
        self._race = RaceBox(seats.rules, seat.player.race)
        self._race.setAccessibleName(f"Race {number}")
        self._badge = Live(self._build_badge)
        self._looks = Live(
            lambda: looks(seats.empire(seat), self._dress) if self._dressing else None
        )
        self._looks.hide()
        self._flaw, self._notice = complaint(), Prose("", "small", "accent")
        self._accept = Button(
            "", self._take_suggestion, name=f"Use the suggested race {number}", compact=True
        )
        remove = Button(
            "", self.removed.emit, "quiet", icon="close", name=f"Remove player {number}"
        )
        boxes = (self.name, self._empire, self._race)
        for box in boxes:
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for field in (self.name, self._empire, self._race.field):
            field.setCursorPosition(0)
            field.textChanged.connect(self._edit)
            field.returnPressed.connect(self.entered)
        self._race.field.editingFinished.connect(self._say_race)
        line = row(wide(self._badge, EDGE), *map(grow, boxes, SHARES), wide(remove, EDGE), gap=GAP)
        self._advice = row(grow(self._notice), self._accept)
        fill(self, line, self._flaw, self._advice, self._looks, gap=3)
        for note in (self._flaw, self._notice):
            note.setIndent(EDGE + GAP + 2)
        self._describe()

    def complain(self, flaws: dict[Seat, str]) -> None:
        self._flaw.say(flaws.get(self._seat, ""))

    def _build_badge(self) -> Button:
        name, empire = f"Colour and emblem {self._number}", self._seats.empire(self._seat)
        return badge(name, empire, self._toggle, chosen=self._dressing)

    def _toggle(self) -> None:
        self._dressing = not self._dressing
        self._looks.setVisible(self._dressing)
        self._looks.refresh()

    def _dress(self, colour: str, emblem: str) -> None:
        self._seat.colour, self._seat.emblem = colour, emblem
        self._describe()
        self.edited.emit()

    def _edit(self) -> None:
        self._seat.player = Player(self.name.text(), self._empire.text(), self._race.currentText())
        self._describe()
        self.edited.emit()

    def _say_race(self) -> None:
        self._advise(self._seats.notice(self._seat))

    def _advise(self, notice: str) -> None:
        race = self._seats.suggestion(self._seat) if notice else None
        self._notice.setText(notice)
        self._accept.setText(literal(f"Use {race}"))
        self._accept.setVisible(bool(race))
        self._advice.setVisible(bool(notice))

    def _take_suggestion(self) -> None:
        if race := self._seats.suggestion(self._seat):
            self._race.field.setText(race)

    def _describe(self) -> None:
        self._empire.setPlaceholderText(self._seat.player.name.strip() or "Optional")
        self._advise("" if self._race.unfinished else self._seats.notice(self._seat))
        self._badge.refresh()
        self._looks.refresh()
