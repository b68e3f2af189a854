"""Saying which engine of three was lost settles an upgrade that only one of them carries."""

import pytest

from campaign.armies import Listing
from campaign.battle import GameSystem
from campaign.document import Document
from campaign.planet import Hex
from campaign.play import actions


@pytest.fixture
def o(organiser, veridian):
    document = Document(veridian)
    document.do(actions.ChangeSettings(document.position.settings.but(system=GameSystem.EPIC)))
    document.do(actions.ListArmy(1, (Listing("Shadowswords", 600, 3),)))
    document.do(actions.AwardHonour(1, "Turbo Weapon"))
    document.do(actions.DeclareAttack(1, Hex.parse("B4")))
    o = organiser.launch(veridian)
    o.click("Play battle 1")
    return o


def test_a_quick_result_loses_the_upgrade_with_its_engine(o):
    o.click("Quick result")
    o.click("A draw")
    o.pick("Engine with Turbo Weapon, Shadowswords ★", "Engine 2")
    o.click("Engine 2 lost, Shadowswords ★")
    assert o.find("Engines lost by Shadowswords ★").value() == 1
    o.click("Record result")
    assert "lost engine 2 of 3\nTurbo Weapon\n✕ lost" in o.reads()
    assert o.position.unit(1).honours == ()


def test_a_guided_game_keeps_the_upgrade_when_another_engine_is_lost(o):
    o.click("Play")
    o.click("Engine 3 lost, Shadowswords of the attacker")
    assert o.find("Lost, Shadowswords of the attacker").value() == 1
    o.click("Finish")
    o.click("Record result")
    assert "lost engine 3 of 3\nTurbo Weapon\n✓ kept" in o.reads()
    assert "kept for now" not in o.reads()
