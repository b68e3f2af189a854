"""The map sheet: a row for each tile, from which a campaign starts."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

from campaign import limits, names
from campaign.errors import Invalid
from campaign.exchange import map_sheet_words as words
from campaign.exchange.formula_escaping import is_dash, is_nothing
from campaign.exchange.sheets import Column, Row, quoted, read_sheet
from campaign.planet import Hex, Layout, Terrain, Tile
from campaign.play.setup import Setup
from campaign.rules.empire import Empire
from campaign.rules.places import Layer
from campaign.rules.ruleset import Ruleset

TILE = Column(
    "tile",
    ("tile ref", "tile reference", "tile id", "hex", "hexes", "hex ref", "hex id", "reference",
     "ref", "coordinate", "coord", "grid ref"),
    required=True,
)  # fmt: skip
NAME = Column("name", ("tile name", "hex name", "place name", "place", "label"))
TERRAIN = Column("terrain", ("terrain type", "landscape", "biome"))
SITE = Column("site", ("site type", "special site", "feature"))
BUILDING = Column("building", ("building type", "structure"))
OWNER = Column(
    "owner",
    ("empire", "owner name", "empire name", "owned by", "held by", "controlled by", "controller"),
)
RACE = Column("race", ("faction", "species", "army"))
PLAYER = Column("player", ("player name", "played by"))
NOTE = Column("note")
COLOUR = Column("colour", ("color",))
LAYOUT = Column("layout")
EMBLEM = Column("emblem")
GRID_ROW = Column("grid row")
COLUMNS = (
    TILE, NAME, TERRAIN, SITE, BUILDING, OWNER, RACE, PLAYER, NOTE, COLOUR, EMBLEM, GRID_ROW,
    LAYOUT,
)  # fmt: skip


@dataclass(frozen=True)
class MapSheet:
    setup: Setup
    notices: tuple[str, ...]
    """What the organiser should know of a sheet that could be read."""
    guessed_encoding: str | None = None


def read_map_sheet(path: Path, rules: Ruleset, encoding: str | None = None) -> MapSheet:
    """The map and empires in a sheet, or one refusal that lists every problem by its row."""
    sheet = read_sheet(path, COLUMNS, limit=limits.TILES, noun="tile", encoding=encoding)
    if not sheet.rows:
        raise Invalid(f"{path.name} has headings, but no tiles under them.")
    reader = _MapSheetReader(rules)
    setup = reader.setup(sheet.rows)
    if reader.problems:
        in_order = sorted(reader.problems, key=lambda problem: problem[0])
        raise Invalid(*(f"Row {number}: {cause}" for number, cause in in_order))
    return MapSheet(setup, (*sheet.notices, *reader.notices), sheet.guessed_encoding)


class _MapSheetReader:
    """One pass over a sheet, which goes on past each problem so as to find them all."""

    def __init__(self, rules: Ruleset) -> None:
        self.problems: list[tuple[int, str]] = []
        self.notices: list[str] = []
        self._rules = rules
        self._place_words = words.PlaceWords(rules.places)
        self._places: dict[int, Hex] = {}

    def setup(self, all_rows: Sequence[Row]) -> Setup:
        self.problems += ((row.number, flaw) for row in all_rows for flaw in row.flaws)
        rows = [row for row in all_rows if not row.flaws]
        self._place(rows)
        holdings = self._holdings(rows)
        owners = {row.number: owner for owner, held in enumerate(holdings, 1) for row in held}
        tiles = [self._tile(row, owners.get(row.number)) for row in rows]
        empires = self._empires(holdings)
        self._notice_races_without_owner([row for row in rows if row.number not in owners])
        layout = self._agreed(rows, LAYOUT, "the map", words.layout)
        return Setup(
            tiles=tuple(sorted(filter(None, tiles), key=lambda tile: tile.hex)),
            empires=empires,
            layout=words.layout(layout) or Layout.FLAT,
        )

    @contextmanager
    def _collecting_problems(self, row: Row) -> Iterator[None]:
        """Note a refusal against `row`, and carry on."""
        try:
            yield
        except Invalid as refusal:
            self.problems += ((row.number, problem) for problem in refusal.problems)

    def _place(self, rows: Iterable[Row]) -> None:
        first_rows: dict[Hex, int] = {}
        for row in rows:
            with self._collecting_problems(row):
                if not row[TILE]:
                    raise Invalid("the tile reference is missing.")
                place = self._places[row.number] = Hex.parse(row[TILE])
                if (first := first_rows.setdefault(place, row.number)) != row.number:
                    raise Invalid(f"{place} is already on row {first}.")

    def _tile(self, row: Row, owner: int | None) -> Tile | None:
        terrain, name, note = Terrain.PLAINS, "", ""
        with self._collecting_problems(row):
            name = names.checked(row[NAME], "the tile's name", required=False)
        with self._collecting_problems(row):
            note = names.checked(row[NOTE], "the note", required=False, limit=limits.NOTE_LENGTH)
        with self._collecting_problems(row):
            terrain = words.terrain(row[TERRAIN])
        site, building = self._features(row)
        if row.number not in self._places:
            return None
        name = "" if is_dash(row.typed(NAME)) else name
        note = "" if is_dash(row.typed(NOTE)) else note
        tile = Tile(self._places[row.number], terrain, site, building, owner, name, note)
        if flaw := self._rules.place_kinds.flaw(tile):
            self.problems.append((row.number, flaw))
        return tile

    def _features(self, row: Row) -> tuple[str | None, str | None]:
        features: set[str] = set()
        for column in (SITE, BUILDING):
            with self._collecting_problems(row):
                features |= self._place_words.read(row[column], Layer(column.name))
        kinds = self._rules.place_kinds
        sites, buildings = ([k for k in kinds.on_layer(layer) if k in features] for layer in Layer)
        for what, found in (("site", sites), ("building", buildings)):
            if len(found) > 1:
                cause = f"a tile has one {what} at most, but this has {names.listed(found)}."
                self.problems.append((row.number, cause))
        return next(iter(sites), None), next(iter(buildings), None)

    def _holdings(self, rows: Iterable[Row]) -> list[list[Row]]:
        """Each empire's rows. The order is the map's, so sorting a sheet changes nothing."""
        by_owner = defaultdict(list)
        for row in sorted(rows, key=lambda row: self._places.get(row.number, Hex(0, 0))):
            if not is_dash(row.typed(OWNER)):
                by_owner[names.fold(row[OWNER])].append(row)
        # "Neutral" and the like mean nobody, unless the sheet gives them a race.
        return [
            held
            for owner, held in by_owner.items()
            if not words.is_nobody(owner)
            or any(row[GRID_ROW] or not words.is_nobody(row[RACE]) for row in held)
        ]

    def _empires(self, holdings: Sequence[Sequence[Row]]) -> tuple[Empire, ...]:
        if len(holdings) > limits.EMPIRES:
            first_rows = sorted(min(row.number for row in held) for held in holdings)
            cause = f"the sheet has {len(holdings):,} empires; the limit is {limits.EMPIRES}."
            self.problems.append((first_rows[limits.EMPIRES], cause))
            return ()
        empires = []
        for number, held in enumerate(holdings, 1):
            with self._collecting_problems(held[0]):
                empires.append(self._empire(number, held))
        self._notice_similar_owners(holdings)
        return tuple(empires)

    def _empire(self, number: int, held: Sequence[Row]) -> Empire:
        name = names.checked(_commonest(row[OWNER] for row in held), "the owner's name")
        race = self._agreed(held, RACE, name, self._race)
        colour = words.colour(self._agreed(held, COLOUR, name, words.colour))
        emblem = self._agreed(held, EMBLEM, name, self._emblem)
        grid_row = self._agreed(held, GRID_ROW, name, self._race)
        player = self._player(name, held)
        empire, notice = self._rules.new_empire(number, name, grid_row or race, player=player)
        if notice:
            self.notices.append(notice)
        return empire.but(
            faction=race if grid_row and race else empire.faction,
            colour=colour or empire.colour,
            emblem=self._emblem(emblem) or empire.emblem,
        )

    def _emblem(self, typed: str) -> str:
        return names.checked(typed, "the emblem", required=False)

    def _race(self, typed: str) -> str:
        race = self._rules.race_for(names.checked(typed, "the race"))
        return names.fold(race.name if race else typed)

    def _player(self, empire: str, held: Iterable[Row]) -> str:
        players = []
        for row in held:
            if not is_nothing(row.typed(PLAYER)):
                with self._collecting_problems(row):
                    players.append(names.checked(row[PLAYER], "the player's name"))
        player = _commonest(players)
        if len(set(map(names.fold, players))) > 1:
            self.notices.append(f"{empire} has several players in the sheet; {player} is used.")
        return player

    def _agreed(
        self, rows: Iterable[Row], column: Column, whose: str, meaning: Callable[[str], Hashable]
    ) -> str:
        """What `rows` say in a column that needs filling only once. They must all agree."""
        by_text = defaultdict(list)
        for row in rows:
            if not is_nothing(row.typed(column)):
                by_text[row[column]].append(row)
        by_meaning: defaultdict[Hashable, list[Row]] = defaultdict(list)
        for text, saying in by_text.items():
            try:
                by_meaning[meaning(text)] += saying
            except Invalid as refusal:
                self.problems += ((row.number, str(refusal)) for row in saying)
        if not by_meaning:
            return ""
        most, *others = sorted(by_meaning.values(), key=len, reverse=True)
        first = min(most, key=lambda row: row.number)
        self.problems += (
            (
                row.number,
                f"{whose} has the {column.name} {quoted(row[column])} here, "
                f"but {quoted(first[column])} on row {first.number}.",
            )
            for saying in others
            for row in saying
        )
        return _commonest(row[column] for row in most)

    def _notice_races_without_owner(self, unowned: Iterable[Row]) -> None:
        numbers = [
            row.number
            for row in unowned
            if not (words.is_nobody(row[RACE]) and words.is_nobody(row[PLAYER]))
        ]
        if numbers:
            rows = names.counted(len(numbers), "row")
            self.notices.append(
                f"A race or player with no owner was not read on {rows}, from row {numbers[0]}."
            )

    def _notice_similar_owners(self, holdings: Sequence[Sequence[Row]]) -> None:
        """Warn of an empire of one tile whose name may be a misspelling of a larger one's."""
        larger = {names.fold(held[0][OWNER]): held[0][OWNER] for held in holdings if len(held) > 1}
        for row in (held[0] for held in holdings if len(held) == 1 and not self.problems):
            if near := get_close_matches(names.fold(row[OWNER]), larger, n=1, cutoff=0.85):
                self.notices.append(
                    f"Row {row.number}: {row[OWNER]} was read as an empire of its own. "
                    f"Did you mean {larger[near[0]]}?"
                )


def _commonest(spellings: Iterable[str]) -> str:
    """The most used of some spellings, the earliest of equals, or "" if there are none."""
    counts = Counter(spellings)
    return max(counts, key=counts.__getitem__, default="")
