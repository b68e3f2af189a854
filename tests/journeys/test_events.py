"""An organiser writes a table in the window, and plays with it."""

from campaign.battle import Side
from campaign.document import Document
from campaign.play import actions
from tests.event_games import LOSER, VARCAN, WINNER
from tests.journeys.test_places import MAP, club
from tests.positions import RED, at, founding
from tests.varcan import end_turn


def new_table(o, name):
    o.click("Rules")
    o.click("Events")
    o.fill("New table", f"{name}\n")


def rolls(o):
    return [row.roll for row in o.position.rules.tables["Omens"].rows]


def test_a_warp_storm_is_written_picked_printed_and_ends_by_itself(organiser, tmp_path):
    o = organiser.launch(club(tmp_path))
    new_table(o, "Weather")
    o.pick("When it is rolled", "Never: the organiser picks a row")
    o.fill("Name of the row", "Warp storm")
    o.fill("Sentence", "Reinforcements are lost.\n")
    o.pick("Add an effect", "Points")
    o.fill("Amount of effect 1", "-100\n")
    o.fill("Turns", "2\n")
    o.click("Map")
    o.click("Events and spoils")
    o.pick("Who gets the event", "Red")
    o.click("Give the event")
    assert "It lasts until the end of turn 2." in o.reads()

    for limit in ("1,500 − 100 = 1,400", "1,500 − 100 = 1,400", None):
        o.click_row("Standings", "Red")
        o.click_tile("A3")
        assert ("Warp storm (until the end of turn 2): −100 points" in o.reads()) == bool(limit)
        assert not limit or (limit in o.reads() and "Reinforcements are lost" in o.reads())
        end_turn(o)


def test_a_table_with_a_gap_or_an_overlap_waits_until_it_is_mended(organiser, tmp_path):
    o = organiser.launch(club(tmp_path))
    new_table(o, "Omens")
    o.click("Add a row")
    assert rolls(o) == ["1-5", "6"]
    o.fill("Roll of the row", "4-5\n")
    assert '"A quiet turn" and "Row 2" overlap on 4-5.' in o.reads()
    assert "There is a gap: no row covers 6." in o.reads()
    o.fill("Roll of the row", "4-6")
    o.click("A quiet turn")
    assert rolls(o) == ["1-5", "6"]
    o.fill("Roll of the row", "1-3\n")
    assert rolls(o) == ["1-3", "4-6"]

    o.fill("Die", "lots\n")
    assert "This should be dice such as D6, 2D6 or D66." in o.reads()
    o.click("Discard the changes")
    o.fill("Die", "d66\n")
    assert rolls(o) == ["11-36", "41-66"]
    o.click("Remove the row")
    assert rolls(o) == ["11-66"]
    o.fill("New table", "OMENS\n")
    assert 'There is a table called "OMENS" already.' in o.reads()
    o.click("Remove the table")
    assert not o.position.rules.tables


def test_spoils_are_rolled_on_the_results_page_and_can_be_undone(organiser, tmp_path):
    start = founding(MAP)
    tables = {name: VARCAN.tables[name] for name in (WINNER, LOSER)}
    war = Document.create(
        tmp_path / "War.hexfront", start.but(rules=start.rules.but(tables=tables))
    )
    war.do(actions.DeclareAttack(RED, at("A3")))
    war.do(actions.RecordResult(1, Side.ATTACKER), [1, 1])
    o = organiser.launch(war.path)
    o.click("Red may roll for spoils")
    o.roll("Roll Winner's spoils after battle 1 for Red", [3])
    o.roll("Roll Captured supplies after battle 1 for Red", [4])
    assert "+100 points." in o.reads()
    assert "It lasts for the next battle." in o.reads()
    o.roll("Roll Loser's spoils after battle 1 for Blue", [2])
    assert o.position.tile(at("A5")).building is None
    o.click("Undo")
    assert o.position.tile(at("A5")).building == "command bastion"
    o.click("End Captured supplies for Red")
    assert "The organiser ended it in turn 1." in o.reads()
