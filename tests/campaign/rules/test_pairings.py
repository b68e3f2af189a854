from collections import Counter
from itertools import combinations, pairwise

import pytest

from campaign.battle import Side
from campaign.play import actions
from campaign.play.events import EmpireSet
from campaign.rules import pairings
from campaign.rules.pairings import Pairing
from tests.positions import BLUE, GREEN, RED, Game, tiles

MAP = "A1 red; A2 red; A3 blue; A4 blue; A5 green; A6 green"


def club(size, **settings):
    """Empire n holds the tiles in row n."""
    game = Game("A1 red; A2 blue; A3 green", **settings)
    for number in range(4, size + 1):
        EmpireSet(game.position.rules.new_empire(number, f"Empire {number}", "Orks")[0]).apply(
            game.position
        )
        game.do(actions.EditTiles((tiles(f"A{number}")[0].but(owner=number),)))
    return game


def mark(game, empire, **changes):
    EmpireSet(game.position.empires[empire].but(**changes)).apply(game.position)


def night(game, *wishes):
    return pairings.suggest(game.position, list(game.position.empires), *wishes)


def pairs(game, *wishes):
    return [sorted(pairing.pair) for pairing in night(game, *wishes).pairings]


def test_whoever_has_played_most_sits_out():
    game = Game(MAP)
    game.fight(RED, "A3")
    game.fight(RED, "A5")
    assert (pairs(game), night(game).left_out) == ([[BLUE, GREEN]], (RED,))


def test_nobody_has_two_byes_running_while_others_have_had_none():
    game = Game(MAP)
    (first,) = night(game).left_out
    game.do(actions.TakeBye(first))
    assert night(game).left_out == (first,)
    game.end_turn()
    assert night(game).left_out != (first,)


def test_neighbours_meet_most_but_never_two_weeks_running_and_everyone_meets_in_time():
    game, rounds = club(4), []
    for _ in range(6):
        rounds.append(pairs(game))
        for pairing in night(game).pairings:
            game.fight(pairing.attacker, f"A{pairing.defender}")
        game.end_turn()
    met = Counter(tuple(pair) for each in rounds for pair in each)
    assert sorted(met) == list(combinations(range(1, 5), 2))
    assert met[1, 2] > met[1, 3]
    assert not any(pair in after for before, after in pairwise(rounds) for pair in before)


def test_team_mates_and_the_absent_are_never_paired():
    game = club(5)
    for empire in (1, 2, 3):
        mark(game, empire, team="North")
    mark(game, 5, away_since=1)
    assert (pairs(game), night(game).left_out) == ([[3, 4]], (1, 2))


def test_an_open_battle_keeps_its_players_and_their_allies():
    game = club(5)
    battle = game.attack(1, "A4")
    game.do(actions.SetAlly(battle.id, 2, Side.DEFENDER))
    assert ([each.id for each in night(game).battles], pairs(game)) == ([battle.id], [[3, 5]])
    without_the_defender = pairings.suggest(game.position, [1, 3])
    assert (without_the_defender.battles, len(without_the_defender.pairings)) == ((), 1)


def test_declaring_one_table_leaves_the_others_as_they_were():
    game = club(9)
    game.fight(1, "A2")
    game.fight(5, "A9")
    suggested = list(night(game).pairings)
    while suggested:
        declared = suggested.pop(len(suggested) // 2)
        game.attack(declared.attacker, f"A{declared.defender}")
        assert list(night(game).pairings) == suggested


def test_a_pair_can_be_fixed_or_passed_over():
    game = club(4)
    assert pairs(game, [frozenset((1, 4))]) == [[1, 4], [2, 3]]
    first = [frozenset(pair) for pair in pairs(game)]
    assert not set(first) & {frozenset(pair) for pair in pairs(game, [], first)}


def test_without_long_range_only_neighbours_meet():
    game = club(3, long_range=False)
    assert pairings.suggest(game.position, [RED, GREEN]).left_out == (RED, GREEN)


def test_the_attack_goes_to_whoever_has_made_fewer():
    game = Game(MAP)
    game.fight(RED, "A5")
    assert pairings.suggest(game.position, [RED, BLUE]).pairings == (Pairing(BLUE, RED),)


@pytest.mark.parametrize(("smaller_attacks", "attacker"), [(False, BLUE), (True, RED)])
def test_a_setting_gives_the_attack_to_the_smaller_empire(smaller_attacks, attacker):
    game = Game(f"{MAP}; B3 blue", smaller_attacks=smaller_attacks)
    game.fight(RED, "A5")
    assert pairings.suggest(game.position, [RED, BLUE]).pairings[0].attacker == attacker


def test_neighbours_are_paired_whatever_the_order_of_signing_up():
    game = club(4)
    for place, owner in (("A2", 3), ("A3", 2)):
        game.do(actions.EditTiles((tiles(place)[0].but(owner=owner),)))
    assert pairs(game) == [[1, 3], [2, 4]]
