"""The window in which the Epic house rules are looked up, and the button that opens it."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QDialog, QWidget

from campaign.battle.briefing import GameSystem
from campaign.battle.epic_common import glossary, rules_reference
from campaign.battle.epic_common.rules_reference import Entry
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.layouts import STRETCH, card, column, fill, grid, grow, row, scrolling
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose, Text, hint

_WIDTH = 460
_ENTRIES_AT_FIRST = 6
"""Laying out every entry that matches would hold up the next keystroke."""


def reference_button(words: str, system: GameSystem | None = None) -> QWidget:
    """Opens the reference at the entries that best match `words`, of one system or of both."""
    button = Button(
        "Rules",
        lambda: look_up(button, words, system),
        name=f"Rules for {words}",
        compact=True,
        about=f"Look up {words}",
    )
    return button


def browse_button(system: GameSystem) -> QWidget:
    """Opens the reference at every rule of a system."""
    button = Button("Look up a rule", lambda: look_up(button, "", system))
    return button


def look_up(button: QWidget, words: str = "", system: GameSystem | None = None) -> None:
    window = button.window()
    shown = window.findChild(RulesReference) or RulesReference(window)
    if not shown.isVisible():
        shown.setGeometry(_place_beside(button))
    shown.look_up(words, system)


def _place_beside(button: QWidget) -> QRect:
    """Where the reference opens: beside the window if there is room, or else away from the tool."""
    window, tool = button.window().geometry(), button.parentWidget() or button
    if window.right() + _WIDTH <= button.screen().availableGeometry().right():
        left = window.right()
    elif tool is not button and tool.mapToGlobal(tool.rect().center()).x() > window.center().x():
        left = window.left()
    else:
        left = window.right() - _WIDTH
    return QRect(left, window.top() + window.height() // 7, _WIDTH, window.height() * 3 // 4)


class RulesReference(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Epic house rules")
        self._show_all = False
        self._found = Refreshable(self._entries)
        self._words = fields.line("Search the rules", placeholder="A rule, honour or ability")
        self._words.setClearButtonEnabled(True)
        self._words.textChanged.connect(lambda _: self._refresh())
        systems: dict[GameSystem | None, str] = {None: "Both systems"}
        systems |= {system: str(system) for system in rules_reference.SYSTEMS}
        self._system = fields.Picker("System", systems, changed=lambda _: self._refresh())
        self._system.setMinimumContentsLength(12)
        fill(self, row(grow(self._words), self._system), grow(self._found), margin=14)

    def look_up(self, words: str, system: GameSystem | None) -> None:
        self._system.choose(system)
        self._words.setText(words)
        self._refresh()
        self.show()
        self.raise_()
        self.activateWindow()
        self._words.setFocus()
        self._words.selectAll()

    def _refresh(self, *, show_all: bool = False) -> None:
        self._show_all = show_all
        self._found.refresh()

    def _entries(self) -> QWidget:
        words = self._words.text()
        found, partial = glossary.search(words, self._system.value)
        shown = found if self._show_all else found[:_ENTRIES_AT_FIRST]
        caveat = "No rule has all of those words. These have some." if partial else ""
        caveat = caveat if found else "No rule has those words. Try fewer, or both systems."
        rest = len(found) - len(shown)
        area = scrolling(
            column(
                Prose(caveat, "strong", "accent") if caveat else None,
                *(_entry(*each) for each in shown),
                Button(f"Show {rest} more", lambda: self._refresh(show_all=True)) if rest else None,
                *(hint(rules_reference.page(system).credits) for system in rules_reference.SYSTEMS),
                STRETCH,
            ),
            f"{self._system.value} {words}",
        )
        area.setAccessibleName("The rules that were found")
        area.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        return area


def _entry(system: GameSystem, entry: Entry) -> QWidget:
    return card(
        row(grow(Prose(entry.title, "lead")), Text(system, "small", "muted")),
        *map(Prose, entry.text),
        _table(entry.table) if entry.table else None,
        *(_remark("Ruling", text) for text in entry.rulings),
        *(_remark("Setting", text) for text in entry.settings),
    )


def _table(rows: tuple[tuple[str, ...], ...]) -> QWidget:
    """The first column has the longest text, so it takes the spare room."""
    heads = [Text(head.upper(), "section", "muted") for head in rows[0]]
    body = ([Prose(first), *(Prose(cell, "strong") for cell in rest)] for first, *rest in rows[1:])
    return column(grid([heads, *body]), margin=(12, 4))


def _remark(kind: str, text: str) -> QWidget:
    return row(column(Text(kind, "small", "accent"), STRETCH), grow(hint(text)))
