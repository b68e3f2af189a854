from campaign.battle import Side
from tests.journeys.test_people import with_attacks


def test_a_battle_is_played_to_our_own_mission(organiser, veridian):
    o = organiser.launch(with_attacks(veridian, ("Iron Pact", "B4")))
    o.click("Play battle 1")
    o.click("Our own mission")
    assert "Play any mission that you both agree on" in o.reads()
    assert "Reserves. Turn" not in o.reads()
    o.click("Quick result ›")
    o.click("Ashen Veil won")
    o.click("Record result")
    assert o.position.battles[1].winner is Side.DEFENDER
