"""The Varcan pack, from the New campaign screen to its victory, and a turn of it on phones."""

import random

import pytest
from playwright.sync_api import expect

from campaign.document import Document
from campaign.exchange.map_sheet import read_map_sheet
from campaign.exchange.shipped_packs import shipped
from campaign.play import actions
from campaign.rules import counters
from tests import varcan
from tests.event_games import VARCAN
from tests.journeys.test_new_campaign import create, import_map
from tests.journeys.test_players_turn import on_phones as on_phones
from tests.journeys.test_players_turn import roll, tap
from tests.journeys.test_sharing import link, share
from tests.phones import needs_chromium, phone
from tests.positions import at


@pytest.fixture
def sheet(tmp_path):
    return varcan.write_map(tmp_path / "Varcan.csv")


def test_four_empires_play_to_a_victory(organiser, sheet, tmp_path, monkeypatch):
    o = organiser.launch()
    o.click("New campaign")
    o.type("Varcan")
    import_map(o, sheet)
    o.click("Next: the rules")
    assert all(pack.about in o.reads() for pack in shipped().values())
    o.click("Varcan")
    create(o, tmp_path / "Varcan")
    monkeypatch.setattr(o.document, "_rng", random.Random(1))
    position = o.position

    o.click("Events and spoils")
    o.roll("Roll Random events for Red", [2, 5])
    assert set(map(str, o.canvas.marks.targets)) == {"E1", "B7"}
    for tile in ("E1", "B2"):
        o.click_tile(tile)
        o.click("Choose for Stolen machinery for Red")
    assert [position.tile(at(tile)).building for tile in ("E1", "B2")] == [None, "manufactorum"]
    o.roll("Roll Random events for Blue", [1, 3])
    assert "It lasts until the end of turn 1." in o.reads()

    sizes = []
    while not position.header.victors:
        varcan.settle_events(o)
        varcan.move_armies(o, ["Red", "Gold"] if position.turn == 1 else ["Red"])
        varcan.fight_and_claim(o, "Red")
        sizes.append(len(position.planet.territory(varcan.empire_id(o, "Red"))))
        varcan.end_turn(o)
    assert max(sizes[:-1]) < 15 <= sizes[-1]
    assert list(map(position.name_of, position.header.victors)) == ["Red"]
    assert any(each.battle for each in position.table_results.values())

    won = position.snapshot()
    assert Document(o.document.path).position.snapshot() == won
    o.click("Undo")
    assert not position.header.victors
    o.click("Redo")
    assert position.snapshot() == won


@needs_chromium
def test_a_turn_is_played_on_phones(organiser, sheet, tmp_path, on_phones, monkeypatch):
    monkeypatch.setattr("ui.web.server.network_addresses", lambda: ["127.0.0.1"])
    founding = actions.FoundCampaign("Varcan", read_map_sheet(sheet, VARCAN).setup, VARCAN)
    war = Document.create(tmp_path / "Varcan.hexfront", founding, rng=random.Random(1))
    war.do(actions.PlaceArmy(counters.of_empire(war.position, 1)[0].id, at("C1")))
    o = organiser.launch(war.path)
    share(o)
    links = {name: link(o, name) for name in varcan.LANDS}
    o.click("Map")
    page = on_phones(lambda browser: phone(browser, links["Red"]))

    def roll_on(*faces):
        roll(page.locator("#roll-1"), *faces)
        tap(page, "Roll")

    def play(_):
        roll_on(2, 2)
        page.get_by_label("The free tile to gain").select_option("C4")
        tap(page, "Choose")
        for name, faces in {"Gold": (6, 6), "Green": (4, 4), "Blue": (1, 3)}.items():
            page.goto(links[name])
            roll_on(*faces)
            tap(page, "Move an army")
            tap(page, "Move no more armies")
        page.goto(f"{links['Red']}move")
        tap(page, "Roll for 1st Army")
        page.get_by_label("Tap a ringed tile").select_option("D1")
        tap(page, "March")
        tap(page, "Move no more armies")
        page.goto(f"{links['Red']}tile/D1")
        tap(page, "Declare attack")
        page.goto(f"{links['Blue']}battle/1")
        expect(page.locator("#briefing")).to_contain_text("fortifications give are 1 worse")
        page.get_by_text("Enter the result").tap()
        page.get_by_label("Red won").tap()
        roll(page, 6, 6)
        tap(page, "Send my report")
        roll_on(2)
        page.goto(links["Red"])
        roll_on(3)
        roll_on(4)
        expect(page.locator("#events")).to_contain_text("+100 points.")

    on_phones(play)
    assert [o.owner("C4"), o.owner("D1")] == ["Red", "Red"]
    assert o.position.tile(at("E1")).building is None
    assert None not in {entry.actor for entry in o.document.timeline.entries[2:]}
    varcan.end_turn(o)
    assert o.position.turn == 2
