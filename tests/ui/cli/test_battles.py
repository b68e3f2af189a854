import pytest

from campaign.document import Document
from campaign.planet import Hex
from campaign.play import actions

PACT, VEIL = "Iron Pact", "Ashen Veil"
KEYS = ("power", "manufactorum", "points", "first_turn", "deployment", "reserves")


def force(*values):
    return dict(zip(KEYS, values, strict=True))


def test_targets_have_a_row_for_each_kind_of_attack(club):
    rows = club.json("targets", attacker="iron pact")
    found = {(r["tile"], r["planetstrike"]): (r["mission"], r["capture_chance"]) for r in rows}
    assert found["B4", False] == ("engagement", 0.8333)  # 5+ on 2D6 is 30/36.
    assert found["B4", True] == ("stronghold", 1)
    assert found["D4", True] == ("planetfall", 1)
    assert found["E4", False] == ("hive-assault", 1)
    assert found["G3", False] == ("engagement", 0.0833)  # Long range and -4: 11+ is 3/36.
    assert not {("C5", True), ("H5", False), ("C4", False), ("C3", False)} & set(found)
    assert next(row["defender"] for row in rows if row["tile"] == "E4") is None


def test_targets_says_why_there_are_none(at_war):
    at_war.do("attack", attacker=PACT, tile="D4")
    assert at_war.json("targets", attacker=PACT) == []
    assert "at most 2 attacks" in at_war.do("targets", attacker=PACT).out


def test_an_attack_gives_its_bonuses(club):
    assert club.json("attack", attacker=PACT, tile="b4") == {
        "battle": 1,
        "mission": "engagement",
        "attacker": force(6, 22, 1650, 0, 0, 0),
        "defender": force(20, 6, 1500, 1, 1, 1),
    }


def test_a_briefing_shows_its_arithmetic(club):
    out = club.do("attack", attacker=PACT, tile="H4").out
    assert "Manufactorums 2 × 11 = 22 against 1 × 9 = 9: double, +100 points" in out
    assert "Power 1 × 7 = 7 against 1 × 6 = 6: higher, +1 for first turn" in out
    assert "7+ on 2D6 (58%)" in out


def test_a_dry_run_leaves_null_what_needs_dice(club):
    before = club.file.read_bytes()
    assert club.json("attack", attacker=PACT, tile="C6", dry_run=True) == {
        "battle": None,
        "mission": "engagement",
        "attacker": force(6, 22, None, None, None, None),
        "defender": force(*[None] * 6),
    }
    strike = club.json("attack", attacker=PACT, tile="C6", planetstrike=True, dry_run=True)
    assert strike["attacker"] == force(6, 22, 1500, 0, 0, 0)
    assert club.file.read_bytes() == before


def test_a_dry_run_with_dice_is_the_real_briefing(club):
    dry = club.json("attack", attacker=PACT, tile="C6", dice="6,2", dry_run=True)
    assert dry["attacker"] == force(6, 22, 1650, 0, 0, 0)
    assert dry["defender"] == force(11, 7, 1500, 1, 0, 0)
    assert club.json("attack", attacker=PACT, tile="C6", dice="6,2") == {**dry, "battle": 1}


@pytest.mark.parametrize(
    ("dice", "cause"),
    [("6", "Too few"), ("1,2,3", "Too many"), ("7,1", "has no 7"), ("x", "not a face")],
)
def test_wrong_dice_are_refused_on_a_dry_run_too(club, dice, cause):
    attack = {"attacker": PACT, "tile": "C6", "dice": dice}
    assert cause in club.refused("attack", **attack)
    assert cause in club.refused("attack", dry_run=True, **attack)


def test_refusals_name_the_rule_or_the_near_miss(club):
    assert "Did you mean Iron Pact?" in club.refused("attack", attacker="iron pakt", tile="B4")
    assert "water" in club.refused("attack", attacker=PACT, tile="F4")
    assert "no tile Z9" in club.refused("attack", attacker=PACT, tile="Z9")
    assert "no battle 7" in club.refused("result", 7, winner="draw")


@pytest.mark.parametrize(("dice", "owner"), [("2,3", PACT), ("2,2", VEIL)])
def test_a_win_rolls_for_the_tile_once(at_war, dice, owner):
    result = at_war.json("result", 1, winner="Attacker", dice=dice)
    assert (result["battle"], result["winner"]) == (1, "attacker")
    assert result["captured"] is (owner == PACT)
    assert at_war.tile("B4")["owner"] == owner
    assert "already has its result" in at_war.refused("result", 1, winner="draw")


def test_a_winning_defender_counter_attacks(at_war):
    assert "may counter-attack" in at_war.do("result", 1, winner="defender").out
    assert at_war.json("counterattack", 1, tile="B3", dice="1,2")["captured"] is True
    assert at_war.tile("B3")["owner"] == VEIL


def test_a_reassigned_tile_needs_an_answer(at_war):
    document = Document(at_war.file)
    document.do(actions.EditTiles((document.position.tile(Hex.parse("B4")).but(owner=None),)))
    assert "--if-reassigned" in at_war.refused("result", 1, winner="attacker")
    assert not at_war.json("result", 1, winner="attacker", if_reassigned="leave")["captured"]
    at_war.do("undo")
    assert at_war.json("result", 1, winner="attacker", if_reassigned="take", dice="6,6")["captured"]


def destroyed(club):
    """The places in each side's list of the units that battle 1 destroyed."""
    report = Document(club.file).position.battle(1).report
    return tuple(
        [place for place, unit in enumerate(side.fielded, 1) if unit.id in side.destroyed]
        for side in (report.attacker, report.defender)
    )


@pytest.fixture
def armed(at_war):
    at_war.list_army(PACT, "Scouts 70\nScouts 80\nTank 150")
    at_war.list_army(VEIL, "Rangers 60\nScouts 90")
    return at_war


@pytest.mark.parametrize(
    ("typed", "expected", "noticed"),
    [
        (["tank", "Rangers"], ([3], [1]), False),
        (["Scouts"], ([1], []), True),
        (["Scouts#2"], ([2], []), False),
        (["Scouts#3"], ([], [2]), False),
        (["Scouts", "Scouts#1"], ([1, 2], []), True),
        (["Scouts"] * 3, ([1, 2], [2]), False),
        (["ashen veil: Scouts", "Iron Pact:Scouts#2"], ([2], [2]), False),
    ],
)
def test_destroyed_units_are_found_by_name(armed, typed, expected, noticed):
    run = armed.do("result", 1, winner="draw", destroyed=typed)
    assert destroyed(armed) == expected
    assert ("Ashen Veil:Scouts" in run.err) is noticed


def test_every_bad_unit_gets_its_own_line(armed):
    typed = ["Rangerz", "Scouts#4", "Tank", "Tank"]
    first, second, third = armed.refused("result", 1, winner="draw", destroyed=typed).splitlines()
    assert "Did you mean Rangers?" in first
    assert "no Scouts#4" in second
    assert "Tank is named too often" in third


def test_an_empire_with_several_armies_says_which_fought(armed):
    armed.list_army(VEIL, "Wraithlord 120", name="Ghosts")
    assert "--army" in armed.refused("result", 1, winner="draw", destroyed="Wraithlord")
    assert "Did you mean Ghosts?" in armed.refused("result", 1, winner="draw", army="Gosts")
    two = ["Ghosts", "Ashen Veil:1st Army"]
    assert "two are named" in armed.refused("result", 1, winner="draw", army=two)
    armed.do("result", 1, winner="draw", army=["ghosts", "1st Army"], destroyed="Wraithlord")
    assert destroyed(armed) == ([], [1])
