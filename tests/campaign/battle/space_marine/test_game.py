"""Games played step by step, with figures worked by hand from the rules."""

import random

import msgspec
import pytest

from campaign.armies import Unit
from campaign.armies.formation import BreakRule, Formation, FormationKind
from campaign.battle import Briefing, Force, GameSystem, Mission, Side, game_systems
from campaign.battle.rule_data.titan_template import Facing
from campaign.battle.space_marine import formations, hit_steps, steps
from campaign.battle.space_marine.game import Attack, Order, Phase, Shot
from campaign.battle.space_marine.tank_damage import Hit
from campaign.battle.space_marine.victory_points import points
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid, Refusal
from campaign.play.actions import SaveTitanTemplate
from campaign.rules.ruleset import Ruleset
from tests.campaign.battle.forty_k.games import Fight
from tests.campaign.battle.space_marine.steps import any_steps

GUARD, ORKS = Side.ATTACKER, Side.DEFENDER
HQ, PLATOON, RHINOS, BANEBLADES, LEVIATHAN, BOMBERS, BOYZ, NOBZ, GARGANT = range(1, 10)
GRID = (("Head", ""), ("Leg", "Hull"))


def unit(number, cost, models, **formation):
    return Unit(number, f"Unit {number}", cost, models, formation=Formation(**formation))


class Table:
    def __init__(self, clan_card=6):
        guard = (
            unit(HQ, 250, 4, breaking=BreakRule.COMMAND),
            Unit(PLATOON, "Platoon", 200, 10),
            unit(RHINOS, 50, 3, kind=FormationKind.VEHICLE),
            unit(BANEBLADES, 501, 3, kind=FormationKind.SUPER_HEAVY, weight=3),
            unit(LEVIATHAN, 350, 1, kind=FormationKind.MEGA_TANK, weight=5),
            unit(BOMBERS, 100, 3, kind=FormationKind.FLYER),
        )
        orks = (
            unit(BOYZ, 600, 15, company="Goffs", clan_card=clan_card),
            unit(NOBZ, 150, 4, company="goffs", breaking=BreakRule.COMMAND),
            unit(GARGANT, 800, 1, kind=FormationKind.TITAN, weight=8),
        )
        forces = Force("Guard", "Imperial Guard", units=guard), Force("Orks", "Orks", units=orks)
        briefing = Briefing(Mission.ENGAGEMENT, GameSystem.SPACE_MARINE, 3000, *forces)
        self.briefing = Ruleset.standard().draw(briefing, Roller())
        self.game = game_systems.opening(self.briefing)

    def step(self, step, *dice):
        roller = Roller(dice)
        title, self.game = step.take(self.briefing, self.game, roller)
        roller.finish()
        return title

    def points(self, side):
        return points(self.briefing, self.game, side)

    def __getitem__(self, number):
        return formations.find(self.briefing, self.game, number)


@pytest.fixture
def table():
    return Table()


def test_a_turn_runs_through_its_phases_and_clears_the_orders(table):
    seen = []
    for _ in range(6):
        table.step(steps.NextPhase())
        table.step(steps.GiveOrder(PLATOON, Order.CHARGE))
        seen.append(table.game.phase.lower())
    assert seen == ["orders", "movement", "first fire", "melee", "advance fire", "end phase"]
    with pytest.raises(Illegal, match="later phase"):
        table.step(steps.NextPhase(Phase.MELEE))
    table.step(steps.NextPhase())
    assert (table.game.turn, table.game.formations) == (2, {})


def test_a_command_unit_holds_until_it_loses_a_stand_and_the_guards_scores_half(table):
    table.step(steps.CountLosses(HQ, 2))
    assert table.points(ORKS) == 0
    assert "breaks for 1½" in table.step(steps.LoseStand(HQ))
    table.step(steps.LoseStand(NOBZ))
    assert table.points(GUARD) == 0
    table.step(steps.CountLosses(NOBZ, 2))
    report = game_systems.report(table.briefing, table.game)
    assert (report.winner, report.reason) == (GUARD, "Guard led on victory points, 2 to 1½.")


@pytest.mark.parametrize(("card", "worth"), [(6, 4), (1, 0)])
def test_boyz_score_the_rest_of_the_clan_card(card, worth):
    table = Table(card)
    table.step(steps.CountLosses(BOYZ, 7))
    assert not table[BOYZ].broken
    table.step(steps.CountLosses(BOYZ, 8))
    assert table[BOYZ].broken
    assert table.points(GUARD) == worth


def test_a_transport_shares_orders_and_command_while_its_passengers_live(table):
    table.step(steps.Carry(RHINOS, HQ))
    table.step(steps.GiveOrder(RHINOS, Order.ADVANCE))
    assert table[HQ].order is table[RHINOS].order is Order.ADVANCE
    assert table[RHINOS].orders_when_moving
    table.step(steps.CountLosses(HQ, 4))
    assert not table[RHINOS].orders_when_moving
    with pytest.raises(Illegal, match="own side"):
        table.step(steps.Carry(RHINOS, BOYZ))


@pytest.mark.parametrize(("passengers", "size", "still"), [(HQ, 4, False), (PLATOON, 10, True)])
def test_a_command_transport_stops_being_one_when_its_command_infantry_dies(
    table, passengers, size, still
):
    guard = table.briefing.attacker
    command_rhino = unit(10, 50, 1, kind=FormationKind.VEHICLE, breaking=BreakRule.COMMAND)
    table.briefing = table.briefing.but(attacker=guard.but(units=(*guard.units, command_rhino)))
    table.step(steps.Carry(command_rhino.id, passengers))
    assert table[command_rhino.id].orders_when_moving
    table.step(steps.CountLosses(passengers, size))
    assert table[command_rhino.id].orders_when_moving is still


def test_damage_stays_on_each_model_and_a_wreck_is_a_loss(table):
    table.step(hit_steps.DamageModel(BANEBLADES, 1, Hit()), 1)
    table.step(hit_steps.DamageModel(BANEBLADES, 2, Hit()), 2)
    assert table[BANEBLADES].left == 3
    table.step(hit_steps.DamageModel(BANEBLADES, 1, Hit()))
    table.step(hit_steps.DamageModel(BANEBLADES, 3, Hit(double=True)))
    assert table.points(ORKS) == 6
    assert game_systems.report(table.briefing, table.game).attacker.casualties == {BANEBLADES: 2}
    with pytest.raises(Illegal, match="destroyed already"):
        table.step(hit_steps.DamageModel(BANEBLADES, 1, Hit()))
    with pytest.raises(Illegal, match="Only super-heavy"):
        table.step(hit_steps.DamageModel(RHINOS, 1, Hit()))


def test_a_mega_tank_explodes(table):
    table.step(hit_steps.DamageModel(LEVIATHAN, 1, Hit(double=True)), 2, 5)
    assert "over 7 cm" in table.step(hit_steps.Explode(), 3, 4)
    assert game_systems.report(table.briefing, table.game).attacker.destroyed == (LEVIATHAN,)


def test_aim_dice_are_rolled_again_only_once(table):
    shot = hit_steps.LocateHit(Shot(GRID, Attack.SHOT, (0, 0), GARGANT))
    assert "once more" in table.step(shot, 5, 1)
    assert "a miss" in table.step(shot, 1, 6)
    assert "once more" in table.step(shot, 1, 5)
    assert "Hull hit" in table.step(shot, 6, 6)
    table.step(hit_steps.LocateHit(shot.shot.but(attack=Attack.BARRAGE)), 2)
    table.step(hit_steps.LocateHit(shot.shot.but(attack=Attack.MELEE)))
    assert table[GARGANT].standing.hits == {"Hull": 1, "Leg": 1, "Head": 1}


def test_an_objective_is_recounted_each_end_phase_and_never_accumulates(table):
    table.step(steps.NextPhase())
    table.step(steps.CountFormation(0, BANEBLADES, 2))
    table.step(steps.CountFormation(0, BOYZ, 4))
    assert table.points(GUARD) == 0
    table.step(steps.NameCloser(0, GUARD))
    for _ in range(2):
        table.step(steps.NextPhase(Phase.END))
        table.step(steps.NextPhase())
    table.step(steps.GiveOrder(BANEBLADES, Order.FALL_BACK))
    assert table.points(GUARD) == 5
    assert game_systems.report(table.briefing, table.game).winner is ORKS
    table.step(steps.EndGame())
    assert table.game.objectives[0].held == {1: GUARD, 2: GUARD, 3: ORKS}
    assert game_systems.report(table.briefing, table.game).scores == (0, 5)


def test_high_flyers_do_not_count_and_level_points_draw(table):
    table.step(steps.CountFormation(0, BOMBERS, 3))
    table.step(steps.Fly(BOMBERS, True))
    with pytest.raises(Illegal, match="high level"):
        table.step(steps.CountFormation(1, BOMBERS, 1))
    table.step(steps.NextPhase())
    table.step(steps.EndGame())
    assert game_systems.report(table.briefing, table.game).winner is None


def test_an_objectives_worth_is_a_setting():
    fight = Fight(system=GameSystem.SPACE_MARINE, objective_points=3)
    fight.step(steps.CountModels(0, Side.DEFENDER, 0, 1))
    assert fight.finish().scores == (0, 3)


def test_templates_are_kept_with_the_campaign():
    fight = Fight()
    (walker,) = fight.position.rules.battles.space_marine.templates
    tall = walker.but(name="Tall").painted(Facing.SIDE, (6, 0), "Foot")
    fight.do(SaveTitanTemplate(tall))
    fight.do(SaveTitanTemplate(walker, discard=True))
    (kept,) = fight.position.rules.battles.space_marine.templates
    assert kept.side[6][0] == "Foot"
    with pytest.raises(Illegal, match="last template"):
        fight.do(SaveTitanTemplate(tall, discard=True))
    with pytest.raises(Invalid, match="The rear needs"):
        fight.do(SaveTitanTemplate(tall.but(rear=(("",),))))


def test_random_play_takes_every_step_and_always_saves():
    rng, taken = random.Random(0), set()
    for _ in range(15):
        table = Table()
        for step in (step for _ in range(6) for step in any_steps(rng, range(1, 10))):
            try:
                table.game = step.take(table.briefing, table.game, Roller(rng=rng)).game
            except Refusal:
                continue
            taken.add(type(step))
        assert (
            msgspec.json.decode(msgspec.json.encode(table.game), type=game_systems.AnyGame)
            == table.game
        )
        assert all(each.standing.lost <= each.size for each in map(table.__getitem__, range(1, 10)))
    assert taken == set(steps.SpaceMarineStep.__subclasses__())
