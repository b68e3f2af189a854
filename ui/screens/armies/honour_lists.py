"""The page on which battle honours and abilities are searched, added and renamed."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTreeView, QWidget

from campaign import limits
from campaign.armies.formation import Faction, HonourKind
from campaign.play.actions import WriteUpgrade
from ui.views import honour_lists
from ui.views.honour_lists import ABILITIES, UpgradeRow
from ui.widgets import fields
from ui.widgets.battle.rules_reference import reference_button
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, column, fill, grow, row, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.side_panel import side_panel
from ui.widgets.table import Column, Index, Table
from ui.widgets.text import Prose, Text, error_line, hint

_PADDING = 24

_LIST: Column[UpgradeRow] = Column("List", lambda entry: entry.list_name, 84)
_COLUMNS: list[Column[UpgradeRow]] = [
    Column("Name", lambda entry: entry.action.name, 180),
    _LIST,
    Column("Kind", lambda entry: entry.kind, 150),
    Column("Effect", lambda entry: entry.effect),
]


class HonourLists(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._list_name: str = Faction.IMPERIAL
        self._chosen: UpgradeRow | None = None
        self._search = fields.line("Search the honours", placeholder="Search every list")
        self._search.textChanged.connect(self._show_rows)
        self._table = Table("The list", _COLUMNS, chosen=self._choose)
        self._table.setItemDelegate(_WrappingDelegate(self._table))
        self._nothing = hint("No honour or ability has all of those words. Try fewer words.")
        self._editor = Refreshable(self._build_editor)
        tabs = {str(name): Button(name, look="tab") for name in (*Faction, ABILITIES)}
        lists = column(
            row(Text("Honours and abilities", "title"), STRETCH, reference_button("honours")),
            row(Choice(tabs, self._list_name, self._show_list), STRETCH),
            row(grow(self._search), Button("Add your own", self._add, icon="plus")),
            self._nothing,
            grow(self._table),
            gap=10,
            margin=(20, 14),
        )
        editor = wide(column(grow(self._editor), surface="panel"), 340)
        fill(self, grow(lists), editor, across=True, gap=0)
        self.setFocusProxy(self._search)
        campaign.changed.connect(self._show_rows)
        self._show_rows()

    def _refresh(self) -> None:
        self._choose(None)
        self._show_rows()

    def _show_rows(self) -> None:
        book, typed = self._campaign.position.rules.honours, self._search.text().strip()
        entries = honour_lists.rows(book)
        shown = [
            e for e in entries if (e.matches(typed) if typed else e.list_name == self._list_name)
        ]
        self._table.rows.show(shown)
        self._table.setColumnHidden(_COLUMNS.index(_LIST), not typed)
        self._nothing.setHidden(bool(shown))

    def _show_list(self, name: str) -> None:
        self._list_name = name
        self._search.clear()
        self._refresh()

    def _add(self) -> None:
        faction = None if self._list_name == ABILITIES else Faction(self._list_name)
        self._choose(UpgradeRow(WriteUpgrade("", faction)))

    def _choose(self, entry: UpgradeRow | None) -> None:
        self._chosen = entry
        self._editor.refresh()

    def _build_editor(self) -> QWidget:
        if not self._chosen:
            return side_panel("The lists", "Choose a line to read its terms, or to change it.")
        was = self._chosen.action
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
        problem = error_line()

        def save() -> None:
            action = was.but(
                name=name.text(),
                effect=note.toPlainText(),
                cost=None if cost.value() < 0 else cost.value(),
                sort=sort.value,
            )
            if refusal := action.refusal(self._campaign.position):
                problem.say(refusal)
            elif self._campaign.do(action):
                self._choose(None)

        name.returnPressed.connect(save)
        cancel = Button("Cancel", self._refresh)
        return side_panel(
            was.name or ("A new honour" if was.faction else "A new ability"),
            f"On the {was.faction} list" if was.faction else "An ability",
            Prose(self._chosen.terms, "small") if self._chosen.terms else None,
            section("Name", name),
            section("Note", note),
            section("Cost for each unit", cost),
            section("Kept and lost as", sort) if was.faction else None,
            foot=column(problem, row(grow(Button("Save to the list", save, "primary")), cancel)),
        )


class _WrappingDelegate(QStyledItemDelegate):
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
