import pytest

from campaign.battle import Mission, Side
from campaign.dice import Roller
from campaign.errors import Illegal
from campaign.planet import Layout
from campaign.play import actions, events
from campaign.play.corrections import correction
from campaign.rules import attacks, counters, expansion, movement, seasons
from campaign.rules.counter_records import Pace
from tests.marching import MarchingGame, references
from tests.positions import BLUE, GREEN, RED, Game, at, column, units

ROAD = "A1 red; A2; A3; A4 blue; A5 blue; A6 blue; A7 blue"


def test_without_the_setting_there_are_no_counters():
    game = Game(ROAD)
    assert not game.position.counters
    with pytest.raises(Illegal, match="switched off"):
        game.do(actions.RollMove(1))


def test_switching_marching_on_gives_each_empire_three_armies_on_its_own_land():
    game = Game(ROAD)
    game.change(marching=True)
    for empire in (RED, BLUE):
        owners = [game.owner(str(c.tile)) for c in counters.of_empire(game.position, empire)]
        assert owners == [empire] * 3
    game.undo()
    assert not game.position.counters


def test_an_empire_that_joins_gets_its_armies():
    game = MarchingGame(ROAD)
    gold = game.position.rules.new_empire(4, "Gold", "Tau")[0]
    game.do(actions.Join(gold, (at("A3"),)))
    assert game.places(4) == "A3"


@pytest.mark.parametrize(("d3", "reached"), [(1, "A1 A2"), (3, "A1 A2 A3 A4")])
def test_an_army_moves_d3_tiles_abroad(d3, reached):
    assert references(MarchingGame(ROAD).roll(RED, dice=(d3, 6)).tiles) == reached


def test_the_longer_move_stays_wholly_in_its_own_or_its_teams_land():
    land = "A1 red; A2 red; A3 green; A4 green; A5 green; A6; A7 red; C1 green"
    alone, team = (MarchingGame(land, "red A1; green C1") for _ in range(2))
    for empire in (RED, GREEN):
        team.do(actions.EditEmpire(team.position.empires[empire].but(team="Order")))
    assert references(alone.roll(RED, dice=(1, 6)).tiles) == "A1 A2"
    assert references(team.roll(RED, dice=(1, 6)).tiles) == "A1 A2 A3 A4 A5"


def test_at_home_it_moves_d6_plus_one():
    game = MarchingGame(column("A", 9, "red"), "red A1")
    assert max(game.roll(RED, dice=(1, 4)).tiles) == at("A6")


def test_water_is_impassable_and_an_enemy_army_stops_a_move():
    wet = MarchingGame("A1 red; A2 water; A3")
    assert references(wet.roll(RED).tiles) == "A1"
    assert references(MarchingGame(ROAD, "blue A2").roll(RED).tiles) == "A1 A2"
    assert references(MarchingGame(ROAD, "blue A1").roll(RED).tiles) == "A1 A2 A3 A4"


def test_reach_in_the_open_is_every_hex_within_the_roll():
    land = "".join(column(letter, 9, "") for letter in "ABCDEFGHI") + "; K1 red"
    game = MarchingGame(land, "red E5")
    near = {place for place in game.position.planet if Layout.FLAT.distance(at("E5"), place) <= 3}
    assert game.roll(RED).tiles == near
    assert len(near) == 1 + 6 + 12 + 18


def test_a_refused_move_is_no_second_roll():
    game = MarchingGame(ROAD)
    army = game.army(RED).id
    with pytest.raises(Illegal, match="has not rolled"):
        game.do(actions.MoveArmy(army, at("A2")))
    game.roll(RED, dice=(1, 1))
    with pytest.raises(Illegal, match="A3 is out of reach"):
        game.do(actions.MoveArmy(army, at("A3")))
    with pytest.raises(Illegal, match="rolled its move already"):
        game.roll(RED)


def test_empires_move_one_army_at_a_time_from_the_smallest_and_one_stays_at_home():
    game = MarchingGame(ROAD, "red A1 A1 A1; blue A7 A7 A7", armies_per_empire=3)
    with pytest.raises(Illegal, match="the turn of Red"):
        game.roll(BLUE)
    game.move(RED, "A2", 3)
    with pytest.raises(Illegal, match="the turn of Blue"):
        game.roll(RED)
    game.move(BLUE, "A6")
    game.move(RED, "A3", 1)
    game.move(BLUE, "A5", 2)
    assert not counters.still_to_move(game.position)
    with pytest.raises(Illegal, match="2nd Army of Red stays at home"):
        game.roll(RED, 2)


def test_the_army_that_stays_must_be_on_its_own_tile():
    game = MarchingGame(ROAD, "red A1 A2 A3", armies_per_empire=3)
    assert [each.number for each in counters.free_to_move(game.position, RED)] == [2, 3]


def test_a_rolled_move_cannot_be_left_for_another_army():
    game = MarchingGame(ROAD, armies_per_empire=3)
    game.roll(RED, 2, (1, 1))
    with pytest.raises(Illegal, match="2nd Army of Red has rolled its move, and goes first"):
        game.roll(RED, 1)


def test_ties_in_size_are_drawn_afresh_in_each_turn():
    game, first = MarchingGame("A1 red; A3 blue"), set()
    for _ in range(10):
        first.add(counters.still_to_move(game.position)[0])
        game.end_turn()
    assert first == {RED, BLUE}


def test_an_absent_player_never_holds_up_the_turn():
    game = MarchingGame(ROAD)
    game.do(actions.MarkAway(RED))
    assert counters.still_to_move(game.position) == [BLUE]


def test_war_is_declared_after_the_movement_and_where_an_army_stands():
    game = MarchingGame(ROAD, "blue A7", long_range=False)
    game.move(RED, "A4")
    with pytest.raises(Illegal, match="Blue has still to move"):
        game.attack(RED, "A4")
    game.do(actions.FinishMoving(BLUE))
    assert [(str(a.tile), a.planetstrike) for a in attacks.targets(game.position, RED)] == [
        ("A4", False)
    ]
    game.fight(RED, "A4")
    with pytest.raises(Illegal, match="attacks once a turn"):
        game.attack(RED, "A4")


def test_the_nearest_army_defends_with_its_own_list():
    game = MarchingGame(ROAD, "red A4 A1; blue A7 A5", armies_per_empire=2)
    game.do(actions.ListArmy(BLUE, units("Boyz"), "Home Guard"))
    game.do(actions.ListArmy(BLUE, units("Nobz"), "Vanguard"))
    game.end_movement()
    (defender,) = game.attack(RED, "A4").defenders
    assert defender.counter == game.army(BLUE, 2).id
    assert game.position.armies[defender.army].name == "Vanguard"


@pytest.mark.parametrize(
    ("winner", "dice", "red", "blue"),
    [
        (Side.DEFENDER, None, "A1", "A4"),
        (Side.ATTACKER, (6, 6), "A4", "A5"),
        (None, None, "A4", "A4"),
    ],
)
def test_a_beaten_army_falls_back_to_its_nearest_own_tile(winner, dice, red, blue):
    game = MarchingGame(ROAD, "red A4; blue A4")
    game.end_movement()
    game.fight(RED, "A4", winner, dice)
    assert (game.places(RED), game.places(BLUE)) == (red, blue)


def corrected_to_a_defeat(then_moves_to, dice):
    """Red draws on A4 and moves on in the next turn. The battle turns out to have been lost."""
    game = MarchingGame(ROAD, "red A4; blue A7")
    game.end_movement()
    game.fight(RED, "A4")
    game.end_turn()
    game.move(RED, then_moves_to, dice=dice)
    return correction.preview(game.timeline, correction.Correction(1, Side.DEFENDER), Roller())


def test_a_correction_sends_the_loser_back_and_questions_a_move_that_is_then_too_long():
    (conflict,) = corrected_to_a_defeat("A5", (1, 1)).conflicts
    assert "A5 is out of reach. From A1" in conflict.reason


def test_a_correction_keeps_a_later_move_that_is_still_in_reach():
    made = corrected_to_a_defeat("A3", (2, 1))
    assert not made.conflicts
    assert counters.occupied(made.position, RED) == [at("A3")]


def test_an_army_in_a_battle_that_is_carried_over_stays_in_it():
    game = MarchingGame(ROAD, "red A4")
    game.end_movement()
    game.end_turn(carry=(game.attack(RED, "A4").id,))
    assert counters.still_to_move(game.position) == [BLUE]


PORTS = (
    "A1 red spaceport; A2 blue; C1 blue spaceport; E1 blue hive; G1 hive; I1 spaceport; K1 water"
)


def test_a_spaceport_launches_to_any_tile_but_an_enemy_spaceport_or_hive_city():
    game = MarchingGame(PORTS, "blue C1")
    assert references(game.roll(RED).by_launch) == "A2 I1"
    with pytest.raises(Illegal, match="cannot land on"):
        game.do(actions.MoveArmy(game.army(RED).id, at("E1")))


@pytest.mark.parametrize("launch", [False, True])
def test_landing_on_an_enemy_tile_is_a_planetstrike_and_marching_there_is_not(launch):
    game = MarchingGame(PORTS, "blue C1")
    game.move(RED, "A2", launch=launch)
    game.end_movement()
    (attack,) = attacks.targets(game.position, RED)
    assert attack.mission is (Mission.PLANETFALL if launch else Mission.ENGAGEMENT)


def test_armies_claim_and_build_where_they_stand():
    game = MarchingGame(ROAD, "red A3", expansions_per_turn=3)
    game.end_movement()
    assert expansion.claimable(game.position, RED) == [at("A3")]
    with pytest.raises(Illegal, match="has none on A1"):
        game.do(actions.Build(RED, at("A1"), "power station"))
    game.do(actions.Claim(RED, at("A3")))
    with pytest.raises(Illegal, match="once a turn"):
        game.do(actions.Build(RED, at("A3"), "power station"))


def test_nobody_claims_a_tile_on_which_enemies_meet():
    game = MarchingGame(ROAD, "red A3; blue A3")
    game.end_movement()
    assert not expansion.claimable(game.position, RED)


@pytest.mark.parametrize(("pace", "furthest"), [(Pace.LOWER, "A2"), (Pace.HIGHER, "A4")])
def test_an_army_may_move_on_the_lower_or_higher_of_two_dice(pace, furthest):
    game = MarchingGame(ROAD, "blue A7")
    game.happen(events.PaceSet(game.army(RED).id, pace))
    assert max(game.roll(RED, dice=(3, 1, 2, 2)).tiles) == at(furthest)
    game.end_turn()
    game.roll(RED, dice=(1, 1))


def test_an_army_may_be_given_another_move():
    game = MarchingGame(ROAD, "blue A7")
    game.happen(events.ExtraMoveGiven(game.army(RED).id))
    game.move(RED, "A3")
    game.move(BLUE, "A7")
    game.move(RED, "A6")
    assert not counters.still_to_move(game.position)


def test_a_halted_army_waits_for_the_next_season():
    game = MarchingGame(ROAD, "red A4", turns_per_season=3)
    game.happen(events.CounterHalted(game.army(RED).id, seasons.next_season_begins(game.position)))
    for _ in range(3):
        assert counters.still_to_move(game.position) == [BLUE]
        with pytest.raises(Illegal, match="halted until turn 4"):
            game.attack(RED, "A4")
        game.end_turn()
    assert counters.still_to_move(game.position) == [RED, BLUE]


def test_a_scatter_goes_straight_and_stops_at_water_or_the_edge():
    game = MarchingGame("A1; A2; A3; A4 red; A5; A6 water; A7")
    ends = {movement.scattered(game.position, game.army(RED), 2, Roller()) for _ in range(200)}
    assert references(ends) == "A2 A4 A5"


def test_an_army_whose_tile_is_flooded_goes_home():
    game = MarchingGame(ROAD, "red A3")
    game.edit("A3 water")
    assert game.places(RED) == "A1"


def test_the_finale_is_played_at_its_own_points():
    game = Game(ROAD, last_turn=2, finale_points=3000)
    assert game.fight(RED, "A4").briefing.base_points == 1500
    game.end_turn()
    assert game.fight(RED, "A4").briefing.base_points == 3000
