import pytest


@pytest.fixture
def fought(at_war):
    """Iron Pact has drawn battle 1, which only its second unit of Scouts survived."""
    at_war.list_army("Iron Pact", "5 Scouts - 70\n10 Scouts - 140")
    at_war.do("result", 1, winner="draw", destroyed="Scouts#1")
    return at_war


@pytest.mark.parametrize("flags", [{}, {"owed": "lapse"}])
def test_what_is_owed_lapses_by_default(fought, flags):
    fought.do("end-turn", **flags)
    assert "played none this turn" in fought.refused("claim", empire="Iron Pact", tile="D3")


def test_what_is_carried_over_is_used_by_the_same_commands(fought):
    said = fought.do("end-turn", owed="carry").out
    assert "Iron Pact: train after battle 1 (carried over); claim or build (carried over)." in said
    fought.do("claim", empire="Iron Pact", tile="D3")
    assert fought.tile("D3")["owner"] == "Iron Pact"
    trained = fought.json("train", empire="Iron Pact", dice="6")
    assert (trained["unit"], trained["unit_title"]) == ("Scouts", "Scouts 2")
