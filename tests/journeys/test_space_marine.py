"""A Space Marine battle from the attack to the capture, with figures worked from the rules."""

import pytest

from campaign.armies import Listing
from campaign.armies.formation import BreakRule, Formation, FormationKind
from campaign.document import Document
from campaign.play.actions import DescribeFormation, ListArmy

GUARD = {
    Listing("Company HQ", 250, 3): Formation(breaking=BreakRule.COMMAND),
    Listing("Platoon", 200, 10): Formation(),
    Listing("Rhinos", 50, 3): Formation(FormationKind.VEHICLE),
    Listing("Baneblades", 500, 3): Formation(FormationKind.SUPER_HEAVY, 3),
}
ELDAR = {
    Listing("Guardians", 150, 6): Formation(),
    Listing("Tempest", 250, 1): Formation(FormationKind.SUPER_HEAVY, 3),
    Listing("Phantom", 700, 1): Formation(FormationKind.TITAN, 6),
}


def attack(organiser, file):
    o = organiser.launch(file)
    o.click_row("Standings", "Iron Pact")
    o.click_tile("B4")
    o.click("Declare attack")
    o.click("Play")
    o.pick("Game system of this battle", "Space Marine")
    return o


@pytest.fixture
def armies(veridian):
    document = Document(veridian)
    for empire, formations in ((1, GUARD), (2, ELDAR)):
        document.do(ListArmy(empire, tuple(formations)))
        (army,) = document.position.armies_of(empire)
        for unit, formation in zip(army.units, formations.values(), strict=True):
            document.do(DescribeFormation(unit.id, formation, unit.points, unit.models))
    return veridian


def test_a_campaign_battle_through_to_capture(organiser, armies):
    o = attack(organiser, armies)
    assert "Each is worth 5 VP while held." in o.reads()
    o.click("Play ›")
    o.roll("Roll off for deployment", [3, 3])
    assert "Ashen Veil chooses zones." in o.reads()  # With +1 for power.
    o.click("Next phase")
    o.pick("Orders of Platoon of the attacker", "Advance")
    o.roll("Roll off for initiative", [6, 2])
    o.click("Go on to Advance fire")
    o.fill("Losses of Guardians of the defender", "3\n")
    o.fill("Losses of Company HQ of the attacker", "2\n")
    assert "Holds until a stand is lost" in o.reads()
    o.click("Has lost an infantry stand: Company HQ of the attacker")
    assert "1½ VP" in o.reads()

    o.click("Tanks")
    o.click("Target Tempest")
    o.fill("Damage modifier against titans", "1")
    assert "67%" in o.reads()  # 4 or more, on a D6+1.
    o.roll("Roll for damage", [1])
    assert "Tempest: cannot move" in o.reads()
    assert o.find("Damage modifier against titans").value() == 1
    o.click("Roll for damage")
    assert "Tempest: destroyed" in o.reads()

    o.click("Titans")
    o.click("Row 1, column 3")
    o.roll("Find the location", [5, 1])
    assert "roll the aim dice once more" in o.reads()
    o.roll("Find the location", [6, 2])
    assert "Head hit on Phantom" in o.reads()
    o.click("Take back")
    assert "Head ×1" not in o.reads()

    o.click("Objectives")
    o.click("Objective B")
    o.fill("Baneblades of the attacker near", "3\n")
    o.fill("Phantom of the defender near", "1\n")
    assert "Objective B: nobody holds it" in o.reads()
    o.click("The attacker is closer")
    assert "Objective B: held by Iron Pact" in o.reads()  # 9 is 1.5 times 6.

    o.launch(armies)
    o.click("Play battle 1")
    o.click("End the game")
    o.click("See the result")
    assert "Iron Pact led on victory points, 10 to 1½." in o.reads()  # 2 + 3 + 5.
    o.roll("Record result", [6, 1])
    assert o.owner("B4") == "Iron Pact"
    assert [unit.name for unit in o.position.battles[1].report.defender.fallen] == ["Tempest"]


def test_the_tools_need_no_lists(organiser, veridian):
    o = attack(organiser, veridian)
    o.click("Play ›")
    o.pick("Kind of formation", "Squats")
    o.fill("Models", "7")
    o.fill("Cost", "301")
    assert "Breaks after losing 5, for 4 VP" in o.reads()
    o.click("Score for the defender")
    assert "Broke an unlisted formation: 4 VP" in o.reads()

    o.click("Checks")
    o.fill("Pinned in melee", "3")
    assert "The unit is held" in o.reads()
    o.pick("Who calls the fire", "Called by a unit on Fall Back")
    assert "No indirect fire" in o.reads()

    o.click("Tanks")
    o.click("Target Any mega tank")
    o.click("It used a template")
    o.roll("Roll for damage", [6])
    o.roll("Roll for the explosion", [4, 5])
    assert "explodes over 9 cm" in o.reads()

    o.click("Titans")
    o.click("Edit or copy it")
    o.fill("Name of the template", "Gargant")
    o.fill("Location", "Boiler")
    o.click("Row 5, column 3")
    o.click("Keep the template")
    o.pick("Kind of attack", "Any other attacker in melee")
    o.click("Row 5, column 3")
    o.click("Find the location")
    assert "Boiler hit on the titan" in o.reads()
    kept = Document(veridian).position.rules.battles.space_marine.templates
    assert [each.name for each in kept] == ["Generic walker", "Gargant"]
