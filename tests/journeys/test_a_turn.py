"""A whole turn on Veridian. Every figure is worked out from the map sheet and the rules."""

from tests.organiser import VERIDIAN


def test_a_turn_is_played_by_mouse_and_is_there_after_a_restart(organiser, tmp_path):
    o = organiser.launch()
    o.files += [VERIDIAN, tmp_path / "Veridian"]
    for step in ("New campaign", "Map and empires", "Import", "Choose a file…", "Create campaign"):
        o.click(step)
    assert "Turn 1 of 12" in o.reads()

    o.click("Armies")
    o.click_row("Standings", "Iron Pact")
    o.click("Add an army")
    o.type("Colonel - 90\n10 Riflemen - 120\nTank - 200")
    o.click("Save army")
    assert [[row[0], *row[2:4]] for row in o.rows("Units of 1st Army")] == [
        ["Colonel", "1", "90"],
        ["Riflemen", "10", "120"],
        ["Tank", "1", "200"],
    ]

    # Guard: 1 power station of 6, 2 manufactorums of 11. Eldar: 2 of 10, and 1 of 6.
    o.click("Map")
    o.click_row("Standings", "Iron Pact")
    o.click_tile("B4")
    for line in ("1 × 6 = 6", "2 × 10 = 20", "2 × 11 = 22", "1 × 6 = 6", "triple", "1,650", "+150"):
        assert line in o.reads()
    assert "Capture needs 5+ on 2D6\n83%" in o.reads()  # 3, and an Eldar generator's 2: 30/36.
    o.click("Declare attack")

    o.click("Enter result")
    o.click("Iron Pact won")
    o.click("Colonel")
    o.click("Tank")
    o.roll("Record result", [3, 2])
    assert "Victory for Iron Pact" in o.reads()
    assert "B4 is taken\n3 + 2 − 2 shield = 3, needed 3" in o.reads()
    assert "10 → 11" in o.reads()
    assert o.owner("B4") == "Iron Pact"

    o.roll("Train Iron Pact", [4])
    o.pick("Skill for Riflemen", "Stealth")
    o.click("Learn this")
    assert "Riflemen: veteran with Stealth" in o.reads()

    o.click("Iron Pact may expand")
    o.click_tile("D3")
    o.click("Claim D3")

    o.click_row("Standings", "Silent Dynasty")
    o.click("Planetstrike")
    o.click_tile("E2")
    assert "Stronghold" in o.reads()
    assert "Captured with no roll" in o.reads()
    o.click("Launch Planetstrike")
    o.click("Enter the result of battle 2")
    o.click("Silent Dynasty won")
    o.click("Record result")
    assert "E2 is taken, with no roll" in o.reads()

    o.click("End turn")
    assert o.find("Silent Dynasty may train", 1).isEnabled()  # The sidebar has the other one.
    o.click("End turn 1")
    before = o.document.timeline.state.snapshot()

    o.launch()
    o.click("Open Veridian")
    assert "Turn 2 of 12" in o.reads()
    assert o.document.timeline.state.snapshot() == before
    assert [o.owner(tile) for tile in ("B4", "D3", "E2")] == ["Iron Pact"] * 2 + ["Silent Dynasty"]
    o.click("Armies")
    o.click_row("Standings", "Iron Pact")
    assert o.rows("Units of 1st Army")[1] == ["Riflemen", "", "10", "120", "★ Stealth"]
    o.click("History")
    assert ["Battle 1: Iron Pact beats Ashen Veil and takes B4", "3, 2 (typed in)"] in [
        row[2:4] for row in o.rows("Log")
    ]
    o.press("Ctrl+Z")
    assert "Turn 1 of 12" in o.reads()
    assert o.window.toast.text == "Undo: Turn 1 ends"


def test_a_defender_counter_attacks_and_names_survivors_to_train(organiser, veridian):
    o = organiser.launch(veridian)
    o.click_row("Standings", "The Unbound")
    o.click_tile("D4")
    assert "1 × (D6+5)" in o.reads()
    o.roll("Declare attack", [1, 6])
    assert "1 × 6 = 6" in o.reads()
    assert "1 × 11 = 11" in o.reads()

    o.click("Enter result")
    o.click("Ashen Veil won")
    o.click("Record result")
    o.fill("Survivors of Ashen Veil", "Rangers")
    o.click("Save the survivors of Ashen Veil")
    o.roll("Train Ashen Veil", [3])
    assert "Rangers: not this time" in o.reads()

    o.click("Ashen Veil may counter-attack")
    o.click_tile("D5")
    assert "Capture needs 3+ on 2D6−D3" in o.reads()
    o.roll("Counter-attack", [3, 3, 3])
    assert "D5 is taken" in o.reads()
    assert o.owner("D5") == "Ashen Veil"


def test_an_open_battle_is_carried_over_or_voided_when_the_turn_ends(organiser, veridian):
    o = organiser.launch(veridian)
    o.click_row("Standings", "Iron Pact")
    for tile in ("A4", "B4"):
        o.click_tile(tile)
        o.click("Declare attack")
    o.click_tile("B5")
    assert "at most 2 attacks a turn" in o.reads()
    assert not o.find("Declare attack").isEnabled()

    o.click("End turn")
    o.click("Void 2")
    o.click("End turn 1")
    o.click("Battles")
    assert [row[-1] for row in o.rows("All battles")] == ["Overdue from turn 1", "Void"]


def test_the_last_turn_ends_in_victory(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("Rules")
    o.fill("Last turn", "1\n")
    o.click("End turn")
    o.click("End turn 1")
    assert "Iron Pact holds the planet" in o.reads()  # It starts with the most tiles, 10.
    assert not o.find("End turn").isEnabled()
