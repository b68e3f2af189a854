import pytest

from campaign.rules import attacks, target_advice, win_chance
from campaign.rules.win_chance import Edges
from tests.positions import BLUE, RED, Game, at


def offered(land):
    best = target_advice.best_targets(Game(land).position, RED, BLUE)
    return [f"{each.attack.tile}{' from orbit' * each.attack.planetstrike}" for each in best]


def chance(land, edges, skill=0):
    position = Game(land).position
    briefing = attacks.briefing(position, attacks.legal_attack(position, RED, at("A2")))
    return win_chance.of_attacker(briefing, position.rules, edges, skill)


def test_on_equal_terms_targets_rank_by_worth_times_the_chance_of_capture():
    # 1.25 × 35/36, then 1 × 35/36, then 1.25 × 21/36 at long range.
    land = "A2 red; A1 blue; A3 blue bastion; D1 blue bastion; F1 blue"
    assert offered(land) == ["A3", "A1", "D1"]


def test_a_planetstrike_beats_a_long_shot_but_not_an_open_border():
    # 35/36, then nine tenths of 1, which is more than 21/36.
    assert offered("A1 red spaceport; A2 blue; D1 blue") == ["A2", "D1 from orbit"]


def test_a_ground_attack_is_always_among_the_targets():
    best = offered("A1 red spaceport; D1 blue bastion; F1 blue; H1 blue")
    assert best == ["D1 from orbit", "F1 from orbit", "D1"]


def test_bonuses_can_outweigh_a_sure_capture():
    # From orbit, 0.9 × 1.25 × 50%. By ground, 35/36 × 50%, or 35/36 × 60% with 150 more points.
    land = "A1 red spaceport {}; A2 blue; D1 blue bastion"
    assert offered(land.format(""))[0] == "D1 from orbit"
    assert offered(land.format("manufactorum"))[0] == "A2"


@pytest.mark.parametrize(
    ("land", "expected"),
    [
        ("A1 red; A2 blue", 0.5),
        ("A1 red manufactorum; A2 blue", 0.7),  # 1,650 points against 1,500.
        ("A1 red; A2 blue manufactorum", 0.3),
        ("A1 red power; A2 blue", 27 / 35),  # +1 to three rolls, each at odds of 3 to 2.
    ],
)
def test_the_chance_of_winning_follows_the_stated_edges(land, expected):
    assert chance(land, Edges(points=70, power=60)) == pytest.approx(expected)


def test_skill_multiplies_the_odds():
    two_in_three = win_chance.log_odds(200 / 3)
    assert chance("A1 red manufactorum; A2 blue", Edges(60, 50), two_in_three) == pytest.approx(
        0.75
    )
