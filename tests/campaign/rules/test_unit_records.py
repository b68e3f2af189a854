from campaign.battle import Side
from campaign.play import actions
from campaign.rules import unit_records
from tests.positions import RED, Game, units


def campaigned():
    """Red draws and loses its Boyz, and then is beaten with no losses."""
    game = Game("A1 red; A2 blue")
    game.do(actions.ListArmy(RED, units("Boyz", "Nobz", "Grots", "Lootas")))
    game.fight(RED, "A2", destroyed=(1,))
    game.end_turn()
    game.fight(RED, "A2", Side.DEFENDER)
    return game


def test_a_record_follows_a_unit_to_another_army():
    game = campaigned()
    game.do(actions.ListArmy(RED, units("Kans"), "Second"))
    game.do(actions.MoveUnit(1, 2))
    record = unit_records.record(game.position, 1)
    assert record.army.name == "Second"
    battles = [(each.battle.id, each.survived, each.won) for each in record.battles]
    assert battles == [(1, False, False), (2, True, False)]


def test_the_roll_is_by_skills_then_survival_and_keeps_the_retired():
    game = campaigned()
    for unit, skills in ((1, ("Fleet",)), (2, ("Fleet",)), (3, ("Fleet", "Stealth"))):
        game.do(actions.EditVeteran(1, unit, skills))
    game.do(actions.RetireUnit(3))
    roll = unit_records.roll_of_honour(game.position)
    assert [record.unit.name for record in roll] == ["Grots", "Nobz", "Boyz"]
