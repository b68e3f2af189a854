"""What the Epic pages tell a player who has not read the manual."""

import pytest

from campaign.armies import Listing
from campaign.armies.formation import Formation, FormationKind
from campaign.battle import GameSystem
from campaign.document import Document
from campaign.play.actions import ChangeSettings, DescribeFormation, ListArmy

GUARD = {
    Listing("Warlord", 700, 1): FormationKind.TITAN,
    Listing("Basilisks", 260, 6): FormationKind.ARTILLERY,
    Listing("Platoon", 100, 4): FormationKind.INFANTRY,
    Listing("Thunderbolts", 100, 2): FormationKind.FLYER,
}


@pytest.fixture
def club(organiser, veridian):
    document = Document(veridian)
    document.do(ChangeSettings(document.position.settings.but(system=GameSystem.EPIC)))
    document.do(ListArmy(1, tuple(GUARD)))
    document.do(ListArmy(2, (Listing("Zoats", 150, 2),)))
    for unit, kind in zip(document.position.armies[1].units, GUARD.values(), strict=True):
        document.do(DescribeFormation(unit.id, Formation(kind), unit.points, unit.models))
    o = organiser.launch(veridian)
    o.click_row("Standings", "Iron Pact")
    o.click_tile("B4")
    o.click("Declare attack")
    o.click("Play")
    return o


@pytest.mark.parametrize(
    ("system", "page"), [("Epic 40,000", "Set up"), ("Space Marine", "Play ›")]
)
def test_units_with_no_type_are_named(club, system, page):
    o = club
    o.pick("Game system of this battle", system)
    o.click(page)
    assert "Ashen Veil: Zoats as infantry." in o.reads()
    o.click("Describe the units of Ashen Veil")
    assert o.window.view.current == "Armies"


def test_each_page_points_to_what_comes_next(club):
    o = club
    o.click("Set up")
    o.click("Use evac")
    o.click("Start turn 1")
    o.fill("Blast markers, Basilisks of the attacker", "2\n")
    assert "shed the blast markers of Basilisks" in o.reads()
    o.roll("Shed blast markers, Basilisks of the attacker", [1])
    assert "Still to do" not in o.reads()
    o.click("Tools")
    assert o.find("Firers").currentText() == "Basilisks · Iron Pact"
    o.click("Air and drops")
    o.click("Evac")
    assert o.find("Troops").currentText() == "Platoon (4)"
    o.click("Not hit: lift them off")
    o.click("Play")
    o.click("Next turn")
    assert o.find("Place, Thunderbolts of the attacker").currentText() == "Rearming"
    assert "Orders, Platoon of the attacker" not in {w.accessibleName() for w in o.visible()}
    o.pick("Place, Warlord of the attacker", "Destroyed")
    o.click("Lose morale, Warlord of the attacker")
    assert "lost 14 army morale, making 10" in o.reads()  # From 14 + 6 + 2 + 2.
    assert "Lose morale, Warlord of the attacker" not in {w.accessibleName() for w in o.visible()}
    o.click("Go to Evac, Platoon of the attacker")
    assert o.find("Platoon is ready").isEnabled()


def test_the_reference_opens_with_no_campaign(organiser):
    o = organiser.launch()
    next(a for a in o.window.menu.actions() if a.text() == "Epic rules reference").trigger()
    o.settle()
    o.find("Search the rules").setText("daemonic aura")
    assert "leadership test" in o.reads()
    o.find("Search the rules").setText("smoke zzyzx")
    assert "No rule has all of those words" in o.reads()


def test_a_one_off_names_its_missions_as_the_system_does(organiser):
    o = organiser.launch()
    o.window.one_off()
    o.settle()
    o.pick("Game system", "Epic 40,000")
    assert o.find("Mission").currentText() == "Ground attack"
