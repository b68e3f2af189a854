import math
import random
from collections import deque
from contextlib import suppress

import pytest

from campaign.battle import Side
from campaign.errors import Illegal, Invalid, Refusal
from campaign.exchange.shipped_packs import shipped
from campaign.forecast import fair_start
from campaign.forecast.club import Club, PlayerKind
from campaign.forecast.estimates import Average
from campaign.forecast.forecast import Forecast, side_by_side, under_rules
from campaign.forecast.simulation import Record, Simulation
from campaign.forecast.tally import Tally
from campaign.play import actions
from campaign.rules.win_chance import log_odds
from tests.benchmarks.frontline import veridian
from tests.campaign.random_actions import MAP, choose
from tests.positions import BLUE, GREEN, RED, Game, at, column

PACKS = {path.stem: pack.rules for path, pack in shipped().items()}
# A1, A2 and B1 all touch each other, so no empire has a better place than another.
TRIANGLE = "A1 red; A2 blue; B1 green"
PORTS = "A1 red spaceport; A2 red; A3 blue spaceport; A4 blue; D1 green spaceport; D2 green"


def forecast(position, runs=5, seed=1, *, at_home=False, **club):
    made = Forecast(position, Club(**club), runs, seed, try_staying_at_home=at_home)
    deque(side_by_side([made]), maxlen=0)
    return made


def figures(made):
    tally = made.tally
    averages = (*tally.wins.values(), *tally.gap.values(), tally.games, tally.change_the_map)
    return [each.estimate() for each in averages]


def simulated(position, seed="seed", club=None, **options):
    simulation = Simulation(position, club or Club(attendance=100), seed, **options)
    deque(simulation.play(), maxlen=0)
    return simulation


def duel(land="A1 red; A2 blue", **settings):
    game = Game(land, last_turn=1, **settings)
    game.do(actions.Withdraw(GREEN))
    return game


def test_the_same_seed_gives_the_same_forecast_and_the_campaign_is_untouched():
    game = Game(PORTS, last_turn=4)
    game.attack(RED, "A3")
    before = game.position.snapshot()
    first, again, other = (figures(forecast(game.position, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other
    assert game.position.snapshot() == before


def test_a_symmetric_map_gives_equal_chances_within_the_margin():
    made = forecast(Game(TRIANGLE, last_turn=2).position, 200)
    for chance, margin in (each.estimate() for each in made.tally.wins.values()):
        assert abs(chance - 1 / 3) < margin < 0.07
    assert not list(fair_start.uneven_starts(made))


def test_one_game_changes_the_map_as_often_as_the_dice_say():
    # A fifth are drawn. Half of the rest go to the attacker, who captures on 3 or more with 2D6.
    game = duel(counter_attacks=False)
    tally = forecast(game.position, 300, attendance=100, draws=20).tally
    share, margin = tally.change_the_map.estimate()
    assert abs(share - 0.8 * 0.5 * 35 / 36) < margin < 0.06
    assert (tally.games.estimate().value, tally.on_a_border.estimate().value) == (1, 1)


def test_two_players_have_a_game_only_when_both_turn_up():
    games, margin = forecast(duel().position, 300, attendance=50).tally.games.estimate()
    assert abs(games - 0.25) < margin < 0.06


def test_a_player_wins_as_often_as_their_skill_says():
    position, won, club = duel().position, Average(), Club(attendance=100, draws=0)
    for seed in range(200):
        played = simulated(position, str(seed), club, skills={RED: log_odds(80)}).position
        (battle,) = played.battles.values()
        won.add(battle.lead(battle.winner) == RED)
    assert abs(won.estimate().value - 0.8) < won.estimate().margin


@pytest.mark.parametrize(
    ("kind", "planetstrikes"),
    [(PlayerKind.TONIGHT, 0), (PlayerKind.BEST_GAIN, 1), (PlayerKind.SUREST, 1)],
)
def test_only_those_who_follow_tonight_pass_up_a_slightly_surer_planetstrike(kind, planetstrikes):
    game = duel("A1 red spaceport; A2 blue; A3 blue")
    tally = forecast(game.position, attendance=100, players=kind).tally
    assert tally.planetstrikes.estimate().value == planetstrikes


def test_the_best_gain_keeps_its_bonuses_where_the_surest_gives_them_up():
    game = duel("A1 red spaceport manufactorum; A2 blue; A3 blue")
    for kind, planetstrikes in ((PlayerKind.BEST_GAIN, 0), (PlayerKind.SUREST, 1)):
        tally = forecast(game.position, attendance=100, players=kind).tally
        assert tally.planetstrikes.estimate().value == planetstrikes


def test_an_empire_at_home_plays_no_game_and_wins_if_nobody_can_catch_it():
    position = Game("A1 red; A2 blue" + column("C", 3, "green"), last_turn=3).position
    played = simulated(position, at_home=GREEN).position
    assert played.battles
    assert not played.battles_of(GREEN)
    assert forecast(position, at_home=True).tally.wins_from_home.estimate().value == 1


def test_two_sets_of_rules_meet_the_same_players_on_the_same_nights():
    position = Game("A1 red; A2 red; A3 red; A4 blue; A5 blue; A6 blue", last_turn=3).position
    other = under_rules(position, position.rules.but(settings=position.settings.but(underdog=True)))
    for seed in "abcde":
        one, two = (simulated(start, seed, Club(), at_home=GREEN) for start in (position, other))
        turns = [[battle.turn for battle in each.position.battles.values()] for each in (one, two)]
        assert turns[0] == turns[1]
    assert other.settings.underdog
    assert not position.settings.underdog


@pytest.mark.parametrize("sealed", [False, True])
@pytest.mark.parametrize("pack", PACKS)
def test_every_shipped_pack_is_played_to_its_end(pack, sealed):
    rules = PACKS[pack]
    start = veridian(rules.but(settings=rules.settings.but(sealed_orders=sealed, last_turn=3)))
    end = simulated(start).position
    assert end.header.victors
    assert end.battles
    assert bool(end.table_results) == bool(rules.tables)
    assert not any(result.pending for result in end.table_results.values())
    moved = [each for each in end.counters.values() if each.march(end.turn).moves]
    assert bool(moved) == rules.settings.marching


def test_a_forecast_cannot_give_away_a_sealed_order():
    def after(*orders):
        game = Game(PORTS, sealed_orders=True, last_turn=2)
        for order in orders:
            game.do(order)
        return figures(forecast(game.position))

    assert after(actions.SealAttack(RED, at("A3"))) == after(actions.SealAttack(RED, at("D2")))


@pytest.mark.parametrize("seed", range(4))
def test_any_position_that_random_play_reaches_can_be_forecast(seed):
    rng, wins = random.Random(seed), []
    game = Game(MAP, marching=seed % 2 == 1, sealed_orders=seed > 1, last_turn=3)
    for _ in range(3):
        for _ in range(15):
            with suppress(Refusal):
                game.do(choose(game.position, rng))
        try:
            made = Forecast(game.position, Club(), 1)
        except Illegal:
            continue
        deque(side_by_side([made]), maxlen=0)
        wins.append(sum(each.estimate().value for each in made.tally.wins.values()))
    assert wins
    assert wins == pytest.approx([1] * len(wins))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"attendance": 0}, "Attendance is from 1 to 100%, not 0%"),
        ({"attendance": 101}, "not 101%"),
        ({"skill": 100}, "best player's share of wins is from 50 to 95%"),
        ({"runs": 0}, "campaigns, not 0"),
        ({"runs": 10**9}, "campaigns, not 1,000,000,000"),
    ],
)
def test_a_figure_out_of_range_is_refused(options, cause):
    with pytest.raises(Invalid, match=cause):
        forecast(Game(TRIANGLE).position, **options)


def test_a_campaign_with_no_contest_is_refused():
    over, alone = duel(), duel()
    over.fight(RED, "A2", Side.ATTACKER, (6, 6))
    over.end_turn()
    alone.do(actions.MarkAway(BLUE))
    apart = Game("A1 red; C1 blue; E1 green", long_range=False)
    for game, cause in ((over, "is over"), (alone, "has 1"), (apart, "Nobody can attack")):
        with pytest.raises(Illegal, match=cause):
            Forecast(game.position, Club())


def test_a_much_better_start_is_named_with_its_cause_but_not_after_a_few_campaigns():
    position = Game("C1 blue; C2 green" + column("B", 5, "red"), last_turn=1).position
    assert not list(fair_start.uneven_starts(forecast(position, 3)))
    best, *_ = fair_start.uneven_starts(forecast(position, 20))
    assert (best.empire, best.is_better) == (RED, True)
    assert best.causes[0] == (fair_start.Asset.TILES, 5, 1)


def test_an_empire_of_an_odd_size_is_named_whatever_its_chances():
    land = "A1 green" + column("B", 4, "red") + column("C", 5, "blue")
    sizes = fair_start.uneven_sizes(Game(land).position)
    assert list(sizes) == [(GREEN, (fair_start.Asset.TILES, 1, 4))]


def test_a_tied_lead_is_split_and_only_more_than_four_tiles_is_far_behind():
    tally, tied = Tally(checkpoint=1), {(RED,): 0.5, (BLUE,): 0.5}
    tally.add(Record(tiles=[{1: 9, 2: 9, 3: 5, 4: 4}], leaders=[tied], victors={(RED,): 1}))
    assert (tally.leader_wins.estimate().value, tally.far_behind.estimate().value) == (0.5, 0.25)


def test_the_margin_is_that_of_a_poll_and_never_nothing():
    half, never = Average(), Average()
    for trial in range(100):
        half.add(trial % 2)
        never.add(0)
    assert half.estimate() == pytest.approx((0.5, 1.96 * math.sqrt(0.25 / 99)))
    assert never.estimate() == (0, 0.03)
