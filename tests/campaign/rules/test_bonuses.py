from fractions import Fraction
from itertools import product

import pytest

from campaign.battle import Bonuses, Side, Total
from campaign.play.actions import VoidBattle
from campaign.rules import bonuses
from tests.positions import BLUE, RED, Game, column

# Power and manufactorum, from the club's grid. The Daemons' are for the dice below.
GRID = {
    "Space Marines": (10, 6),
    "Imperial Guard": (6, 11),
    "Orks": (9, 9),
    "Tyranids": (8, 10),
    "Eldar": (10, 6),
    "Tau": (8, 8),
    "Necrons": (7, 9),
    "Dark Eldar": (11, 7),
    "Chaos Marines": (10, 6),
    "Daemons": (2 + 5, 5 + 5),
    "Any Other": (9, 8),
}
DAEMON_DICE = [2, 5]
FRONT = "A1 red; A2 blue"
EVERYTHING = Bonuses(points=150, first_turn=1, deployment=1, reserves=1)


def tier(mine, theirs):
    return sum((mine > theirs, mine >= 2 * theirs, mine >= 3 * theirs)) if mine else 0


def expected(mine, theirs):
    power, works = map(tier, mine, theirs)
    return Bonuses(50 * works, int(power >= 1), int(power >= 2), int(power >= 3))


@pytest.mark.parametrize("red", GRID)
def test_every_pair_of_races_on_both_sides_of_every_tier(red):
    for blue in GRID:
        text = FRONT + column("C", 2, "blue power") + column("E", 2, "blue manufactorum")
        game = Game(text, red=red, blue=blue)
        theirs = [2 * value for value in GRID[blue]]
        seen = set()
        for count in range(12):
            if count:
                game.edit(f"G{count} red power; I{count} red manufactorum")
            dice = DAEMON_DICE * ((red == "Daemons" and count > 0) + (blue == "Daemons"))
            briefing = game.attack(RED, "A2", dice).briefing
            game.undo()
            mine = [count * value for value in GRID[red]]
            assert [briefing.attacker.power.value, briefing.attacker.manufactorum.value] == mine
            assert briefing.attacker.bonuses == expected(mine, theirs), (blue, count)
            assert briefing.defender.bonuses == expected(theirs, mine), (blue, count)
            seen.add(briefing.attacker.bonuses.points)
        assert seen == {0, 50, 100, 150}


def test_tiers_begin_exactly_at_higher_double_and_triple():
    totals = (9, 10, 11, 19, 20, 29, 30)
    assert [bonuses.advantage(total, 10) for total in totals] == [0, 0, 1, 1, 2, 2, 3]


def test_against_nothing():
    text = "A1 red hive; A2 blue"
    assert Game(text).attack(RED, "A2").briefing.attacker.bonuses == EVERYTHING
    higher = Game(text, triple_against_nothing=False).attack(RED, "A2").briefing
    assert higher.attacker.bonuses == Bonuses(points=50, first_turn=1)
    assert Game(FRONT).attack(RED, "A2").briefing.attacker.bonuses == Bonuses()


def daemons():
    return Game("A1 red hive; A2 blue; A3 blue hive; B1 red power", red="Daemons", blue="Daemons")


def test_daemons_roll_once_for_each_kind_in_a_fixed_order():
    briefing = daemons().attack(RED, "A2", [1, 2, 3, 4]).briefing
    forces = (briefing.attacker, briefing.defender)
    assert [t.value for f in forces for t in (f.power, f.manufactorum)] == [12, 7, 8, 9]


def test_a_voided_attack_keeps_its_dice_until_the_turn_ends():
    game = daemons()
    first = game.attack(RED, "A2", [1, 2, 3, 4])
    game.do(VoidBattle(first.id))
    again = game.attack(RED, "A2", [])
    assert again.briefing == first.briefing
    game.end_turn(void=(again.id,))
    assert game.attack(RED, "A2", [6, 6, 6, 6]).briefing.attacker.power.value == 22


def test_the_chance_of_an_advantage_equals_a_count():
    ways = sum(2 * (a + 5) > 3 * (b + 5) for a, b in product(range(1, 7), repeat=2))
    assert bonuses.chance_of_advantage(Total(2, "D6+5"), Total(3, "D6+5")) == Fraction(ways, 36)


@pytest.mark.parametrize(
    ("kept", "defender"), [(True, Bonuses(first_turn=1, deployment=1)), (False, Bonuses())]
)
def test_a_planetstrike_compares_the_defender_with_the_attackers_real_totals(kept, defender):
    game = Game("A1 red hive; C1 blue power; C2 blue power", planetstrike_defender_bonuses=kept)
    briefing = game.attack(RED, "C1", planetstrike=True).briefing
    assert (briefing.attacker.bonuses, briefing.defender.bonuses) == (Bonuses(), defender)


def test_both_sides_have_bonuses_in_a_hive_assault_but_not_against_a_garrison():
    game = Game("A1 hive; A2 red power; A3 blue hive; B2 red power")
    briefing = game.attack(RED, "A3").briefing
    assert briefing.attacker.bonuses == Bonuses(first_turn=1, deployment=1)
    assert briefing.points(Side.DEFENDER) == 1650
    briefing = game.attack(RED, "A1").briefing
    assert briefing.attacker.bonuses == briefing.defender.bonuses == Bonuses()


@pytest.mark.parametrize("planetstrike", [False, True])
@pytest.mark.parametrize(
    ("theirs", "settings", "points"),
    [
        (3, {}, 1500),
        (1, {"underdog": True}, 1500),
        (3, {"underdog": True}, 1600),
        (9, {"underdog": True}, 1650),
        (9, {"underdog": True, "underdog_points": 10}, 1580),
        (9, {"underdog": True, "underdog_cap": 75}, 1575),
    ],
)
def test_underdog(theirs, settings, points, planetstrike):
    game = Game("A1 red spaceport" + column("C", theirs, "blue"), **settings)
    briefing = game.attack(RED, "C1", planetstrike=planetstrike).briefing
    assert [briefing.points(side) for side in Side] == [points, 1500]


def test_base_points_for_the_campaign_or_one_battle():
    game = Game(FRONT, base_points=1000)
    assert game.attack(RED, "A2").briefing.points(Side.ATTACKER) == 1000
    assert game.attack(BLUE, "A1", base_points=500).briefing.points(Side.DEFENDER) == 500


def test_a_briefing_stands_whatever_changes_before_the_game():
    game = Game("A1 red power; A2 blue")
    declared = game.attack(RED, "A2")
    game.edit("A1 blue power; A2 blue shield")
    game.change(base_points=500, capture_target=12)
    played = game.result(declared, dice=[1, 2])
    assert (played.briefing, played.capture) == (declared.briefing, declared.capture)
    assert game.owner("A2") == RED


@pytest.mark.parametrize(
    ("typed", "row"),
    [
        ("Astra Militarum", "Imperial Guard"),
        *((name, "Eldar") for name in ("Aeldari", "Asuryani", "Craftworlds")),
        ("Drukhari", "Dark Eldar"),
        ("T'au Empire", "Tau"),
        *((name, "Space Marines") for name in ("Adeptus Astartes", "blood angels")),
        *((n, "Chaos Marines") for n in ("Chaos Space Marines", "Heretic Astartes", "Death Guard")),
        ("Chaos Daemons", "Daemons"),
        ("Adepta Sororitas", "Any Other"),
    ],
)
def test_faction_names_find_their_row(typed, row):
    empire, notice = Game(FRONT).position.rules.new_empire(1, "Red", typed)
    assert (empire.race, bool(notice)) == (row, row == "Any Other")
