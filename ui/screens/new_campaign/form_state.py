"""All that has been entered for a new campaign. It outlives the screen, so Back loses nothing."""

import random
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from pathlib import Path

from campaign.dice import Roller
from campaign.errors import Invalid, Refusal
from campaign.exchange.map_sheet import read_map_sheet
from campaign.exchange.rules_file import Pack
from campaign.exchange.shipped_packs import standard_pack
from campaign.exchange.tiled import TiledMap, is_tiled, read_tiled
from campaign.planet import Layout, Terrain
from campaign.planet.generation import MapOptions, Shape, Start, blank, generate
from campaign.play.actions import FoundCampaign
from campaign.play.setup import Setup
from campaign.play.timeline import Timeline
from campaign.rules.position import Position
from campaign.rules.ruleset import Ruleset
from campaign.rules.tile_draft import Draft
from ui.screens.new_campaign.player_entries import PlayerEntries

SEEDS = range(1, 1_000_000)
UNNAMED = "New campaign"
_FEWEST_PLAYERS = 2
_SAMPLE_PLAYERS = 6
"""The preview is sized for this many players until enough have been entered."""

_SETTING_ANSWERS = ("system", "base_points", "last_turn")
_MAP_ANSWERS = ("source", "shape", "tiles_each", "seed", "layout", "columns", "rows")

_generate = lru_cache(maxsize=8)(generate)
_blank = lru_cache(maxsize=1)(blank)


class Source(StrEnum):
    GENERATED = "generated"
    BLANK = "blank"
    IMPORTED = "imported"


@dataclass
class Imported:
    path: Path
    chosen_encoding: str | None = None
    guessed_encoding: str | None = None
    setup: Setup = field(default_factory=Setup)
    notices: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()
    tiled: TiledMap | None = None
    layer: int = 0
    terrains: dict[int, Terrain | None] = field(default_factory=dict)

    def apply_choices(self) -> None:
        """Take the tiles from the chosen layer of a Tiled map, with the chosen terrain."""
        assert self.tiled
        try:
            self.setup = self.tiled.setup(self.tiled.layers[self.layer], self.terrains)
            self.problems = ()
        except Refusal as refusal:
            self.setup, self.problems = Setup(), refusal.problems


@dataclass(frozen=True)
class _SavedDraft:
    """A draft, with the form's answers that produce its map."""

    draft: Draft
    answers: dict[str, object]


def founded(action: FoundCampaign) -> Position:
    """The start of a campaign that is created only in memory."""
    timeline = Timeline()
    timeline.play(action, Roller(rng=random.Random(0)))
    return timeline.state


class FormState:
    def __init__(self) -> None:
        self.pack = standard_pack()
        self.rules = self.pack.rules
        self.name = ""
        self.system = self.rules.settings.system
        self.base_points = self.rules.settings.base_points
        self.last_turn = self.rules.settings.last_turn
        self.entries = PlayerEntries(self.rules)
        self.pasted = ""
        """A list of players that has not been added yet."""
        self.source = Source.GENERATED
        self.shape = Shape.CONTINENT
        self.tiles_each: int | None = None
        self.seed = random.choice(SEEDS)
        self.layout = Layout.FLAT
        self.columns, self.rows = 10, 8
        self.imported: Imported | None = None
        self._start = Start.DEALT
        self._drafts: dict[tuple[Setup, int], _SavedDraft] = {}

    @property
    def starts(self) -> tuple[Start, ...]:
        """The ways in which empires can begin on this map. A sheet's owners count as dealt."""
        owned = self.source is Source.IMPORTED and self.imported and self.imported.setup.empires
        dealt = self.source is Source.GENERATED or owned
        return tuple(start for start in Start if dealt or start is not Start.DEALT)

    @property
    def start(self) -> Start:
        return self._start if self._start in self.starts else Start.PAINT

    @start.setter
    def start(self, start: Start) -> None:
        self._start = start

    @property
    def needs_editing(self) -> bool:
        return self.start is Start.PAINT or self.source is Source.BLANK

    @property
    def deals_a_generated_map(self) -> bool:
        return self.source is Source.GENERATED and self.start is Start.DEALT

    @property
    def usual_tiles_each(self) -> int:
        return self._map_options().but(tiles_each=None).land_each

    def choose_pack(self, pack: Pack) -> None:
        """Answers that the organiser has changed are kept. A sheet may name the pack's places."""
        for answer in _SETTING_ANSWERS:
            if getattr(self, answer) == getattr(self.rules.settings, answer):
                setattr(self, answer, getattr(pack.rules.settings, answer))
        self.pack = pack
        self.rules = self.entries.rules = pack.rules
        if self.imported and not self.imported.tiled:
            source, start, was_refused = self.source, self._start, self.imported.problems
            self.read(self.imported.path, self.imported.chosen_encoding)
            self.source, self._start = source, self._start if was_refused else start

    def another_map(self) -> None:
        """Move to the next seed, so that an earlier map is easy to go back to."""
        self.seed = self.seed % SEEDS[-1] + 1

    def read(self, path: Path, encoding: str | None = None) -> None:
        """Import a map sheet or a Tiled map. What is wrong with it is kept, to be shown."""
        self.source, self.imported = Source.IMPORTED, Imported(path, encoding)
        try:
            if is_tiled(path, encoding):
                tiled = read_tiled(path, encoding)
                layer = tiled.layers.index(tiled.first_visible)
                self.imported = Imported(
                    path, encoding, tiled.guessed_encoding, tiled=tiled, layer=layer
                )
                self.imported.apply_choices()
            else:
                sheet = read_map_sheet(path, self.rules, encoding)
                self.entries.add_imported(sheet.setup.empires)
                self.imported = Imported(
                    path, encoding, sheet.guessed_encoding, sheet.setup, sheet.notices
                )
                self._start = Start.DEALT
        except Refusal as refusal:
            self.imported.problems = refusal.problems

    def draft(self) -> Draft | None:
        """The draft for this map and number of players. Each map keeps its own picks."""
        players = len(self.entries.named)
        if self.start is not Start.DRAFT or players < _FEWEST_PLAYERS:
            return None
        base_map = self._base_map()
        if (base_map, players) not in self._drafts:
            self._drafts = {key: kept for key, kept in self._drafts.items() if kept.draft.begun}
            self._drafts[base_map, players] = _SavedDraft(
                Draft(
                    base_map.tiles, base_map.layout, self.rules.place_kinds, range(1, players + 1)
                ),
                {answer: getattr(self, answer) for answer in _MAP_ANSWERS},
            )
        return self._drafts[base_map, players].draft

    @property
    def draft_left_behind(self) -> bool:
        """Whether there are picks on another map, and none on this one."""
        return self._left_behind() is not None

    def return_to_draft(self) -> None:
        if kept := self._left_behind():
            for answer, value in kept.answers.items():
                setattr(self, answer, value)

    def setup(self) -> Setup:
        """The map and the empires as they stand, or a refusal if there can be no map."""
        setup = self._base_map().but(empires=self.entries.empires())
        draft = self.draft()
        return setup.but(tiles=draft.tiles()) if draft else setup

    def answered(self, rules: Ruleset) -> Ruleset:
        """Some rules, with the settings that this form asks for."""
        answers = {answer: getattr(self, answer) for answer in _SETTING_ANSWERS}
        return rules.but(settings=rules.settings.but(**answers))

    def action(self) -> FoundCampaign:
        return FoundCampaign(self.name.strip() or UNNAMED, self.setup(), self.answered(self.rules))

    def action_with_seed(self, seed: int) -> FoundCampaign:
        """The same campaign on another generated map."""
        other = copy(self)
        other.seed = seed
        return other.action()

    def refusal_reason(self) -> str | None:
        """Why the campaign cannot be created yet."""
        try:
            self._base_map()
            draft = self.draft()
        except Refusal as refusal:
            return str(refusal)
        if flaws := self.entries.flaws():
            return next(iter(flaws.values()))
        if self.pasted.strip():
            return "Add the list of players that you pasted, or clear it."
        if len(self.entries.named) < _FEWEST_PLAYERS:
            return "Add at least two players."
        if draft and draft.current is not None:
            return "Finish the draft first."
        return None

    def _left_behind(self) -> _SavedDraft | None:
        try:
            current = self.draft()
        except Refusal:
            return None
        if current is None or current.begun:
            return None
        for (base_map, players), kept in reversed(self._drafts.items()):
            imported = kept.answers["source"] is Source.IMPORTED
            if players != len(self.entries.named) or not kept.draft.begun:
                continue
            with suppress(Refusal):
                if not imported or base_map == self._imported_map():
                    return kept
        return None

    def _base_map(self) -> Setup:
        """The map before any draft."""
        if self.source is Source.BLANK:
            return Setup(_blank(self.columns, self.rows), layout=self.layout)
        if self.source is Source.IMPORTED:
            return self._imported_map()
        return Setup(_generate(self._map_options()), layout=self.layout)

    def _map_options(self) -> MapOptions:
        players, start = len(self.entries.named), self.start
        if players < _FEWEST_PLAYERS:
            players, start = _SAMPLE_PLAYERS, Start.PAINT
        return MapOptions(players, self.seed, self.shape, start, self.tiles_each, self.layout)

    def _imported_map(self) -> Setup:
        if not self.imported:
            raise Invalid("Choose a map sheet or a Tiled map, or drop one on this window.")
        if self.imported.problems:
            raise Invalid(f"No map could be made from {self.imported.path.name}.")
        setup = self.imported.setup
        new_ids = {
            entry.sheet_empire_id: number for number, entry in enumerate(self.entries.named, 1)
        }
        if self.start is not Start.DEALT:
            new_ids = {}
        tiles = (t if t.owner is None else t.but(owner=new_ids.get(t.owner)) for t in setup.tiles)
        return Setup(tuple(tiles), layout=setup.layout)
