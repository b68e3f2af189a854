import pytest

from campaign.armies import Listing, Slot
from campaign.battle import Side
from campaign.dice import Roll, Roller
from campaign.errors import Illegal
from campaign.play import actions
from campaign.play.corrections import correction
from campaign.rules import attacks, capture, counters, event_choices, holdings, victory
from campaign.rules.effects import EffectKind
from campaign.rules.owed import FROM_TABLES, still_owed
from tests.event_games import EVENTS, LOSER, WINNER, EventGame, MarchingEventGame
from tests.positions import BLUE, GREEN, RED, at, column

MAP = """
    A1 red power; A2 red; A3 red shield; A4 blue; A5 blue manufactorum; A6 blue hive; A7 blue
    A8; A9 hive; A10 water; A11 green
"""


@pytest.fixture
def game():
    return EventGame(MAP).with_varcan_tables(EVENTS)


@pytest.fixture
def won():
    """Red has won battle 1 for A4, and failed its capture roll."""
    game = EventGame(MAP, attacks_per_turn=9).with_varcan_tables(WINNER, LOSER)
    game.fight(RED, "A4", Side.ATTACKER, [1, 1])
    return game


@pytest.fixture
def marching():
    land = "A1 red" + column("B", 12, "") + "; C1 red; C12 blue"
    return MarchingEventGame(
        land, "red B1 A1; blue B9 C12", armies_per_empire=2, turns_per_season=3
    ).with_varcan_tables(EVENTS)


def owed(game):
    return [(o.empire, o.kind) for o in still_owed(game.position) if o.kind in FROM_TABLES]


def buildings(game):
    return {str(place): t.building for place, t in game.position.planet.items() if t.building}


def notes(battle, side=Side.ATTACKER):
    return [extra.note for extra in battle.briefing.force(side).extras if extra.note]


def correct(game, wanted):
    game.timeline.apply(correction.draft(game.timeline, wanted, Roller()))


@pytest.mark.parametrize(
    ("roll", "options"),
    [(15, "A1 A2 A3"), (16, "A1 A3"), (21, "A4 A5 A7"), (23, "A4 A7")],
)
def test_what_may_be_chosen(game, roll, options):
    """Green's only tile and the hive city are never among them."""
    assert game.options(game.event(roll)) == options


@pytest.mark.parametrize(
    ("roll", "tile", "owner"), [(15, "A2", None), (21, "A5", None), (23, "A7", RED)]
)
def test_a_chosen_tile_changes_hands(game, roll, tile, owner):
    game.choose(game.event(roll), tile)
    assert game.owner(tile) == owner


def test_the_only_option_is_not_asked_for(game):
    assert game.event(22).outcome == "Red gains A8."
    assert game.owner("A8") == RED


def test_a_building_that_is_taken_moves(game):
    game.event(25)
    assert buildings(game) == {
        "A1": "power station",
        "A2": "manufactorum",
        "A3": "shield generator",
    }


def test_a_row_that_cannot_apply_says_so(game):
    before = dict(game.position.planet)
    assert "no enemy has a command bastion" in game.event(26).outcome
    assert "no tile that can be lost" in game.event(15, GREEN).outcome
    assert "no such army" in game.event(11, BLUE).outcome
    assert dict(game.position.planet) == before


def test_a_tile_that_comes_under_attack_can_no_longer_be_chosen(game):
    result = game.event(21)
    game.attack(GREEN, "A7")
    with pytest.raises(Illegal, match="cannot be chosen"):
        game.choose(result, "A7")


def test_an_empire_rolls_once_a_turn_and_is_owed_its_choice(game):
    game.event(15)
    with pytest.raises(Illegal, match="owed no roll"):
        game.event(36)
    assert owed(game) == [
        (RED, "settle an event"),
        (BLUE, "roll for an event"),
        (GREEN, "roll for an event"),
    ]


def test_a_new_turn_rolls_for_those_present_and_settles_what_was_not_chosen(game):
    lost = game.event(15)
    game.do(actions.MarkAway(RED))
    game.do(actions.EndTurn(carry_owed=True), [6, 6, 6, 5])
    assert holdings.tiles(game.position, RED) == 2
    assert not game.position.table_results[lost.id].pending
    now = game.position.table_results.labelled(("turn", 2))
    assert sorted((each.empire, each.number) for each in now) == [(BLUE, 66), (GREEN, 65)]
    assert (owed(game), game.position.header.carried_over) == ([], None)


def test_an_event_for_everyone_gives_one_free_tile_only_once(game):
    game.pick('does = "gain_tile"', empire=None)
    outcomes = sorted(each.outcome for each in game.position.table_results.values())
    assert outcomes == [*["Nothing happens, because no tile is free."] * 2, "Red gains A8."]


def test_a_sentence_is_printed_for_as_long_as_it_lasts():
    game = EventGame(MAP)
    game.pick('text = "No deep strike."\nlasts = "turn"\nturns = 2')
    printed = []
    for _ in range(3):
        battle = game.fight(BLUE, "A3")
        printed.append([(e.source, e.note) for e in battle.briefing.defender.extras])
        assert not notes(battle)
        game.end_turn()
    assert printed == [*[[("Omen (until the end of turn 2)", "No deep strike.")]] * 2, []]


def test_effects_for_an_empire():
    game = EventGame(MAP, last_turn=1)
    effects = ("launch", "training", "no_planetstrike")
    game.pick(f"effects = [{', '.join(f'{{ effect = {each!r} }}' for each in effects)}]")
    game.pick('effects = [{ effect = "victory", amount = 2 }, { effect = "power", amount = 3 }]')
    position = game.position
    assert attacks.legal_attack(position, RED, at("A7"), planetstrike=True)
    assert "tile under Omen" in actions.DeclareAttack(BLUE, at("A2"), True).refusal(position)
    assert holdings.count(position, RED, EffectKind.TRAINING) == 1
    assert holdings.power(position, RED).extras[0].value == 3
    assert victory.victors(position) == (RED,)


def test_effects_for_a_tile_until_the_organiser_ends_them():
    game = EventGame("A1 red; A2 red; A3 blue")
    effects = '{ effect = "shield", amount = -3, nearby = 0 }'
    effects += ', { effect = "points", amount = 40, reach = "tile" }'
    result = game.choose(game.pick(f'on = "tile"\neffects = [{effects}]'), "A2")
    previews = [actions.DeclareAttack(BLUE, at(t)).preview(game.position) for t in ("A1", "A2")]
    assert [each.briefing.points(Side.DEFENDER) for each in previews] == [1500, 1540]
    assert [[s.strength for s in each.capture.shields] for each in previews] == [[], ["-3"]]
    game.do(actions.EndEvent(result.id))
    assert capture.shields(game.position, at("A2")) == ()


def test_both_sides_are_owed_spoils_but_not_after_a_draw_or_a_forfeit(won):
    won.fight(RED, "A7")
    won.do(actions.Award(won.attack(RED, "A5").id, Side.DEFENDER))
    assert owed(won) == [(RED, "roll for spoils"), (BLUE, "roll for spoils")]


def test_points_last_for_the_next_battle_that_is_not_void(won):
    won.spoil(WINNER, RED, 3, further=4)
    won.do(actions.VoidBattle(won.attack(RED, "A7").id))
    gained = [won.fight(RED, "A7").briefing.attacker.all_bonuses.points for _ in range(2)]
    assert gained == [4 * 25, 0]


def test_a_grudge_waits_for_the_same_opponent(won):
    won.spoil(WINNER, RED, 1)
    seen = [len(notes(won.fight(RED, tile))) for tile in ("A11", "A7", "A7")]
    assert seen == [0, 1, 0]


def test_the_loser_loses_the_nearest_building():
    game = EventGame("A1 red; A2 blue; A3 blue power; A4 blue shield").with_varcan_tables(LOSER)
    game.fight(RED, "A2", Side.ATTACKER, [6, 6])
    game.spoil(LOSER, BLUE, 2)
    assert buildings(game) == {"A4": "shield generator"}


def test_a_skill_goes_to_an_hq_of_the_list_that_fought():
    game = EventGame(MAP).with_varcan_tables(WINNER)
    game.do(actions.ListArmy(RED, (Listing("Boyz"), Listing("Warboss", slot=Slot.HQ))))
    game.fight(RED, "A4", Side.ATTACKER)
    game.spoil(WINNER, RED, 4, further=6)
    assert [[s.name for s in unit.skills] for unit in game.position.army(1).units] == [
        [],
        ["Furious Charge"],
    ]


def test_with_no_list_a_skill_is_printed_for_the_campaign(won):
    won.spoil(WINNER, RED, 5, further=2)
    for _ in range(2):
        assert notes(won.fight(RED, "A7")) == ["A unit becomes a veteran. Result: Acute Senses."]


def test_spoils_that_nobody_rolled_are_rolled_as_the_turn_ends(won):
    won.do(actions.EndTurn(), [2, 2])
    assert won.in_force() == ["Specialists"]
    assert "A5" not in buildings(won)


def test_a_correction_of_the_winner_drops_the_spoils_and_offers_new_ones(won):
    before = won.position.snapshot()
    won.spoil(WINNER, RED, 3, further=4)
    won.spoil(LOSER, BLUE, 2)
    spoiled = won.position.snapshot()
    correct(won, correction.Correction(1, Side.DEFENDER, keep_the_rest=False))
    assert (won.in_force(), buildings(won)["A5"]) == ([], "manufactorum")
    assert won.spoil(WINNER, BLUE, 1).row.name == "Know your enemy"
    for expected in (spoiled, before):
        for _ in range(2 if expected is spoiled else 3):
            won.undo()
        assert won.position.snapshot() == expected


def test_a_spoils_die_can_be_corrected(won):
    (roll,) = won.spoil(LOSER, BLUE, 2).rolls
    right = Roll(roll.purpose, "D6", (1,), typed=True)
    entry = len(won.timeline.entries)
    correct(won, correction.Correction(1, Side.ATTACKER, rolls=(right,), entry=entry))
    assert (won.in_force(), buildings(won)["A5"]) == (["Shaken"], "manufactorum")


def test_a_choice_outlasts_a_correction_that_changes_an_earlier_turns_spoils():
    game = EventGame(MAP).with_varcan_tables()
    game.fight(RED, "A4")
    game.do(actions.EndTurn(), [1, 5, 6, 6, 6, 6])
    game.choose(*event_choices.pending(game.position), "A2")
    wanted = correction.Correction(1, Side.DEFENDER)
    game.timeline.apply(correction.draft(game.timeline, wanted, Roller([6, 1])))
    assert (game.owner("A2"), game.in_force()) == (None, ["Know your enemy"])


def test_an_army_is_out_until_next_season(marching):
    army = marching.position.counters[marching.event(11).counter]
    assert counters.why_it_stays(marching.position, army) == "is halted until turn 4"


@pytest.mark.parametrize(("roll", "distance"), [(12, 1), (33, 3)])
def test_armies_move_on_one_of_two_dice(marching, roll, distance):
    marching.event(roll, BLUE)
    marching.roll(BLUE, dice=(1, 3, 2, 2))
    assert marching.army(BLUE).last_march.rolls[0].anywhere.total == distance


def test_an_army_moves_again(marching):
    marching.choose(marching.event(32), marching.army(RED).id)
    assert marching.army(RED).last_march.extra_moves == 1


def test_an_enemy_army_is_moved_as_far_as_the_die(marching):
    result = marching.choose(marching.further(marching.event(34), 2), marching.army(BLUE).id)
    assert marching.options(result) == "B7 B8 B10 B11"
    marching.choose(result, "B7")
    assert marching.places(BLUE) == "B7 C12"


def test_only_the_army_that_won_has_its_spoil():
    game = MarchingEventGame(
        "A1 red; A2 blue; A3 blue; A4 blue", "red A2 A3", armies_per_empire=2
    ).with_varcan_tables(WINNER)
    game.end_movement()
    game.fight(RED, "A2", Side.ATTACKER, [1, 1])
    game.spoil(WINNER, RED, 3, further=2)
    assert game.fight(RED, "A3").briefing.points(Side.ATTACKER) == 1500
    game.end_turn()
    game.end_movement()
    assert game.fight(RED, "A2").briefing.points(Side.ATTACKER) == 1550
