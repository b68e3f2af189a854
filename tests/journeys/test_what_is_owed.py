"""Chasing what an evening leaves owed, and carrying it into the next turn."""

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from campaign.battle import Side
from campaign.document import Document
from campaign.planet import Hex
from campaign.play.actions import DeclareAttack, EditEmpire, RecordResult

IRON_PACT, ASHEN_VEIL = 1, 2


@pytest.fixture
def defended(veridian):
    """Ashen Veil has held B4 against Iron Pact. Both have a bastion, and neither has a list."""
    document = Document(veridian)
    document.do(EditEmpire(document.position.empire(ASHEN_VEIL).but(player="Gold Two")))
    document.do(DeclareAttack(IRON_PACT, Hex.parse("B4")))
    document.do(RecordResult(1, Side.DEFENDER))
    return veridian


def test_what_is_owed_is_copied_carried_over_and_used_after_a_restart(organiser, defended):
    o = organiser.launch(defended)
    assert "Gold Two (Ashen Veil)" in o.reads()
    o.click("Copy what is owed")
    assert QApplication.clipboard().text().splitlines() == [
        "STILL OWED IN TURN 1",
        "• Iron Pact: train after battle 1; claim or build.",
        "• Gold Two (Ashen Veil): counter-attack after battle 1; train after battle 1; "
        "claim or build.",
    ]
    o.click("End turn")
    o.click("Carry it to turn 2")
    o.click("End turn 1")

    o.launch(defended)
    assert "battle 1, carried over" in o.reads()
    assert not any(area.horizontalScrollBar().maximum() for area in o.visible(QScrollArea))
    o.click("Ashen Veil may counter-attack")
    o.click_tile("B3")
    o.roll("Counter-attack", [6, 6])
    assert o.owner("B3") == "Ashen Veil"
    o.click("Map")
    o.click("Ashen Veil may train")
    o.fill("Survivors of Ashen Veil", "Rangers")
    o.click("Save the survivors of Ashen Veil")
    o.roll("Train Ashen Veil", [3])
    assert "Rangers: not this time" in o.reads()

    o.click("End turn")
    o.click("Iron Pact may expand", 1)
    o.click_tile("D3")
    o.click("Claim D3")
    assert o.owner("D3") == "Iron Pact"
    o.click("End turn")
    o.click("End turn 2")
    assert "STILL OWED" not in o.reads()


def test_the_results_page_shows_every_button_with_no_army_lists(organiser, defended):
    o = organiser.launch(defended)
    o.click("Iron Pact may train")
    for empire in ("Iron Pact", "Ashen Veil"):
        for name in (f"{empire} may expand", f"Save the survivors of {empire}"):
            button = o.find(name)
            assert button.visibleRegion().boundingRect() == button.rect()
