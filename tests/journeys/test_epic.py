"""A campaign battle in Epic 40,000, from the attack to the capture."""

import pytest

from campaign.armies import Listing
from campaign.armies.formation import Formation, FormationKind
from campaign.battle import GameSystem
from campaign.document import Document
from campaign.play.actions import ChangeSettings, DescribeFormation, ListArmy


@pytest.fixture
def club(organiser, veridian):
    document = Document(veridian)
    document.do(ChangeSettings(document.position.settings.but(system=GameSystem.EPIC)))
    document.do(ListArmy(1, (Listing("Basilisks", 260, 6), Listing("Sentinels", 100, 4))))
    document.do(ListArmy(2, (Listing("Guardians", 151, 8), Listing("Falcons", 200, 5))))
    basilisks, sentinels = document.position.armies[1].units
    for unit, kind, abilities in (
        (basilisks, FormationKind.ARTILLERY, ("smoke", "commander")),
        (sentinels, FormationKind.INFANTRY, ("recon", "observer-4", "engineers")),
    ):
        document.do(
            DescribeFormation(unit.id, Formation(kind), unit.points, unit.models, abilities)
        )
    o = organiser.launch(veridian)
    o.click_row("Standings", "Iron Pact")
    o.click_tile("B4")
    o.click("Declare attack")
    o.click("Play")
    return o


def test_a_battle_is_fought_through_to_the_capture(club, veridian):
    o = club
    o.click("Set up")
    o.fill("New detachment of the defender", "Rangers")
    o.fill("Points of the defender's new detachment", "50")
    o.click("Add a detachment of the defender")
    assert "Army morale 10" in o.reads()  # 260 + 30 makes 6, and 100 + 8 + 65 + 20 makes 4.
    assert "Army morale 9" in o.reads()  # 4 + 4 + 1.
    o.click("Start turn 1")
    o.roll("Roll off for initiative", [3, 3])
    assert "Ashen Veil has the initiative." in o.reads()  # Its power gives it +1.
    o.fill("Blast markers, Basilisks of the attacker", "5\n")

    o.click("Tools")
    o.fill("Firepower", "27")
    o.fill("Printed range, cm", "30")
    o.fill("Distance, cm", "25")
    assert "22 FP\n" in o.reads()
    o.fill("Distance, cm", "61")
    assert "out of range at 61 cm" in o.reads()
    o.fill("Distance, cm", "50")
    o.pick("Who sees the target", "Nobody")
    assert "5 FP\nMap fire\n3 blast markers" in o.reads()
    o.pick("Who sees the target", "A forward observer")
    o.pick("Observer", "Sentinels")
    o.pick("Target", "Guardians")
    o.click("Fire, and place blast markers")
    assert "Basilisks: indirect fire at 11 FP" in o.reads()
    assert o.find("Firepower").value() == 27

    o.click("Observers")
    o.pick("Observer", "Sentinels · Iron Pact")
    assert "he either spots for one detachment or makes one call" in o.reads()
    assert not o.find("Make the call").isEnabled()

    o.launch(veridian)
    o.click("Play battle 1")
    assert o.find("Blast markers, Guardians of the defender").value() == 3
    o.roll("Shed blast markers, Guardians of the defender", [3])
    assert o.find("Blast markers, Guardians of the defender").value() == 1
    o.click("Next turn")

    o.click("Tools")
    o.click("Observers")
    o.pick("Observer", "Sentinels · Iron Pact")
    o.pick("His action", "Call a 3D6 barrage")
    o.pick("Target", "Guardians")
    o.roll("Make the call", [4])
    o.roll("Roll its firepower", [6, 5, 5])
    assert "Guardians took 2 blast markers, making 3." in o.reads()

    o.click("Play")
    o.fill("Lost, Guardians of the defender", "8\n")
    o.fill("Lost, Falcons of the defender", "2\n")
    o.fill("Lost, Sentinels of the attacker", "4\n")
    o.click("Take back")
    o.fill("Morale change of the defender", "9")
    o.click("Lose morale, for the defender")
    o.click("See the result")
    assert "The army morale of Ashen Veil fell to 0." in o.reads()
    o.roll("Record result", [6, 1])
    assert "B4 is taken" in o.reads()
    assert o.owner("B4") == "Iron Pact"
    report = o.position.battles[1].report
    assert [unit.name for unit in report.defender.fallen] == ["Guardians"]
    assert list(report.defender.casualties.values()) == [2]
    assert (report.scores, report.attacker.fallen) == ((10, 0), ())


def test_the_other_tools_act_on_the_detachments(club):
    o = club
    o.click("Set up")
    o.click("Start turn 1")
    o.pick("Orders, Sentinels of the attacker", "Special")
    o.pick("Orders, Falcons of the defender", "Overwatch")
    o.click("Tools")
    o.click("Smoke")
    o.fill("Rounds", "2")
    assert "Smoke rounds are fired on Special orders" in o.reads()
    o.click("Give it Special orders")
    o.click("Fire smoke")
    o.roll("Roll for the clouds", [3, 4])
    assert "1 cloud on the table" in o.reads()

    o.click("Digging in")
    o.fill("Firepower", "10")
    o.click("Hold its fire")
    o.click("Shoot the chargers")
    assert "Falcons shot the chargers at 10 FP" in o.reads()

    o.click("Abilities")
    o.pick("Task", "Lay mines")
    o.click("Do the work")
    assert "Engineer points left this turn: 2" in o.reads()
    o.pick("Units of", "Sentinels")
    o.fill("How far away, cm", "31")
    assert not o.find("Take them over").isEnabled()
    o.fill("How far away, cm", "30")
    o.click("Take them over")
    assert "Basilisks took over 1 unit of Sentinels" in o.reads()

    o.click("Finish")
    o.pick("Decided by", "The players: Ashen Veil won")
    assert "The players entered the result." in o.reads()
