from campaign.armies import Listing
from campaign.battle import Side
from campaign.play.actions import ListArmy, MarkAway, SetAttendance, SetBattlePoints
from campaign.rules.evening import Table
from tests.positions import BLUE, GREEN, RED, Game, at
from ui.views.tonight import attendees, tonight
from ui.views.tonight_tables import player_and_empire

MAP = "A1 red spaceport; A2 blue; A3 green"
EVERYONE = (RED, BLUE, GREEN)


def suggested(land):
    game = Game(land)
    game.do(SetAttendance((RED, BLUE), tables=(Table(1, RED, BLUE),)))
    return game, tonight(game.position).suggested[0]


def test_the_best_attack_is_selected_until_another_is_asked_for():
    game, table = suggested("A1 red spaceport; D1 blue")
    assert table.declaration.planetstrike
    assert table.reason.startswith("They share no border.")
    assert table.advice == (
        "Best: a Planetstrike on D1, with about 50% to win and then a sure capture. "
        "Without a Planetstrike, the best capture is 58%."
    )
    game.do(SetAttendance(tables=(table.plan.but(tile=at("D1"), planetstrike=False),)))
    assert not tonight(game.position).suggested[0].declaration.planetstrike


def test_the_advice_says_when_bonuses_outweigh_a_sure_capture():
    _, table = suggested("A1 red spaceport manufactorum; A2 blue; D1 blue")
    assert (table.declaration.tile, table.declaration.planetstrike) == (at("A2"), False)
    assert table.reason.startswith("They share a border.")
    assert table.advice == (
        "Best: A2, with about 60% to win and then 97% to capture. "
        "A Planetstrike gives up bonuses, and wins about 50%."
    )


def test_the_advice_says_when_only_the_front_decides():
    # With no bonuses to give up, the Planetstrike's 100% beats 97%, but not by a tenth.
    _, table = suggested("A1 red spaceport; A2 blue; D1 blue")
    assert table.advice == (
        "Best: A2, with about 50% to win and then 97% to capture. "
        "A Planetstrike is about as good, but moves no front."
    )


def test_the_odd_one_out_may_join_either_side_of_a_declared_battle():
    game = Game(MAP)
    game.attack(RED, "A2")
    assert [each.here for each in attendees(game.position)] == [True, True, False]
    game.do(SetAttendance((GREEN,)))
    night = tonight(game.position)
    (green,) = night.left_out
    assert (night.summary, night.suggested) == ("3 here · 1 table · 1 playing", ())
    assert list(green.sides_to_join.values()) == ["With Red, at table 1", "With Blue, at table 1"]


def test_an_empire_that_is_away_is_not_present_even_if_it_was_ticked():
    game = Game(MAP)
    game.do(SetAttendance(EVERYONE))
    game.do(MarkAway(GREEN))
    green = attendees(game.position)[-1]
    assert (green.here, green.detail) == (False, "Away since turn 1")
    assert tonight(game.position).summary == "2 here · 1 table · 1 waiting"


def test_a_stand_in_is_named_at_the_table():
    game = Game(MAP)
    game.do(MarkAway(GREEN, stand_in="Sam"))
    assert player_and_empire(game.position.empires[GREEN]) == "Sam (Green)"


def test_a_finished_table_gives_its_result_and_score():
    game = Game(MAP)
    game.fight(RED, "A2", Side.DEFENDER, scores=(40, 85))
    (table,) = tonight(game.position).declared
    assert (table.state, table.result) == ("finished", "Blue won and held the tile · 40 to 85")


def test_a_list_is_flagged_only_while_it_is_over_the_limit():
    game = Game(MAP)
    game.do(ListArmy(BLUE, (Listing("Boyz", points=1501),)))
    battle = game.attack(RED, "A2")
    (table,) = tonight(game.position).declared
    assert table.over_limit == ("The list of Blue is 1 point over the limit of 1,500.",)
    game.do(SetBattlePoints(battle.id, 1501))
    assert tonight(game.position).declared[0].over_limit == ()
