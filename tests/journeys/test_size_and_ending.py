"""Choosing how large and how long a campaign is, and ending one early."""


def test_a_new_campaign_asks_its_game_size_and_its_turns(organiser, tmp_path):
    o = organiser.launch()
    o.press("Ctrl+N")
    o.fill("Points a side", "1000")
    o.fill("Turns", "6")
    o.fill("List of players", "Red\nBlue")
    o.click("Add these players")
    o.files.append(tmp_path / "Short.hexfront")
    o.click("Create campaign")
    assert (o.position.settings.base_points, o.position.settings.last_turn) == (1000, 6)


def test_a_campaign_is_ended_early(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("People")
    o.click("End the campaign now…")
    assert "Iron Pact wins, with 10 tiles" in o.reads()
    o.click("Keep playing")
    assert not o.position.header.victors
    o.click("End the campaign now…")
    o.click("End the campaign")
    assert "Iron Pact holds the planet" in o.reads()


def test_a_late_joiner_gets_buildings_unless_the_organiser_says_not(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("People")
    o.click("Add a player")
    o.type("Hive Fleet\n")
    o.click("Give them the buildings that the founders started with")
    assert "They get" not in o.reads()
    o.click("Give them the buildings that the founders started with")
    assert "They get" in o.reads()
    o.click("Join the campaign")
    assert o.position.planet.count(7, "power station") >= 1
