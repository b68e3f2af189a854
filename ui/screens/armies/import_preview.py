"""The preview of an imported list: what each line would do, and controls to correct it."""

from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.armies import Unit
from campaign.armies.list_matching import Change, Difference
from campaign.rules.empire import Empire
from campaign.rules.ruleset import Ruleset
from ui.drawing import theme
from ui.screens.armies.import_draft import ImportDraft
from ui.screens.armies.unit_form import amount
from ui.views import armies, army_import
from ui.views.army_import import ArmyChanges, UnitChange
from ui.widgets import fields
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, wide
from ui.widgets.refreshable import Refreshable
from ui.widgets.table import Column, Table
from ui.widgets.text import Icon, Name, Prose, Text, hint

_MOST_NOTICES_IN_A_CARD = 3


class _Line(NamedTuple):
    """A row of the preview. Corrections change its contents, and never its place."""

    number: int
    difference: Difference

    @property
    def unit(self) -> Unit:
        listing, unit = self.difference.listing, self.difference.unit or Unit(0, "")
        return unit.as_listed(listing) if listing else unit


def _colour(line: _Line) -> str:
    colours = theme.current()
    marked = {
        Change.ADDED: colours.good,
        Change.CHANGED: colours.accent,
        Change.DROPPED: colours.bad,
    }
    return marked.get(line.difference.kind, colours.line)


_COLUMNS: list[Column[_Line]] = [
    Column("Unit", lambda line: line.unit.title),
    Column("Slot", lambda line: line.unit.slot or "", 122),
    Column("Models", lambda line: armies.figure(line.unit.models), 76, numeric=True),
    Column("Points", lambda line: armies.figure(line.unit.points), 72, numeric=True),
    Column("", lambda line: "★" * line.unit.veteran, 30),
    Column("Change", lambda line: UnitChange.of(line.difference).label, 390, colour=_colour),
]
_COLUMNS_FOR_AN_EXISTING_ARMY = (4, 5)


class ImportPreview(QWidget):
    def __init__(self, draft: ImportDraft, empire: Empire, rules: Ruleset) -> None:
        super().__init__()
        self._draft = draft
        self._table = Table("Preview", _COLUMNS, chosen=self._choose)
        for index in _COLUMNS_FOR_AN_EXISTING_ARMY:
            self._table.setColumnHidden(index, draft.army is None)
        self._line: int | None = None
        self._changes, self._line_editor = Text("", "strong"), Refreshable(self._build_line_editor)
        roster = draft.roster
        notices = [*army_import.race_notices(roster, empire, rules), *army_import.notices(roster)]
        if draft.army and draft.unrelated:
            notices.insert(0, f"Nothing here matches {draft.army.name}. Is it a new army?")
        facts = hint(army_import.facts(roster, rules))
        heading = column(Name(roster.name or "The list", "title"), facts, gap=1)
        fill(
            self,
            row(grow(heading), self._changes),
            _notices(notices),
            grow(self._table),
            self._line_editor,
            gap=10,
        )
        self._show()

    def _show(self) -> None:
        differences, place = self._draft.differences(), self._table.verticalScrollBar().value()
        self._table.rows.show([_Line(*each) for each in enumerate(differences)])
        if self._line is not None:
            self._table.setCurrentIndex(self._table.rows.index(self._line, 0))
            self._table.verticalScrollBar().setValue(place)
        self._changes.setText(ArmyChanges.of(differences).summary if self._draft.army else "")

    def _choose(self, line: _Line) -> None:
        self._line = line.number
        self._line_editor.refresh()

    def _build_line_editor(self) -> QWidget:
        draft, line = self._draft, self._line
        if line is None:
            what = ", or to say which unit of the army it is" if draft.army else ""
            return card(hint(f"Choose a line to correct its models{what}."))
        if line >= len(draft.listings):
            return card(
                hint(
                    "This unit will sit out. If it is listed under another name, choose that line."
                )
            )

        def count(models: int) -> None:
            draft.count_models(line, models or None)
            self._show()

        def rematch(unit: int | None) -> None:
            draft.rematch(line, unit)
            self._show()

        models = amount("Models on this line", draft.listings[line].models)
        models.valueChanged.connect(count)
        same = None
        if draft.army:
            options: dict[int | None, str] = {None: "A new unit"}
            options |= {unit.id: _described(unit) for unit in draft.army.serving}
            picker = fields.Picker("Same unit as", options, draft.matches[line], rematch)
            same = grow(row(Text("Same unit as", tone="muted"), grow(picker)), 3)
        name = grow(Name(draft.listings[line].name, "strong"))
        return card(row(name, Text("Models", tone="muted"), wide(models, 110), same, gap=10))


def _described(unit: Unit) -> str:
    points = unit.points and names.counted(unit.points, "point")
    parts = (unit.title, points, armies.stars(unit), armies.absence(unit).lower())
    return " · ".join(str(part) for part in parts if part)


def _notices(notices: list[str]) -> QWidget | None:
    if len(notices) > _MOST_NOTICES_IN_A_CARD:
        title = f"{len(notices):,} things to check"
        table = Table("Things to check", [Column(title, str)], notices)
        table.setFixedHeight(150)
        return table
    colour = theme.current().accent_text
    lines = [row(Icon("warning", colour, 14), grow(Prose(n, "small", "accent"))) for n in notices]
    return card(*lines) if lines else None


def nothing_read(problems: tuple[str, ...]) -> QWidget:
    """What is shown in place of the preview until a list has been read."""
    if not problems:
        message = card(
            Prose("The list will appear here, to be checked before it is saved.", "lead"),
            hint(
                "BattleScribe and New Recruit files, text from the official app, "
                "a spreadsheet or a typed list will do."
            ),
            hint("Only names, costs, counts and slots are kept. A veteran is never lost."),
        )
    else:
        shown, more = problems[:10], len(problems) - 10
        message = column(
            Prose("That could not be read as a list. Nothing has changed.", "strong"),
            *(Prose(problem, tone="bad") for problem in shown),
            hint(f"And {more:,} more.") if more > 0 else None,
            margin=(12, 10),
            surface="alarm",
        )
    return column(message, STRETCH)
