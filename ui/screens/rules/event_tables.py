"""The Events page: the tables of events and spoils, the chosen one's rows, and a row's form."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.errors import Refusal
from campaign.rules import event_table_changes, event_table_checks
from campaign.rules.event_tables import EventTable, TableRow, When
from campaign.rules.ruleset import Ruleset
from ui.screens.rules.add_row import add_row_field
from ui.screens.rules.event_row_form import row_form
from ui.screens.rules.rules_editor import RulesEditor
from ui.views import event_tables
from ui.widgets import fields
from ui.widgets.button_grid import ButtonGrid
from ui.widgets.buttons import Button, CardButton
from ui.widgets.layouts import STRETCH, card, column, grow, row, section, wide
from ui.widgets.text import Name, Prose, Text, hint

_TABLE, _ROW = "table", "row"
_LIST_WIDTH = 500
_NONE_YET = (
    "This campaign has no events or spoils. Add a table, which can be rolled at the start of each "
    "turn or after each battle, or picked from by hand. The Varcan pack has three ready-made."
)


@dataclass
class _Unfinished:
    """A table that cannot be saved yet. Changing two rows' rolls has to pass through a gap."""

    table: EventTable | None = None


@dataclass(frozen=True)
class _OpenTable:
    """The table on show, as it is now. A click first saves what was typed, which may change it."""

    editor: RulesEditor

    @property
    def name(self) -> str:
        tables, chosen = self.editor.rules.tables, self.editor.chosen.get(_TABLE)
        return chosen if isinstance(chosen, str) and chosen in tables else next(iter(tables))

    @property
    def saved(self) -> EventTable:
        return self.editor.rules.tables[self.name]

    @property
    def unfinished(self) -> _Unfinished:
        return self.editor.campaign.unsaved((_TABLE, self.name, self.saved), _Unfinished)

    @property
    def table(self) -> EventTable:
        return self.unfinished.table or self.saved

    @property
    def index(self) -> int:
        chosen = self.editor.chosen.get(_ROW)
        return min(chosen if isinstance(chosen, int) else 0, len(self.table.rows) - 1)

    def flaws(self, table: EventTable) -> list[str]:
        return list(event_table_checks.table_flaws((), table, self.editor.rules))

    def edit(self, change: Callable[[EventTable], EventTable]) -> None:
        table, unfinished = change(self.table), self.unfinished
        unfinished.table = table if self.flaws(table) else None
        if unfinished.table or table == self.saved:
            self.editor.restore()
        else:
            self.editor.write(event_table_changes.with_table(self.editor.rules, self.name, table))

    def edit_row(self, new: TableRow) -> None:
        self.edit(lambda table: event_table_changes.with_row(table, self.index, new))


def page(editor: RulesEditor) -> QWidget:
    def add(typed: str) -> None:
        _name_table(editor, typed, event_table_changes.with_new_table)

    adding = add_row_field("table", add)
    if not editor.rules.tables:
        return column(hint(_NONE_YET), row(adding, STRETCH), STRETCH, gap=12)
    shown = _OpenTable(editor)
    tables = fields.Picker(
        "Table", {name: name for name in editor.rules.tables}, shown.name, partial(_show, editor)
    )
    left = column(
        row(Text("Table", "strong"), grow(tables)),
        _table_form(shown),
        _rows(shown),
        STRETCH,
        gap=10,
    )
    right = column(row(STRETCH, adding), _unsaved_notice(shown), _row_card(shown), STRETCH, gap=10)
    return row(wide(left, _LIST_WIDTH), grow(right), gap=20)


def _show(editor: RulesEditor, name: str) -> None:
    editor.chosen[_ROW] = 0
    editor.choose(_TABLE, name)


def _name_table(editor: RulesEditor, typed: str, named: Callable[[Ruleset, str], Ruleset]) -> bool:
    try:
        rules = named(editor.rules, names.tidy(typed))
    except Refusal as refusal:
        editor.campaign.refused.emit(refusal)
        editor.restore()
        return False
    if done := editor.write(rules):
        _show(editor, names.tidy(typed))
    return done


def _table_form(shown: _OpenTable) -> QWidget:
    editor, table = shown.editor, shown.table

    def rename(typed: str) -> None:
        old, unfinished = shown.name, shown.unfinished.table
        if _name_table(
            editor, typed, lambda rules, new: event_table_changes.renamed(rules, old, new)
        ):
            shown.edit(lambda saved: unfinished or saved)

    def roll_when(when: When) -> None:
        shown.edit(lambda now: event_table_changes.with_when(now, when))

    def roll_with(die: str) -> None:
        shown.edit(lambda now: event_table_changes.with_die(now, die))

    remove = Button(
        "Remove",
        lambda: editor.write(event_table_changes.without_table(editor.rules, shown.name)),
        name="Remove the table",
    )
    die = section("Die", fields.answer("Die", table.die, "Such as D66", roll_with))
    when = fields.Picker("When it is rolled", event_tables.WHENS, table.when, roll_when)
    return card(
        section(
            "Name", row(grow(fields.answer("Name of the table", shown.name, "", rename)), remove)
        ),
        row(
            grow(section("When it is rolled", when)),
            None if table.when is When.BY_HAND else wide(die, 110),
        ),
    )


def _rows(shown: _OpenTable) -> QWidget:
    editor, table = shown.editor, shown.table
    rolled = table.when is not When.BY_HAND

    def entry(index: int, each: TableRow) -> Button:
        content = row(
            wide(Name(each.roll, "strong", "accent"), 52) if rolled else None,
            grow(Name(each.name)),
            margin=(8, 5),
        )
        button = CardButton(
            each.name, content, partial(editor.choose, _ROW, index), chosen=index == shown.index
        )
        return wide(button, _LIST_WIDTH // 2 - 4)

    def add() -> None:
        shown.edit(event_table_changes.with_new_row)
        editor.choose(_ROW, len(shown.table.rows) - 1)

    spread = Button(
        "Share the die evenly",
        lambda: shown.edit(lambda now: event_table_changes.with_die(now, now.die)),
        about="Give each row an equal share of the die's results, in their order.",
    )
    return column(
        ButtonGrid([entry(*each) for each in enumerate(table.rows)], 2),
        row(Button("Add a row", add, icon="plus"), spread if rolled else None, STRETCH),
    )


def _unsaved_notice(shown: _OpenTable) -> QWidget | None:
    if shown.unfinished.table is None:
        return None
    discard = Button("Discard the changes", lambda: shown.edit(lambda _: shown.saved), compact=True)
    flaws = (re.sub("^rows( ›|:) ", "", each) for each in shown.flaws(shown.table))
    return card(
        row(grow(Text("This table is saved once these are put right", "strong", "bad")), discard),
        *(Prose(flaw, "small") for flaw in flaws),
    )


def _row_card(shown: _OpenTable) -> QWidget:
    table = shown.table
    chosen = table.rows[shown.index]
    remove = Button(
        "Remove",
        lambda: shown.edit(lambda now: event_table_changes.without_row(now, shown.index)),
        name="Remove the row",
        refusal=None if table.rows[1:] else "A table needs at least one row.",
    )
    heading = column(Name(chosen.name, "lead"), hint(event_tables.meaning(chosen)), gap=0)
    form = row_form(
        shown.editor.rules, table.when, lambda: shown.table.rows[shown.index], shown.edit_row
    )
    return card(row(grow(heading), remove), form, gap=14)
