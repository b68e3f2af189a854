"""Every battle honour and ability, to search, add to and rename."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTreeView, QWidget

from campaign import limits, names
from campaign.armies.formation import Faction, HonourKind
from campaign.armies.honours import Ability, Honour, HonourBook
from campaign.battle.epic_common import glossary
from campaign.play.actions import WriteUpgrade
from ui.widgets import fields
from ui.widgets.battle.rules_reference import reference_button
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, column, fill, grow, row, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.side_panel import framed
from ui.widgets.table import Column, Index, Table
from ui.widgets.text import Prose, Text, complaint, hint

_ABILITIES = "Abilities"
_PADDING = 24


class Entry(NamedTuple):
    """A line of a list, with the action that would leave it as it is."""

    written: WriteUpgrade
    terms: str = ""
    kind: str = ""
    effect: str = ""
    """With its roll, and how often it may be used."""

    @property
    def home(self) -> str:
        return self.written.faction or _ABILITIES

    def matches(self, typed: str) -> bool:
        text = names.fold(f"{self.written.name} {self.effect} {self.terms} {self.home}")
        return all(word in text for word in names.fold(typed).split())


_LIST: Column[Entry] = Column("List", lambda entry: entry.home, 84)
_COLUMNS: list[Column[Entry]] = [
    Column("Name", lambda entry: entry.written.name, 180),
    _LIST,
    Column("Kind", lambda entry: entry.kind, 150),
    Column("Effect", lambda entry: entry.effect),
]


class HonourLists(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._home: str = Faction.IMPERIAL
        self._chosen: Entry | None = None
        self._search = fields.line("Search the honours", placeholder="Search every list")
        self._search.textChanged.connect(self._show_rows)
        self._table = Table("The list", _COLUMNS, chosen=self._choose)
        self._table.setItemDelegate(_Wrapping(self._table))
        self._nothing = hint("Nothing has those words. Try fewer.")
        self._editor = Refreshable(self._build_editor)
        tabs = {str(home): Button(home, look="tab") for home in (*Faction, _ABILITIES)}
        lists = column(
            row(Text("Honours and abilities", "title"), STRETCH, reference_button("honours")),
            row(Choice(tabs, self._home, self._turn_to), STRETCH),
            row(grow(self._search), Button("Add your own", self._add, icon="plus")),
            self._nothing,
            grow(self._table),
            gap=10,
            margin=(20, 14),
        )
        editor = wide(column(grow(self._editor), surface="panel"), 340)
        fill(self, grow(lists), editor, across=True, gap=0)
        self.setFocusProxy(self._search)
        campaign.changed.connect(self._refresh)
        self._show_rows()

    def _refresh(self) -> None:
        self._choose(None)
        self._show_rows()

    def _show_rows(self) -> None:
        book, typed = self._campaign.position.rules.honours, self._search.text().strip()
        entries = [_honour(book, each) for faction in Faction for each in book.list_of(faction)]
        entries += map(_ability, book.abilities)
        shown = [e for e in entries if (e.matches(typed) if typed else e.home == self._home)]
        self._table.rows.show(shown)
        self._table.setColumnHidden(_COLUMNS.index(_LIST), not typed)
        self._nothing.setHidden(bool(shown))

    def _turn_to(self, home: str) -> None:
        self._home = home
        self._search.clear()
        self._refresh()

    def _add(self) -> None:
        faction = None if self._home == _ABILITIES else Faction(self._home)
        self._choose(Entry(WriteUpgrade("", faction)))

    def _choose(self, entry: Entry | None) -> None:
        self._chosen = entry
        self._editor.refresh()

    def _build_editor(self) -> QWidget:
        if not self._chosen:
            return framed("The lists", "Choose a line to read its terms, or to change it.")
        was = self._chosen.written
        name = fields.line("Name", was.name)
        note = fields.lines("Note", was.effect, "What it does")
        note.setFixedHeight(110)
        cost = fields.Number(
            "Cost", -1 if was.cost is None else was.cost, -1 if was.faction else 0, limits.POINTS
        )
        cost.setSpecialValueText("By the unit's points" if was.faction else "Free")
        sort = fields.Picker(
            "Belongs to", {each: each.capitalize() for each in HonourKind}, was.sort
        )
        problem = complaint()

        def save() -> None:
            action = was.but(
                name=name.text(),
                effect=note.toPlainText(),
                cost=None if cost.value() < 0 else cost.value(),
                sort=sort.value,
            )
            if refusal := action.refusal(self._campaign.position):
                problem.say(refusal)
            else:
                self._campaign.do(action)

        name.returnPressed.connect(save)
        cancel = Button("Cancel", self._refresh)
        return framed(
            was.name or ("A new honour" if was.faction else "A new ability"),
            f"On the {was.faction} list" if was.faction else "An ability",
            Prose(self._chosen.terms, "small") if self._chosen.terms else None,
            section("Name", name),
            section("Note", note),
            section("Cost for each unit", cost),
            section("Kept and lost as", sort) if was.faction else None,
            foot=column(problem, row(grow(Button("Save to the list", save, "primary")), cancel)),
        )


class _Wrapping(QStyledItemDelegate):
    """A tree measures its rows as if no cell wrapped, unless it is told each column's width."""

    def __init__(self, table: QTreeView) -> None:
        super().__init__(table)
        self._table = table
        table.setUniformRowHeights(False)
        table.setWordWrap(True)
        table.header().sectionResized.connect(table.doItemsLayout)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        narrowed = QStyleOptionViewItem(option)
        narrowed.rect = QRect(0, 0, self._table.columnWidth(index.column()) - _PADDING, 1)
        return super().sizeHint(narrowed, index)


def _honour(book: HonourBook, honour: Honour) -> Entry:
    rule = honour.rule
    written = WriteUpgrade(
        honour.name, honour.faction, rule.key, rule.effect, rule.cost, honour.sort
    )
    return Entry(
        written,
        glossary.honour_terms(honour),
        glossary.standing(honour),
        glossary.effect(book, rule),
    )


def _ability(ability: Ability) -> Entry:
    written = WriteUpgrade(ability.name, None, ability.key, ability.effect, ability.cost)
    kind = names.listed(ability.kinds, "or").capitalize() if ability.kinds else "Any"
    kind = "Recon or HQ" if ability.observer else kind
    return Entry(written, glossary.ability_terms(ability), kind, ability.effect)
