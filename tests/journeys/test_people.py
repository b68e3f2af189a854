"""People who come and go on Veridian, and turns that end untidily. Figures are the map sheet's."""

from datetime import date, timedelta

import pytest

from campaign.document import Document
from campaign.planet import Hex, Planet
from campaign.play import actions
from campaign.rules import late_joiners
from ui.cli.status import standings
from ui.views import people


def empire(position, name):
    return next(each for each in position.empires.values() if each.name == name)


def line(o, name):
    """An empire's row in the full standings, by heading."""
    model = o.find("Full standings").model()
    cells = next(row for row in o.rows("Full standings") if row[0] == name)
    return {column.title: cell for column, cell in zip(model.columns, cells, strict=True)}


def with_attacks(file, *attacks):
    document = Document(file)
    for name, tile in attacks:
        attacker = empire(document.position, name).id
        document.do(actions.DeclareAttack(attacker, Hex.parse(tile)))
    return file


def test_an_empire_is_renamed_handed_on_and_put_in_a_team(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("People")
    o.fill("Empire", "Ashen Veil\n")
    assert "Two empires are called Ashen Veil" in o.window.toast.text
    o.fill("Player", "Sam\n")
    o.fill("Team", "North\n")
    o.fill("Race", "Drukhari\n")
    o.fill("Empire", "<b>Pact")
    o.click("Colour 9")
    pact = empire(o.position, "<b>Pact")
    assert (pact.player, pact.race, pact.colour) == ("Sam", "Dark Eldar", "#5b8cff")

    o.click_row("Full standings", "Ashen Veil")
    o.fill("Team", "north\n")
    assert line(o, "Ashen Veil")["Team"] == "North"
    joint = 10 + int(line(o, "Ashen Veil")["Tiles"])
    assert f"North\n{joint} tiles" in o.reads()
    said = f"North is 1st as a team, with {joint} tiles (<b>Pact and Ashen Veil)."
    assert said in standings(o.position)
    o.click("Map")
    assert f"North\n{joint}" in o.reads()


def test_a_player_goes_away_is_missed_and_withdraws(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("People")
    o.click("Mark away")
    o.click("End turn")
    assert "has been away" not in o.reads()
    o.click("End turn")
    assert "Iron Pact has been away since turn 1." in o.reads()
    o.click("See who is away")
    o.fill("Stand-in", "Kim\n")
    assert line(o, "Iron Pact")["Player"].endswith("Away: Kim stands in")
    o.click("Come back")
    assert not empire(o.position, "Iron Pact").away_since

    before = int(line(o, "Ashen Veil")["Tiles"])
    o.pick("Heir", "Tiles to Ashen Veil")
    o.click("Withdraw")
    assert line(o, "Ashen Veil")["Tiles"] == str(before + 10)
    assert o.rows("Full standings")[-1][1].endswith("Withdrawn")


def test_a_newcomer_joins_on_the_tiles_that_are_clicked(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("People")
    o.click("Add a player")
    o.click("Join the campaign")
    assert "An empire's name" in o.reads()
    o.type("Hive Fleet\n")
    o.fill("Race", "Tyranids\n")
    o.click("Clear the tiles")
    for tile in ("D3", "B4", "A4", "A4", "F4"):  # F4 is water.
        o.click_tile(tile)
    assert "2 tiles: " in o.reads()
    assert "1 from Ashen Veil" in o.reads()
    assert o.owner("B4") == "Ashen Veil"
    o.click("Join the campaign")
    assert [o.owner(tile) for tile in ("D3", "B4", "A4")] == ["Hive Fleet"] * 2 + ["Ashen Veil"]
    assert empire(o.position, "Hive Fleet").race == "Tyranids"


@pytest.mark.parametrize("size", [1, 4, 7])
def test_a_suggested_spot_is_in_one_piece_and_cuts_nobody_in_two(veridian, size):
    document = Document(veridian)
    planet = document.position.planet

    def pieces(owner):
        regions = (planet.region(at, lambda tile: tile.owner) for at in planet.territory(owner))
        return len(set(map(frozenset, regions)))

    before = {owner: pieces(owner) for owner in document.position.empires}
    spot = late_joiners.suggested_spot(document.position, size)
    document.do(actions.Join(document.position.empires[1].but(name="Late"), spot))
    assert len(spot) == size
    assert pieces(empire(document.position, "Late").id) == 1
    assert all(pieces(owner) <= number for owner, number in before.items())


def test_a_long_thin_empire_gives_up_an_end_though_its_middle_is_cheaper(veridian):
    position = Document(veridian).position
    bare = position.planet[Hex.parse("D3")].but(owner=1)
    strip = [bare.but(hex=Hex.parse(f"A{row}")) for row in range(1, 10)]
    ends = [tile.but(building="manufactorum") for tile in (strip[0], strip[-1])]
    position.planet = Planet([*strip[1:-1], *ends])
    assert list(map(str, late_joiners.suggested_spot(position, 2))) in (["A1", "A2"], ["A8", "A9"])


def test_open_battles_are_settled_in_each_of_the_four_ways(organiser, veridian):
    attacks = [("Iron Pact", "B4"), ("Iron Pact", "A4"), ("Ashen Veil", "B3"), ("Ashen Veil", "A3")]
    o = organiser.launch(with_attacks(veridian, *attacks))
    tomorrow = date.today() + timedelta(1)
    o.pick("Deadline", people.day(tomorrow))
    assert "1 day left" in o.reads()

    o.click("End turn")
    assert "YET TO FIGHT" in o.reads()
    o.click("Forfeit 1")
    o.pick("Who forfeits battle 1", "Ashen Veil forfeits")
    o.roll("Award 1", [3, 2])  # Less an Eldar generator's 2, that is the 3 needed.
    assert o.owner("B4") == "Iron Pact"
    o.click("Dice-off 3")
    o.roll("Roll off battle 3", [4, 4])
    assert "A tie: roll again." in o.reads()
    o.roll("Roll off battle 3", [1, 6])
    o.click("Award 3")
    o.click("Void 4")
    o.click("End turn 1")
    assert "1 day left" not in o.reads()

    o.click("People")
    pact = line(o, "Iron Pact")
    assert [pact[each] for each in ("Played", "Forfeits", "Dice-offs", "Overdue", "Void")] == [
        *("0", "1 won, 0 lost", "1 won, 0 lost", "1", "1")
    ]
    o.click("Map")
    o.click_tile("A4")
    o.click("Forfeit 2")
    o.pick("Who forfeits battle 2", "Iron Pact forfeits")
    o.click("Award 2")
    o.click("Battles")
    o.click_row("All battles", "3")
    assert "Victory for Iron Pact, by dice-off" in o.reads()
    assert "TRAINING" not in o.reads()
    assert o.find("Correct this result").isEnabled()


def test_an_ally_shares_the_limit_loses_units_and_trains(organiser, veridian):
    o = organiser.launch(with_attacks(veridian, ("Iron Pact", "B4")))
    o.click("Armies")
    o.click_row("Standings", "Silent Dynasty")
    o.click("Add an army")
    o.type("Lord - 100\nWarriors - 200")
    o.click("Save army")
    o.click("Map")
    o.click("Play battle 1")
    o.click("Forces")
    o.pick("Add an ally to the defender", "The Unbound")
    o.click("Stand The Unbound down")
    o.pick("Add an ally to the attacker", "Silent Dynasty")
    assert "300 of 1,650 points, shared" in o.reads()

    o.click("Quick result")
    o.click("Ashen Veil won")
    o.click("Lord")
    o.click("Record result")
    assert "Iron Pact and Silent Dynasty" in o.reads()
    assert "The Unbound" not in o.reads()
    o.roll("Train Silent Dynasty", [6])
    assert "Warriors: veteran" in o.reads()


def test_a_team_wins_and_the_club_plays_on(organiser, veridian):
    document = Document(veridian)
    position = document.position
    for name in ("Ashen Veil", "The Unbound"):
        document.do(actions.EditEmpire(empire(position, name).but(team="South")))
    while position.turn < 12:
        document.do(actions.EndTurn())
    o = organiser.launch(veridian)
    o.click("End turn")
    o.click("End turn 12")
    assert "South holds the planet" in o.reads()
    o.click("Explore the map")
    o.click("The final screen")

    o.launch(veridian)
    o.fill("More turns", "2")
    o.click("Play on")
    assert "Turn 13 of 14" in o.reads()
    o.press("Ctrl+Z")
    assert "South holds the planet" in o.reads()


def test_a_turn_does_not_end_over_a_forfeit_that_was_chosen_but_not_awarded(organiser):
    o = organiser.launch(demo=True)
    o.click("End turn")
    o.click("Forfeit 8")
    o.pick("Who forfeits battle 8", "The Unbound forfeits")
    o.click("End turn 4")
    assert "has not been awarded" in o.window.toast.text
    assert o.position.turn == 4

    o.click("Not yet")
    o.click("End turn")
    o.click("Award 8")
    o.click("End turn 4")
    assert (o.position.turn, o.owner("C6")) == (5, "Iron Pact")
