"""The second step: where the map comes from, and how the empires begin on it."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from campaign.errors import Refusal
from campaign.planet import Layout
from campaign.planet.generation import TILES_EACH, Shape, Start
from ui.screens.new_campaign.even_map import EvenMap
from ui.screens.new_campaign.form_state import SEEDS, FormState, Source, founded
from ui.screens.new_campaign.import_summary import import_summary
from ui.widgets.buttons import Button, Choice
from ui.widgets.fairness_table import fairness_table
from ui.widgets.fields import Number, Picker
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, scrolling, section, wide
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose, hint

T = TypeVar("T")

_SOURCES = {Source.GENERATED: "Generate", Source.BLANK: "Blank", Source.IMPORTED: "Import"}
_TOPS = {Layout.FLAT: "Flat tops", Layout.POINTY: "Pointy tops"}
_STARTS = {Start.DEALT: "Dealt", Start.DRAFT: "Drafted", Start.PAINT: "Left to paint"}
_ABOUT = {
    Start.DEALT: "Each gets the same tiles and buildings, a spaceport, and an enemy next door.",
    Start.DRAFT: "Players take turns to click a tile on the map. The order reverses each round.",
    Start.PAINT: "The map starts unowned, and opens in the editor for you to paint the empires.",
}
_LONGEST_SIDE = 140


class MapStep(QWidget):
    changed = Signal()

    def __init__(
        self, form: FormState, browse: Callable[[], object], reread: Callable[[str | None], object]
    ) -> None:
        super().__init__()
        self._form, self._browse, self._reread = form, browse, reread
        self._options = Refreshable(self._build)
        self.outcome = Refreshable(self._build_outcome)
        self.even_map = EvenMap(form, self._use_seed)
        fill(self, scrolling(column(self._options, self.even_map, self.outcome, STRETCH, gap=12)))

    def refresh(self) -> None:
        self._options.refresh()
        self.changed.emit()

    def showEvent(self, event: QShowEvent) -> None:
        self._options.refresh()  # The usual number of tiles goes by the number of players.

    def _build_outcome(self) -> QWidget | None:
        if not self._form.draft_left_behind:
            return _fairness(self._form)
        kept = Prose("Your picks are kept with their own map.", "small", "accent")
        return card(row(grow(kept), Button("Back to that map", self._return_to_draft)))

    def _use_seed(self, seed: int) -> None:
        self._form.seed = seed
        self.refresh()

    def _return_to_draft(self) -> None:
        self._form.return_to_draft()
        self.refresh()

    def _build(self) -> QWidget:
        form = self._form
        match form.source:
            case Source.GENERATED:
                options = self._generated()
            case Source.BLANK:
                options = self._blank()
            case Source.IMPORTED:
                options = import_summary(form.imported, self._browse, self._reread, self.refresh)
        mapless = form.source is Source.IMPORTED and (not form.imported or form.imported.problems)
        return column(
            self._choice("source", _SOURCES), options, None if mapless else self._starts(), gap=12
        )

    def _generated(self) -> QWidget:
        form = self._form
        usual = f"{form.usual_tiles_each} (usual)"
        sizes: dict[int | None, str] = {None: usual, **{n: str(n) for n in TILES_EACH}}
        seed = self._number("Seed", "seed", SEEDS[0], SEEDS[-1])

        def another() -> None:
            form.another_map()
            seed.setValue(form.seed)

        shapes = {shape: shape.capitalize() for shape in Shape}
        return column(
            row(
                grow(self._picker("Shape", "shape", shapes)),
                grow(self._picker("Land a player", "tiles_each", sizes)),
                grow(self._picker("Hexes", "layout", _TOPS)),
            ),
            row(
                hint("Seed"),
                wide(seed, 100),
                grow(Button("Another map", another, icon="dice", repeats=True)),
            ),
        )

    def _blank(self) -> QWidget:
        return row(
            grow(section("Columns", self._number("Columns", "columns", 1, _LONGEST_SIDE))),
            grow(section("Rows", self._number("Rows", "rows", 1, _LONGEST_SIDE))),
            grow(self._picker("Hexes", "layout", _TOPS)),
        )

    def _starts(self) -> QWidget:
        form = self._form
        labels, about = dict(_STARTS), dict(_ABOUT)
        if form.source is Source.IMPORTED:
            labels[Start.DEALT] = "As in the sheet"
            about[Start.DEALT] = "The sheet's empires have joined the list of players."
        offered = {start: labels[start] for start in form.starts}
        return section("Starting empires", self._choice("start", offered), hint(about[form.start]))

    def _choice(self, answer: str, labels: Mapping[T, str]) -> QWidget:
        def choose(value: T) -> None:
            setattr(self._form, answer, value)
            self.refresh()

        buttons = {value: Button(label) for value, label in labels.items()}
        return Choice(buttons, getattr(self._form, answer), choose)

    def _picker(self, title: str, answer: str, labels: Mapping[T, str]) -> QWidget:
        chosen = getattr(self._form, answer)
        return section(title, Picker(title, labels, chosen, partial(self._set, answer)))

    def _number(self, title: str, answer: str, least: int, most: int) -> Number:
        number = Number(title, getattr(self._form, answer), least, most)
        number.valueChanged.connect(partial(self._set, answer))
        return number

    def _set(self, answer: str, value: object) -> None:
        setattr(self._form, answer, value)
        self.changed.emit()


def _fairness(form: FormState) -> QWidget | None:
    try:
        position = founded(form.action())
    except Refusal:
        return None
    draft = form.draft()
    return fairness_table(position, settled=not draft or draft.current is None)
