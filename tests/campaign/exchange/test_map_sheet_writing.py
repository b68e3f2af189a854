import csv
import io

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign import names
from campaign.dice import Roller
from campaign.exchange.map_sheet import read_map_sheet
from campaign.exchange.map_sheet_writing import left_out, map_rows
from campaign.exchange.sheet_writing import csv_bytes, xlsx_bytes
from campaign.planet import Hex, Layout, Terrain, Tile
from campaign.play.actions import FoundCampaign
from campaign.play.setup import Setup
from campaign.play.timeline import Timeline
from campaign.rules.empire import Empire
from campaign.rules.ruleset import Ruleset

AWKWARD = [
    "=1+1", "+1", "-x", "@x", "'x", "'=x", "''-x", "'", "<b>", "none", "'none", "(N/A)", "Neutral",
    "007", "1/2", "TRUE", "-", "—", "#REF!", "# of", 'a,"b";c|d', "Hex", "_x000D_", "Étoile 星 🪐",
]  # fmt: skip


def xlsx(rows):
    return xlsx_bytes(rows, "Map", lambda share: None)


both_kinds = pytest.mark.parametrize("write", [csv_bytes, xlsx])


def founded(setup):
    timeline = Timeline()
    timeline.play(FoundCampaign("War", setup), Roller())
    return timeline.state


def called(*texts):
    """For each text, an empire and a tile that have it wherever text can go."""
    numbered = list(enumerate(texts, 1))
    return Setup(
        tuple(Tile(Hex(-1, n), owner=n, name=text, note=text) for n, text in numbered),
        tuple(Empire(n, text, "Orks", "#001200", text, text) for n, text in numbered),
    )


def back(setup, write, folder):
    path = folder / "map"
    path.write_bytes(write(map_rows(founded(setup))))
    return read_map_sheet(path, Ruleset.standard())


@both_kinds
@pytest.mark.parametrize("layout", Layout)
def test_a_map_comes_back_the_same(write, layout, tmp_path):
    tiles = (
        Tile(Hex.parse("-B-2"), Terrain.ASH_WASTES, "hive city", None, 1, "Hex", "Note"),
        Tile(Hex.parse("-A3"), Terrain.ICE, "spaceport", "manufactorum", 2),
        Tile(Hex.parse("A0"), Terrain.WATER),
        Tile(Hex.parse("AA1"), owner=3),
    )
    empires = (
        Empire(1, "Iron Pact", "Imperial Guard", "#123456", "Ann", "Astra Militarum", "sun"),
        Empire(2, "Neutral", "Any Other", "#100000"),
        Empire(3, "Diggers", "Orks", "#abcdef", faction="Squats"),
    )
    sheet = back(Setup(tiles, empires, layout), write, tmp_path)
    assert (sheet.setup, sheet.notices) == (Setup(tiles, empires, layout), ())


@both_kinds
def test_awkward_names_come_back_as_they_were(write, tmp_path):
    setup = called(*(text for text in AWKWARD if text != "—"))  # As an empire, it is also "-".
    assert back(setup, write, tmp_path).setup == setup


@both_kinds
@settings(max_examples=25)
@given(st.lists(st.sampled_from(AWKWARD) | st.text(max_size=3), min_size=1, max_size=3))
def test_any_name_comes_back_as_it_was(tmp_path_factory, write, parts):
    setup = called(names.tidy("".join(parts)) or "x")
    assert back(setup, write, tmp_path_factory.mktemp("sheet")).setup == setup


def test_a_csv_is_marked_as_utf8_and_starts_no_formula():
    data = csv_bytes(map_rows(founded(called("=1+1", "+1", "-x", "@x"))))
    assert data.startswith(b"\xef\xbb\xbftile,name,")
    cells = {cell for row in csv.reader(io.StringIO(data.decode())) for cell in row}
    assert {"'=1+1", "'-A1"} <= cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]


def test_a_workbook_holds_names_as_plain_text():
    data = xlsx(map_rows(founded(called("=1+1", "007"))))
    page = openpyxl.load_workbook(io.BytesIO(data)).active
    cells = [page[reference] for reference in ("A2", "B2", "B3")]
    assert [(c.value, c.data_type) for c in cells] == [("-A1", "s"), ("=1+1", "s"), ("007", "s")]


def test_an_empire_with_no_tiles_is_noticed():
    setup = called("Red", "Blue")
    assert left_out(founded(setup)) == []
    (notice,) = left_out(founded(setup.but(tiles=setup.tiles[:1])))
    assert notice.endswith("no tiles: Blue.")
