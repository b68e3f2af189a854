from campaign.armies import Listing
from campaign.armies.formation import FormationKind
from campaign.play import actions
from campaign.rules import formations
from tests.positions import RED, Game
from ui.views.formation_details import FormationDetails


def details(game, unit):
    return FormationDetails.of(game.position, game.position.unit(unit))


def test_only_a_war_engine_is_offered_honours_and_an_award_is_free():
    game = Game("A1 red; A2 blue", red="Imperial Guard")
    game.do(actions.ListArmy(RED, (Listing("Reaver titan", points=500), Listing("Riflemen"))))
    titan, riflemen = details(game, 1), details(game, 2)
    assert (titan.kind, titan.guessed, titan.takes_honours) == ("Titan", True, True)
    assert (riflemen.kind, riflemen.takes_honours, riflemen.offers) == ("Infantry", False, ())
    assert titan.offers[0].sentence.endswith("An award is free.")

    game.do(actions.AwardHonour(1, "Lucky"))
    (lucky,) = details(game, 1).honours
    assert (lucky.name, lucky.cost, lucky.origin) == ("Lucky", "", "Given by the organiser")


def test_a_new_type_brings_a_weight_that_the_table_lists_for_it():
    rules = Game("A1 red").position.rules
    table = rules.battles.space_marine.weights
    titans = [each.weight for each in table if each.kind is FormationKind.TITAN]
    assert formations.suitable_weight(rules, FormationKind.TITAN, 1) in titans
    assert formations.suitable_weight(rules, FormationKind.TITAN, titans[0]) == titans[0]
    assert formations.suitable_weight(rules, FormationKind.INFANTRY, titans[0]) == 1
