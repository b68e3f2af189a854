"""Formations and their honours, through the actions of a campaign."""

import pytest

from campaign.armies import Listing
from campaign.armies.formation import Faction, Formation, FormationKind
from campaign.battle import GameSystem, Side
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.play import actions
from campaign.play.timeline import Timeline
from campaign.rules import formations
from campaign.rules.ruleset import Ruleset
from tests.positions import RED, Game

TANKS = Listing("Shadowswords", 500, 2)


def campaign(*listed, race="Imperial Guard", system=GameSystem.EPIC):
    game = Game("A1 red bastion; A2 blue; A3 blue", red=race, system=system)
    game.do(actions.ListArmy(RED, listed or (TANKS,)))
    return game


def held(game, unit=1):
    return [each.name for each in game.position.unit(unit).distinctions]


@pytest.mark.parametrize(
    ("name", "kind", "weight"),
    [
        ("Imperator", "emperor titan", None),
        ("Mega-Gargant", "emperor titan", 12),
        ("Warlord Titan", "titan", 8),
        ("reaver titan", "titan", 6),
        ("Lord of Battle", "titan", 5),
        ("Leviathan", "mega tank", 5),
        ("Warhound titans", "scout titan", 4),
        ("Shadowswords", "super-heavy", 3),
        ("Stompas", "walker", 2),
        ("Basilisk battery", "artillery", 1),
        ("Titanium Guard", "infantry", 1),
    ],
)
def test_a_name_suggests_a_type(name, kind, weight):
    guess = formations.guessed(Ruleset.standard(), name)
    assert (guess.kind, guess.weight) == (kind, weight)


@pytest.mark.parametrize("chosen", ["fast", None])
def test_a_war_engine_trains_for_a_free_honour(chosen):
    game = campaign()
    game.fight(RED, "A2")
    game.do(actions.Train(RED, skill=chosen), [4])
    (honour,) = game.position.unit(1).honours
    assert (honour.battle, game.position.unit(1).cost) == (1, 500)
    assert honour.name == game.position.training(1).skill == ("Fast" if chosen else honour.name)


def test_training_refuses_an_honour_that_no_survivor_may_take():
    game = campaign()
    game.fight(RED, "A2")
    with pytest.raises(Illegal, match="only for titans"):
        game.do(actions.Train(RED, skill="Extra Shielding"))
    with pytest.raises(Invalid, match="no honour on its list"):
        game.do(actions.Train(RED, skill="Big Gunz"))


@pytest.mark.parametrize(
    ("unit", "system"), [(Listing("Scouts"), GameSystem.EPIC), (TANKS, GameSystem.SPACE_MARINE)]
)
def test_any_other_epic_unit_is_a_veteran_with_a_note(unit, system):
    game = campaign(unit, system=system)
    game.fight(RED, "A2")
    game.do(actions.Train(RED, choose_later=True), [4])
    game.do(actions.ChooseSkill(1, "Held the bridge"))
    assert (held(game), game.position.unit(1).honours) == (["Held the bridge"], ())


def test_a_race_with_no_list_chooses_one_for_all_its_engines():
    game = campaign(TANKS, TANKS, race="Tau")
    with pytest.raises(Illegal, match="chooses one"):
        game.do(actions.AwardHonour(1, "Gate"))
    game.do(actions.ChooseHonourList(1, Faction.ELDAR))
    game.do(actions.AwardHonour(2, "Gate"))
    with pytest.raises(Illegal, match="keeps its list"):
        game.do(actions.ChooseHonourList(1, Faction.ORK))
    with pytest.raises(Illegal, match="has the Chaos list"):
        campaign(race="Daemons").do(actions.ChooseHonourList(1, Faction.ORK))


def test_escapes_are_rolled_after_the_capture_and_undone_with_the_result():
    game = campaign(Listing("Baneblades", 600, 3))
    for name in ("Lucky", "Ejection Pods"):
        game.do(actions.AwardHonour(1, name))
    battle = game.fight(RED, "A2", Side.ATTACKER, [5, 6, 1, 2], casualties=((1, 2),))
    assert battle.capture_roll.dice.faces == (5, 6)
    assert [roll.total for roll in battle.reckonings[0].escapes] == [1, 2]
    assert held(game) == ["Lucky"]
    game.undo()
    assert held(game) == ["Lucky", "Ejection Pods"]
    with pytest.raises(Invalid, match="from 0 to 3"):
        game.result(battle, casualties=((1, 4),))


def test_honours_are_safe_in_other_games():
    game = campaign(system=GameSystem.SPACE_MARINE)
    game.do(actions.AwardHonour(1, "Lucky"))
    game.fight(RED, "A2", destroyed=(1,))
    assert held(game) == ["Lucky"]


def test_a_bought_honour_follows_the_size_and_cost():
    timeline = Timeline()
    sides = actions.OneOffSide("Space Marines"), actions.OneOffSide("Orks")
    for action, points in [
        (actions.ArrangeOneOff(*sides, system=GameSystem.EPIC), 0),
        (actions.ListArmy(RED, (TANKS,)), 500),
        (actions.AwardHonour(1, "Lucky"), 500 + 2 * 40),
        (actions.EditUnit(1, TANKS.but(points=501)), 501 + 2 * 80),
        (actions.ListArmy(RED, (TANKS.but(points=450, models=3),)), 450 + 3 * 20),
        (
            actions.DescribeFormation(1, Formation(FormationKind.TITAN), 700, 1, ("recon",)),
            700 + 160 + 2,
        ),
        (actions.WriteUpgrade("Charmed", Faction.IMPERIAL, "lucky", cost=10), 700 + 10 + 2),
        (actions.RemoveHonour(1, "lucky"), 702),
    ]:
        timeline.play(action, Roller())
        assert sum(army.points for army in timeline.state.armies.values()) == points


def test_a_change_of_type_that_would_break_an_honour_is_refused():
    game = campaign()
    game.do(actions.AwardHonour(1, "Heavy Armor"))
    with pytest.raises(Illegal, match="not for scout titans"):
        game.do(actions.DescribeFormation(1, Formation(FormationKind.SCOUT_TITAN)))


def test_a_renaming_reaches_its_holders_and_no_other_list():
    game = campaign(race="Daemons")
    game.do(actions.AwardHonour(1, "Berzerker"))
    game.do(actions.WriteUpgrade("Plague Shroud", Faction.CHAOS, "berzerker"))
    game.do(actions.WriteUpgrade("Rot", Faction.CHAOS, effect="Smells."))
    game.do(actions.AwardHonour(1, "rot"))
    assert held(game) == ["Plague Shroud", "Rot"]
    assert game.position.rules.honours.honour(Faction.IMPERIAL, "berzerker").name == "Berzerker"
    with pytest.raises(Invalid, match="already"):
        game.do(actions.WriteUpgrade("lucky", Faction.CHAOS))


def test_a_list_of_abilities_stops_at_the_200_that_a_rules_file_may_hold():
    game = campaign()
    book = game.position.rules.honours
    filler = [book.abilities[0].but(key=f"k{n}", name=f"N{n}") for n in range(200)]
    full = book.but(abilities=(*book.abilities, *filler)[:200])
    game.do(actions.ChangeRules(game.position.rules.but(honours=full)))
    with pytest.raises(Invalid, match="200"):
        game.do(actions.WriteUpgrade("One too many"))
