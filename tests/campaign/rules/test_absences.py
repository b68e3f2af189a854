import networkx as nx
import pytest

from campaign.battle import Side
from campaign.errors import Illegal, Invalid
from campaign.play import actions
from campaign.rules import absences, attacks, counter_attacks, late_joiners, victory
from campaign.rules.empire import Empire
from campaign.rules.records import Status
from tests.positions import BLUE, GREEN, RED, Game, at, column

THREE = "A1 red; A2 blue; A3 green"
GOLD = Empire(0, "Gold", "Tau", "#ffcc00")


@pytest.mark.parametrize(("attacker", "tile"), [(RED, "A2"), (BLUE, "A1")])
def test_an_empire_that_is_away_fights_only_through_a_stand_in(attacker, tile):
    game = Game(THREE)
    game.do(actions.MarkAway(BLUE))
    with pytest.raises(Illegal, match="Blue is away"):
        game.attack(attacker, tile)
    game.do(actions.MarkAway(BLUE, stand_in="Sam"))
    assert game.attack(attacker, tile).status is Status.OPEN


def test_going_away_keeps_open_battles_but_bars_counter_attacks_byes_and_alliances():
    game = Game(THREE)
    lost, own, other = (
        game.fight(RED, "A2", Side.DEFENDER),
        game.attack(RED, "A3"),
        game.attack(GREEN, "A2"),
    )
    game.do(actions.MarkAway(RED))
    assert game.position.open_battles() == [own, other]
    assert counter_attacks.targets(game.position, lost) == {}
    for action in (actions.TakeBye(RED), actions.SetAlly(other.id, RED, Side.ATTACKER)):
        assert "Red is away" in action.refusal(game.position)


def test_the_reminder_comes_after_two_turns_away_and_goes_on_return():
    game, reminded = Game(THREE), []
    game.do(actions.MarkAway(BLUE))
    for _ in range(3):
        reminded.append([empire.name for empire in absences.long_away(game.position)])
        game.end_turn()
    assert reminded == [[], [], ["Blue"]]
    game.do(actions.MarkAway(BLUE, away=False))
    assert absences.long_away(game.position) == []


def test_a_newcomer_takes_the_tiles_given_and_attacks_at_once():
    game = Game(THREE + "; A4; A5 water")
    game.end_turn()
    with pytest.raises(Illegal, match="water"):
        game.do(actions.Join(GOLD, (at("A5"),)))
    with pytest.raises(Invalid, match="Two empires"):
        game.do(actions.Join(GOLD.but(name="RED")))
    game.do(actions.Join(GOLD, (at("A3"), at("A4"))))
    assert game.owner("A3") == game.owner("A4") == 4
    assert game.attack(4, "A2").capture.target == 3


def test_a_suggested_spot_is_connected_and_prefers_unowned_tiles():
    game = Game(column("A", 4, "red") + column("B", 4, "blue") + column("C", 4, "") + "; D1 hive")
    spot = late_joiners.suggested_spot(game.position, 3)
    distance = game.position.planet.layout.distance
    assert len(spot) == 3
    assert {game.position.tile(place).owner for place in spot} == {None}
    assert at("D1") not in spot
    assert nx.is_connected(nx.Graph((a, b) for a in spot for b in spot if distance(a, b) <= 1))


def test_on_a_full_map_the_spot_comes_from_the_largest_empire():
    game = Game(column("A", 9, "red") + column("B", 3, "blue") + column("C", 3, "green"))
    spot = late_joiners.suggested_spot(game.position, 3)
    assert [game.position.tile(place).owner for place in spot] == [RED] * 3


def test_a_tile_won_this_turn_is_not_given_away():
    game = Game("A1 blue; A2 red spaceport; A3 red spaceport; A4 red spaceport")
    game.fight(RED, "A1", Side.ATTACKER, [6, 6])
    assert late_joiners.suggested_spot(game.position, 1) == ()
    game.end_turn()
    assert late_joiners.suggested_spot(game.position, 1) == (at("A1"),)


@pytest.mark.parametrize("heir", [None, GREEN])
def test_withdrawing_passes_tiles_on_and_voids_the_battles_that_it_leads(heir):
    game = Game(THREE + "; A4 blue")
    played = game.fight(BLUE, "A1")
    game.attack(RED, "A2"), game.attack(BLUE, "A3")
    other = game.attack(GREEN, "A1")
    game.do(actions.SetAlly(other.id, BLUE, Side.DEFENDER))
    game.do(actions.Withdraw(BLUE, heir))
    assert game.owner("A2") == game.owner("A4") == heir
    assert game.position.open_battles() == [other]
    assert game.position.battle(played.id) == played
    assert attacks.attacks_left(game.position, RED) == 2
    with pytest.raises(Illegal, match="withdrawn"):
        game.attack(BLUE, "A3")


def test_an_empire_that_has_withdrawn_cannot_win():
    game = Game("A1 blue; A2 blue; A3 hive", last_turn=1)
    game.do(actions.Withdraw(BLUE))
    assert victory.victors(game.position) == (RED, GREEN)
    assert victory.standings(game.position)[-1].empire.id == BLUE
