"""The preview of the new campaign's map, on which the players draft their tiles."""

import random
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.errors import Refusal
from campaign.planet import Hex, Planet
from campaign.play.setup import Setup
from campaign.rules.tile_draft import Draft
from ui.screens.new_campaign.form_state import FormState
from ui.views.map_scene import Marks, Reach, Scene, Target
from ui.widgets.buttons import Button
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import column, fill, grow, row
from ui.widgets.map.tile_picker import TilePicker
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import CENTRE, Name, Prose

_NEXT_SHOWN = 4
_ONE_LINE = 700
"""The width from which the draft's buttons fit beside its words."""
_OPTION = Target("", Reach.NEAR)


class MapPreview(QWidget):
    picked = Signal()

    def __init__(self, form: FormState) -> None:
        super().__init__()
        self._form = form
        self._setup = Setup()
        self._scene = Scene(Planet(), {})
        self._draft: Draft | None = None
        self._selected: Hex | None = None
        self._refusal = ""
        self._rng = random.Random()
        self._canvas = TilePicker()
        self._canvas.chosen.connect(self._look_at)
        self._canvas.picked.connect(lambda place: self._play(lambda draft: draft.pick(place)))
        self._canvas.describe = self._describe
        self._bar = Refreshable(self._build_bar)
        self._nothing = Prose("", "lead", "muted", CENTRE)
        self._nothing.setMargin(40)
        fill(self, self._bar, grow(self._canvas), grow(self._nothing), gap=0)
        QShortcut(QKeySequence.StandardKey.Undo, self, partial(self._play, Draft.undo))

    def refresh(self) -> None:
        try:
            setup, self._draft, problem = self._form.setup(), self._form.draft(), ""
        except Refusal as refusal:
            setup, self._draft, problem = Setup(), None, str(refusal)
        self._nothing.say(problem)
        self._canvas.setHidden(bool(problem))
        if setup != self._setup or self._scene.kinds is not self._form.rules.place_kinds:
            self._show(setup)
        self._refusal = ""
        self._mark()
        self._bar.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if (event.oldSize().width() >= _ONE_LINE) != (self.width() >= _ONE_LINE):
            self._bar.refresh()

    def _show(self, setup: Setup) -> None:
        """Keep the user's zoom when only the owners have changed, as they do in a draft."""
        old, self._setup = self._setup, setup
        planet, kinds = self._scene.planet, self._form.rules.place_kinds
        same_shape = old.layout is setup.layout and len(old.tiles) == len(setup.tiles)
        if (
            same_shape
            and self._scene.kinds is kinds
            and old.empires == setup.empires
            and all(t.hex in planet for t in setup.tiles)
        ):
            changed = [tile for tile in setup.tiles if planet[tile.hex] != tile]
            for tile in changed:
                planet.put(tile.hex, tile)
            self._canvas.tiles_changed(tile.hex for tile in changed)
            return
        empires = {empire.id: empire for empire in setup.empires}
        self._scene = Scene(Planet(setup.tiles, setup.layout), empires, kinds=kinds)
        self._selected = None
        self._canvas.set_scene(self._scene)

    def _mark(self) -> None:
        draft = self._draft
        picker = draft.current if draft else None
        # Almost any tile can be an empire's first pick, so marking them would hide the map.
        has_a_tile = draft and picker is not None and draft.planet.territory(picker)
        options = dict.fromkeys(draft.options(), _OPTION) if draft and has_a_tile else {}
        dealt = picker is None and any(tile.owner is not None for tile in self._setup.tiles)
        self._canvas.set_marks(
            Marks(self._selected, picker if options else None, options, political=dealt)
        )

    def _describe(self, place: Hex) -> str:
        tile = self._scene.planet[place]
        owner = self._scene.owner(tile)
        facts = [tile.terrain.capitalize(), *tile.features, *([owner.name] if owner else [])]
        return f"{tile.title}\n{' · '.join(facts)}"

    def _look_at(self, place: Hex | None) -> None:
        self._selected = place if self._draft else None
        self._mark()

    def _play(self, move: Callable[[Draft], object]) -> None:
        if not self._draft:
            return
        try:
            move(self._draft)
        except Refusal as refusal:
            self._refusal = str(refusal)
            self._bar.refresh()
        else:
            self.picked.emit()

    def _pick_for_them(self, draft: Draft) -> None:
        self._selected = None
        draft.pick_for_them(self._rng)

    def _finish(self, draft: Draft) -> None:
        self._selected = None
        draft.finish(self._rng)

    def _build_bar(self) -> QWidget | None:
        if not (draft := self._draft):
            return None
        empires = self._scene.empires
        picker = None if draft.current is None else empires[draft.current]
        over = None if picker else "The draft is finished."
        title, about = "The draft is finished", "Compare the empires, then create the campaign."
        if picker:
            title = f"{picker.name} picks a tile"
            about = f"{names.counted(draft.picks_left, 'pick')} to go"
            if waiting := [empires[each].name for each in draft.upcoming(_NEXT_SHOWN)[1:]]:
                about += f" · next: {', '.join(waiting)}"
        unplayed = None if draft.begun else "Nobody has picked yet."
        words = column(
            Name(title, "figure"),
            Name(self._refusal or about, "small", "bad" if self._refusal else "muted"),
            gap=1,
        )

        def button(text: str, move: Callable[[Draft], object], refusal: str | None) -> Button:
            return Button(text, partial(self._play, move), refusal=refusal, repeats=True)

        whose = grow(row(Emblem(picker, 34) if picker else None, grow(words)))
        buttons = row(
            button("Undo pick", Draft.undo, unplayed),
            button("Pick for them", self._pick_for_them, over),
            button("Finish for everyone", self._finish, over),
        )
        arrange = row if self.width() >= _ONE_LINE else column
        return arrange(whose, buttons, margin=(12, 8), surface="bar")
