"""The building grid: a row for each race, edited in place."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.play.actions import ChangeRules
from campaign.rules.ruleset import Race
from ui.screens.rules.add_row import add_row_field
from ui.screens.rules.rules_editor import RulesEditor
from ui.widgets import fields
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, grow, row, wide
from ui.widgets.text import CENTRE, Name, Text, explain, hint

_NAME, _CELL, _EMPIRES, _REMOVE = 180, 104, 100, 34
_EMBLEMS_SHOWN = 3


def page(editor: RulesEditor) -> QWidget:
    headings = row(
        wide(Text("Race", "section", "muted"), _NAME),
        *(
            wide(Text(title.capitalize(), "section", "muted", CENTRE), _CELL)
            for title in Race.CELLS.values()
        ),
        grow(Text("Other names, with commas between", "section", "muted")),
        wide(Text("Played by", "section", "muted"), _EMPIRES + _REMOVE + 6),
        gap=6,
    )
    fallback = editor.rules.fallback.name
    rowless = editor.rules.factions_without_a_row(editor.campaign.position.empires.values())
    return column(
        card(headings, *(_race(editor, race) for race in editor.rules.races), gap=4),
        row(
            add_row_field("race", partial(_add, editor)),
            grow(hint("A cell is a number or dice, such as D6+5. A shield is 0 or less.")),
            gap=16,
        ),
        *(
            row(
                Button("Give it a row", partial(_add, editor, each), name=f"Give {each} a row"),
                grow(Name(f"{each} has no row, so it uses {fallback}.", tone="muted")),
            )
            for each in rowless
        ),
        STRETCH,
    )


def _race(editor: RulesEditor, race: Race) -> QWidget:
    name = fields.answer(f"Name of {race.name}", race.name, "", partial(_rename, editor, race.name))
    aliases = fields.answer(
        f"Other names of {race.name}",
        ", ".join(race.aliases),
        "",
        partial(_alias, editor, race.name),
    )
    explain(aliases, names.listed(race.aliases))
    remove = Button(
        "",
        lambda: editor.write(editor.rules.without_race(race.name)),
        "quiet",
        icon="close",
        name=f"Remove {race.name}",
    )
    if race == editor.rules.fallback:
        reason = "Races with no row of their own use this one, so it cannot be renamed or removed."
        name.setEnabled(False)
        explain(name, reason)
        remove.refuse(reason)
    return row(
        wide(name, _NAME),
        *(_cell(editor, race, cell) for cell in Race.CELLS),
        grow(aliases),
        wide(_players(editor, race), _EMPIRES),
        wide(remove, _REMOVE),
        gap=6,
    )


def _cell(editor: RulesEditor, race: Race, cell: str) -> QWidget:
    field = fields.answer(
        f"{Race.CELLS[cell].capitalize()} of {race.name}",
        getattr(race, cell),
        "",
        lambda typed: _edit(editor, race.name, **{cell: typed}),
    )
    field.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return wide(field, _CELL)


def _players(editor: RulesEditor, race: Race) -> QWidget:
    empires = [each for each in editor.campaign.position.empires.values() if each.race == race.name]
    more = len(empires) - _EMBLEMS_SHOWN
    emblems = (Emblem(empire, 22) for empire in empires[:_EMBLEMS_SHOWN])
    return row(*emblems, Text(f"+{more}", "small", "muted") if more > 0 else None, STRETCH, gap=2)


def _add(editor: RulesEditor, name: str) -> None:
    editor.campaign.do(ChangeRules(editor.rules.with_new_race(name)))


def _edit(editor: RulesEditor, name: str, **changes: object) -> None:
    editor.write(editor.rules.with_race(name, editor.rules.row(name).but(**changes)))


def _alias(editor: RulesEditor, name: str, typed: str) -> None:
    _edit(editor, name, aliases=tuple(filter(None, map(names.tidy, typed.split(",")))))


def _rename(editor: RulesEditor, name: str, typed: str) -> None:
    rules = editor.rules.with_race(name, editor.rules.row(name).but(name=typed))
    editor.do(ChangeRules(rules, ((name, typed),)))
