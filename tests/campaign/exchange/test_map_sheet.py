import csv
import io
import zipfile
from pathlib import Path
from random import Random

import pytest

from campaign import limits
from campaign.errors import Invalid, Refusal
from campaign.exchange.map_sheet import read_map_sheet
from campaign.planet import Layout
from campaign.rules.ruleset import Ruleset
from tests.positions import KINDS

RULES = Ruleset.standard()
VERIDIAN = Path(__file__).parents[2] / "data" / "veridian.csv"
TEXT = VERIDIAN.read_text(encoding="utf-8")
HEADER, *ROWS = TABLE = [line.split(",") for line in TEXT.splitlines()]


@pytest.fixture
def read(saved):
    return lambda content: read_map_sheet(saved(content), RULES)


@pytest.fixture
def problems(read):
    def refused(content):
        with pytest.raises(Invalid) as refusal:
            read(content)
        return refusal.value.problems

    return refused


@pytest.fixture(scope="module")
def veridian():
    return read_map_sheet(VERIDIAN, RULES).setup


def written(rows, **dialect):
    csv.writer(text := io.StringIO(), **dialect).writerows(rows)
    return text.getvalue()


def test_veridian_is_read_cell_for_cell():
    sheet = read_map_sheet(VERIDIAN, RULES)
    owners = {empire.id: [empire.name, empire.race] for empire in sheet.setup.empires}
    owners[None] = ["", ""]
    assert [
        [str(t.hex), t.name, t.terrain, t.site or "", t.building or "", *owners[t.owner]]
        for t in sheet.setup.tiles
    ] == ROWS
    assert [owners[number][0] for number in range(1, 7)] == [
        "Iron Pact", "Ashen Veil", "The Unbound", "Sons of Veridian", "Waaagh! Gorkaz",
        "Silent Dynasty",
    ]  # fmt: skip
    assert (sheet.setup.layout, sheet.notices) == (Layout.FLAT, ())


VARIANTS = {
    "semicolons": written(TABLE, delimiter=";"),
    "tabs": written(TABLE, delimiter="\t"),
    "pipes": written(TABLE, delimiter="|"),
    "declared separator": "sep=:\r\n" + written(TABLE, delimiter=":"),
    "all quoted": written(TABLE, quoting=csv.QUOTE_ALL),
    "pasted from a chat": f"```csv\n{TEXT}```\n",
    "terminal colours": TEXT.replace("Skyhook", "\x1b[32mSkyhook\x1b[0m"),
    "full-width letters": TEXT.replace("ice", "\uff49\uff43\uff45"),
    "carriage returns": TEXT.replace("\n", "\r"),
    "utf-8 with a mark": TEXT.encode("utf-8-sig"),
    "excel's unicode text": written(TABLE, delimiter="\t").encode("utf-16"),
    "no-break spaces": TEXT.replace(" ", "\u00a0").replace(",", " ,\u00a0").encode("cp1252"),
    "case": written(
        [[cell.upper() for cell in HEADER]]
        + [[r[0].lower(), r[1], *map(str.upper, r[2:5]), r[5], r[6].lower()] for r in ROWS]
    ),
    "title rows": "Veridian, 2nd season; draft\nTiles\n\n" + TEXT,
    "blank rows": TEXT.replace("\n", "\n\n,,,,,,\n"),
    "blank columns": written(["", "", *row] for row in TABLE),
    "repeated header": written([HEADER, *ROWS[:9], HEADER, *ROWS[9:]]),
    "extra column": written([["Painted?", *HEADER]] + [["yes", *row] for row in ROWS]),
    "columns reversed": written(row[::-1] for row in TABLE),
    "rows reversed": written([HEADER, *ROWS[::-1]]),
    "synonyms": written(
        [["Hex", "Tile name", "Terrain_Type", "Site", "Buildings", "Empire", "Faction"], *ROWS]
    ),
    "sites as buildings": written([HEADER] + [[*r[:3], "", r[3] or r[4], *r[5:]] for r in ROWS]),
    "short forms": TEXT.replace("hive city", "hive")
    .replace("command bastion", "Bastions")
    .replace("shield generator", "shield")
    .replace("power station", "power-station")
    .replace("ash wastes", "ash_waste")
    .replace("plains", ""),
    "dashes": written([cell or "-" for cell in row] for row in TABLE),
    "none": written([*row[:2], *(cell or "None" for cell in row[2:])] for row in TABLE),
    "race once": written(
        [*row[:6], "" if any(row[5] == above[5] for above in TABLE[:at]) else row[6]]
        for at, row in enumerate(TABLE)
    ),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_text_variants_give_the_same_campaign(read, veridian, variant):
    assert read(VARIANTS[variant]).setup == veridian


def test_workbooks_give_the_same_campaign_whatever_their_ending(read, workbook, veridian):
    assert read(workbook(Map=TABLE)).setup == veridian
    offset = [["Veridian"], [], *([None, *row] for row in TABLE)]
    assert read(workbook(About=[["Tiles"], ["See overleaf"]], Map=offset)).setup == veridian


def test_an_owner_matches_in_any_case_and_a_race_under_any_alias(read):
    (empire,) = read(
        "tile,owner,race,player\n"
        "A1,iron pact,Astra Militarum\nA2,Iron Pact,Imperial Guard,Sam\nA3,Iron Pact"
    ).setup.empires
    assert (empire.name, empire.race, empire.player) == ("Iron Pact", "Imperial Guard", "Sam")


def test_notes_colours_and_layout(read):
    setup = read(
        "tile,owner,race,note,color,layout\nA1,Red,Orks,Mined\n-A0,Red,,,#FF0000,Pointy shifted"
    ).setup
    assert [(str(tile.hex), tile.note) for tile in setup.tiles] == [("-A0", ""), ("A1", "Mined")]
    assert (setup.empires[0].colour, setup.layout) == ("#ff0000", Layout.POINTY_SHIFTED)


def test_a_spaceport_and_a_building_may_share_a_cell(read):
    (tile,) = read("tile,building\nA1,spaceport + power").setup.tiles
    assert (tile.site, tile.building) == ("spaceport", "power station")


def test_neutral_is_nobody_unless_it_has_a_race(read):
    assert read("tile,owner,race\nA1,Neutral").setup.tiles[0].owner is None
    assert read("tile,owner,race\nA1,Neutral,Orks").setup.tiles[0].owner == 1


@pytest.mark.parametrize(
    ("rows", "notice"),
    [
        ("A1,Sisters,Adepta Sororitas", "Any Other"),
        ("A1,Sisters", "Any Other"),
        ("A1,,Orks", "no owner was not read on 1 row, from row 2"),
        ("A1,Red,Orks,Sam\nA2,Red,,Alex", "Red has several players in the sheet; Sam is used"),
        ("A1,Iron Pact,Tau\nA2,Iron Pact\nA3,Iron Pakt,Tau", "Did you mean Iron Pact?"),
    ],
)
def test_notices(read, rows, notice):
    (given,) = read(f"tile,owner,race,player\n{rows}").notices
    assert notice in given


def test_every_problem_is_reported_at_once_by_its_row(problems):
    long = "x" * (limits.NAME_LENGTH + 1)
    rows = [
        ("A1,,,,,Red,Orks", None),
        ("4C", '"4C" is not a tile reference'),
        (",Lost", "the tile reference is missing"),
        ("a1", "A1 is already on row 3"),
        ("A2,,forrest", '"forrest" is not a terrain. Did you mean forest?'),
        ("A3,,,zoo", '"zoo" is not a site. Write spaceport or hive city.'),
        ("A4,,,,manufactorium", "Did you mean manufactorum?"),
        ("A5,,water,,,Red", "A5 is water"),
        ("A6,,,hive,power", "A6 is a hive city"),
        ("A7,,,spaceport,hive", "one site at most"),
        (f"A8,{long}", "the tile's name has 201 characters"),
        (f"A9,,,,,{long}", "the owner's name has 201 characters"),
        ("B1,,,,,RED,Tau", 'Red has the race "Tau" here, but "Orks" on row 3.'),
        ("B2,,,,,Red,,scarlet", '"scarlet" is not a colour'),
        ("B3,,,,,,,,round", '"round" is not a layout'),
        ("B99999", "too far out"),
    ]
    found = problems(
        "Veridian\ntile,name,terrain,site,building,owner,race,colour,layout\n"
        + "\n".join(row for row, _ in rows)
    )
    for number, (problem, (_, cause)) in enumerate(zip(found, rows[1:], strict=True), 4):
        assert problem.startswith(f"Row {number}: ")
        assert cause in problem


def test_two_races_that_fit_no_row_still_differ(problems):
    assert len(problems("tile,owner,race\nA1,Red,Squats\nA2,Red,Zoats")) == 1


def test_a_sheet_needs_tiles(problems):
    assert problems("tile,owner\n,\n") == ("map.csv has headings, but no tiles under them.",)


def test_the_limits_on_tiles_and_empires_are_exact(read, problems, monkeypatch):
    monkeypatch.setattr(limits, "TILES", 3)
    monkeypatch.setattr(limits, "EMPIRES", 2)
    assert len(read("tile,owner\nA1,X\nA2,Y\nA3").setup.tiles) == 3
    assert problems("tile\nA1\nA2\nA3\nA4") == ("map.csv has too many tiles: the limit is 3.",)
    assert problems("tile,owner\nA1,X\nA2,Y\nA3,Z") == (
        "Row 4: the sheet has 3 empires; the limit is 2.",
    )


def with_a_part_changed(book, change, random):
    """Damage that gets past the archive's checksums."""
    with (
        zipfile.ZipFile(io.BytesIO(book)) as old,
        zipfile.ZipFile(data := io.BytesIO(), "w") as new,
    ):
        victim = random.choice([name for name in old.namelist() if name.startswith("xl/w")])
        for name in old.namelist():
            new.writestr(name, change(old.read(name), random) if name == victim else old.read(name))
    return data.getvalue()


@pytest.mark.parametrize("kind", ["text", "wide text", "archive", "workbook"])
def test_a_damaged_sheet_gives_a_sound_map_or_a_refusal(read, workbook, mutated, kind):
    random, text, book = Random(kind), written(TABLE[:12]), workbook(Map=TABLE[:12])
    damage = {
        "text": lambda: mutated(text.encode(), random),
        "wide text": lambda: mutated(text.encode("utf-16"), random),
        "archive": lambda: mutated(book, random),
        "workbook": lambda: with_a_part_changed(book, mutated, random),
    }[kind]
    refusals = []
    for _ in range(200 if "text" in kind else 40):
        try:
            tiles = read(damage()).setup.tiles
        except Refusal as refusal:
            refusals += refusal.problems
        else:
            assert len({tile.hex for tile in tiles if not KINDS.flaw(tile)}) == len(tiles) > 0
    assert refusals
    assert all(len(problem.splitlines()) == 1 for problem in refusals)
