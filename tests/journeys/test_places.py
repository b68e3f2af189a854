from campaign.battle import Side
from campaign.document import Document
from campaign.planet import Terrain
from campaign.rules.effects import Effect, EffectKind
from tests.positions import at, founding

MAP = "A1 red; A2 red; A3 blue; A4 blue; A5 blue bastion"


def make_shrine(o):
    o.click("Rules")
    o.click("Places")
    o.fill("New place", "Relic shrine\n")
    o.click("Icon: shrine")
    o.click("Counts as command bastion")
    o.pick("Add an effect", "Points")
    o.fill("Amount of effect 1", "75\n")
    o.pick("Reach of effect 1", "On or next to its tile")


def club(tmp_path):
    return Document.create(tmp_path / "Club.hexfront", founding(MAP)).path


def paint(o, kind, tile):
    o.click("Editor")
    o.click(kind)
    o.click_tile(tile)


def test_a_relic_shrine_is_made_placed_and_counted_in_the_next_briefing(organiser, tmp_path):
    o = organiser.launch(club(tmp_path))
    make_shrine(o)
    assert "Counts as a command bastion. +75 points in battles on or next to its tile." in o.reads()
    paint(o, "Relic shrine", "A2")
    o.click("Map")
    o.click_row("Standings", "Red")
    o.click_tile("A3")
    assert "Relic shrine at A2: +75 points\nPoints limit: 1,500 + 75 = 1,575" in o.reads()
    o.click("Declare attack")
    (battle,) = o.position.open_battles()
    assert [battle.briefing.points(side) for side in Side] == [1575, 1500]
    o.click("Enter result")
    o.click("Red won")
    o.roll("Record result", [6, 6])
    assert "Red\nTo train, type or paste the units that survived" in o.reads()


def test_removing_a_kind_that_is_on_the_map_asks_what_becomes_of_it(organiser, tmp_path):
    o = organiser.launch(club(tmp_path))
    o.click("Rules")
    o.click("Places")
    o.click("Command bastion")
    o.click("Remove Command bastion")
    assert "There is a command bastion on A5." in o.reads()
    o.answer("Cancel")
    assert "command bastion" in o.position.rules.places
    o.click("Remove Command bastion")
    o.pick("What becomes of each command bastion", "Make it a manufactorum")
    o.answer("Change the rules")
    assert o.position.tile(at("A5")).building == "manufactorum"
    assert "command bastion" not in o.position.rules.places["hive city"].counts_as
    o.click("Undo")
    assert o.position.tile(at("A5")).building == "command bastion"

    o.fill("Name of the place", "Keep\n")
    assert o.position.tile(at("A5")).building == "Keep"
    o.click("Standard rules")
    o.answer("Change the rules")
    assert o.position.tile(at("A5")).building is None


def test_mistakes_are_refused_and_typing_is_never_lost(organiser, tmp_path):
    o = organiser.launch(club(tmp_path))
    o.click("Rules")
    o.click("Places")
    o.click("Counts as hive city")
    assert "A place cannot count as itself" in o.reads()
    assert not o.find("Counts as hive city").isChecked()
    o.fill("New place", "SPACEPORT\n")
    assert 'There is a kind of place called "SPACEPORT" already.' in o.reads()

    o.click("Forest")
    o.pick("Add an effect", "Training")
    o.pick("Add an effect", "Reserve rolls")
    o.fill("Amount of effect 2", "-1")
    o.click("Remove effect 1")
    assert o.position.rules.terrain[Terrain.FOREST].effects == (Effect(EffectKind.RESERVES, "-1"),)
