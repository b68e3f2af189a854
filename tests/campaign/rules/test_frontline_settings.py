import pytest

from campaign.battle import Side
from campaign.errors import Illegal
from campaign.exchange import shipped_packs
from campaign.play import actions
from campaign.rules import attacks, counter_attacks, owed
from campaign.rules.ruleset import Ruleset
from tests.positions import BLUE, GREEN, RED, Game, at

PORTS = "A1 red spaceport; A2 blue; A3 green"
# The average is 3 tiles, and Red has 5.
RED_AHEAD = "A1 red; A2 red; A3 red; A4 red; A5 red; B1; C1 blue; C2 blue; E1 green; E2 green"


def test_frontline_is_offered_first_and_changes_only_settings():
    first, standard = next(iter(shipped_packs.shipped().values())), Ruleset.standard()
    assert first.name == "Frontline"
    assert first.rules.but(settings=standard.settings) == standard


def test_a_planetstrike_is_earned_by_attacking_or_defending_and_then_earned_again():
    game = Game(PORTS, planetstrike_battles=2)
    game.fight(RED, "A2")
    with pytest.raises(Illegal, match="earned by playing 2 battles, and Red has 1 still to play"):
        game.attack(RED, "A3", planetstrike=True)
    game.fight(GREEN, "A1")
    game.result(game.attack(RED, "A3", planetstrike=True), None)
    assert attacks.battles_to_earn_a_planetstrike(game.position, RED) == 2


def test_a_void_battle_neither_earns_nor_spends_a_planetstrike():
    game = Game(PORTS, planetstrike_battles=1)
    game.do(actions.VoidBattle(game.attack(RED, "A2").id))
    assert not attacks.can_launch(game.position, RED)
    game.fight(BLUE, "A1")
    game.do(actions.VoidBattle(game.attack(RED, "A3", planetstrike=True).id))
    assert attacks.can_launch(game.position, RED)


def test_an_empire_with_a_lead_builds_instead_of_claiming():
    game = Game(RED_AHEAD, claim_lead_limit=2, expansion_needs_battle=False)
    with pytest.raises(Illegal, match=r"Red has 5, and the average is 3\.0"):
        game.do(actions.Claim(RED, at("B1")))
    assert actions.Build(RED, at("A1"), "manufactorum").refusal(game.position) is None
    game.change(claim_lead_limit=3)
    game.do(actions.Claim(RED, at("B1")))
    assert game.owner("B1") == RED


@pytest.mark.parametrize(("limit", "allowed"), [(0, True), (2, False), (3, True)])
def test_an_empire_with_a_lead_makes_no_counter_attack(limit, allowed):
    game = Game(RED_AHEAD, counter_attack_lead_limit=limit)
    battle = game.fight(BLUE, "A1", Side.DEFENDER)
    assert bool(counter_attacks.targets(game.position, battle)) is allowed
    kinds = [each.kind for each in owed.earned_by(game.position, RED)]
    assert (owed.OwedKind.COUNTER_ATTACK in kinds) is allowed
