from campaign.play.actions import MarkAway
from campaign.rules import club_night
from campaign.rules.club_night import Wishes
from tests.positions import BLUE, GREEN, RED, Game
from ui.views.tonight import attendees, tonight

MAP = "A1 red spaceport; A2 blue; A3 green"
EVERYONE = {RED, BLUE, GREEN}
RED_AND_BLUE = frozenset((RED, BLUE))


def test_a_ground_attack_is_selected_until_a_planetstrike_is_asked_for():
    position = Game("A1 red spaceport; A2 blue; D1 blue power").position
    wishes = Wishes(attackers={RED_AND_BLUE: RED})
    (table,) = tonight(position, {RED, BLUE}, wishes).suggested
    best = table.targets[0]
    assert (best.kind, table.declaration.planetstrike) == ("Planetstrike", False)
    (table,) = tonight(
        position, {RED, BLUE}, Wishes(targets={table.pairing: best.attack})
    ).suggested
    assert (table.selected, table.declaration.planetstrike) == (best, True)


def test_the_odd_one_out_may_join_either_side_of_a_declared_battle():
    game = Game(MAP)
    game.attack(RED, "A2")
    assert club_night.presumed_present(game.position) == {RED, BLUE}
    night = tonight(game.position, EVERYONE, Wishes())
    (green,) = night.left_out
    assert (night.summary, night.suggested) == ("3 here · 1 table", ())
    assert list(green.sides_to_join.values()) == ["With Red, in battle 1", "With Blue, in battle 1"]


def test_an_empire_that_is_away_is_not_present_even_if_it_was_ticked():
    game = Game(MAP)
    game.do(MarkAway(GREEN))
    green = attendees(game.position, EVERYONE)[-1]
    assert (green.here, green.detail) == (False, "Away since turn 1")
    assert tonight(game.position, EVERYONE, Wishes()).summary == "2 here · 1 table"


def test_a_pair_is_kept_only_until_its_battle_is_declared():
    game, wishes = Game(MAP), Wishes(kept=(RED_AND_BLUE,))
    assert club_night.still_standing(game.position, wishes) == wishes
    game.attack(RED, "A2")
    assert club_night.still_standing(game.position, wishes).kept == ()
