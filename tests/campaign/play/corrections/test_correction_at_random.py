"""Corrections in the midst of seeded random play, with every kind of action."""

import random

import msgspec
import pytest

from campaign.battle import Side
from campaign.dice import Roller
from campaign.dice.replay import ReplayRoller
from campaign.errors import Refusal
from campaign.play import actions, battle_effects, events, history_log, map_changes
from campaign.play.corrections import correction
from campaign.play.corrections.correction import Correction
from campaign.play.past_positions import Past
from campaign.play.timeline import Timeline
from tests.campaign.random_actions import MAP, choose
from tests.positions import BLUE, KINDS, RED, founding, units

SEEDS = range(8)
OPENING = (
    founding(MAP, red="Tau", blue="Daemons"),
    *(actions.ListArmy(empire, units("Boyz", "Nobz", "Gargant")) for empire in (RED, BLUE)),
)


def play(timeline, rng, moves):
    """The actions that were done, each with the map before it, and its entry."""
    done = []
    for index in range(len(timeline.entries), len(timeline.entries) + moves):
        action = OPENING[index] if index < len(OPENING) else choose(timeline.state, rng)
        if not action.refusal(timeline.state):
            planet = dict(timeline.state.planet)
            done.append((action, planet, timeline.play(action, Roller(rng=rng))))
    return done


def other_results(position):
    fought = (battle for battle in position.battles.values() if battle.report)
    return [
        (battle.id, winner)
        for battle in fought
        for winner in (None, *Side)
        if winner is not battle.winner and (winner or battle.status == "played")
    ]


def as_meant(action, planet, position, battle, winner):
    """An action as the organiser would have made it, had they entered the right result."""

    def edit(tile):
        if tile.hex not in planet:
            return tile
        old, new = map(msgspec.structs.asdict, (planet[tile.hex], tile))
        made = position.planet[tile.hex].but(**{k: v for k, v in new.items() if v != old[k]})
        return tile if KINDS.flaw(made) else made

    match action:
        case actions.RecordResult() | actions.Award() if action.battle == battle:
            return action.but(winner=winner, take_anyway=bool(action.take_anyway))
        case actions.RecordResults():
            meant = (as_meant(r.result, planet, position, battle, winner) for r in action.reports)
            return actions.RecordResults(tuple(map(actions.ReportedResult, meant)))
        case actions.EditTiles():
            return action.but(tiles=tuple(map(edit, action.tiles)))
    return action


def entered_rightly(done, battle, winner, new_dice):
    """The same play from the start, with the same dice and the briefings that were issued."""
    timeline, fresh = Timeline(), ReplayRoller(new_dice, Roller([]))
    for action, planet, entry in done:
        meant = as_meant(action, planet, timeline.state, battle, winner)
        if any(isinstance(e, events.AttackDeclared | events.BriefingAmended) for e in entry.events):
            assert not meant.refusal(timeline.state)
            timeline.apply(entry)
        elif isinstance(meant, actions.SetAttendance):  # People sat where they sat.
            timeline.apply(entry)
        elif not (isinstance(meant, actions.EditTiles) and meant.refusal(timeline.state)):
            timeline.play(meant, Dice(entry.chances, fresh))
    return timeline.state


class Dice(Roller):
    def __init__(self, recorded, fresh):
        super().__init__()
        rerun = ReplayRoller(recorded, fresh)
        self.roll, self.pick = rerun.roll, rerun.pick


def test_one_without_conflicts_equals_the_right_result_entered_at_the_time():
    compared = 0
    for seed in SEEDS:
        rng, timeline = random.Random(seed), Timeline()
        done = play(timeline, rng, 70)
        guided = {action.battle for action, *_ in done if isinstance(action, actions.FinishGame)}
        for battle, winner in other_results(timeline.state):
            try:
                entry = correction.draft(timeline, Correction(battle, winner), Roller(rng=rng))
            except Refusal:
                continue
            if battle not in guided:
                timeline.apply(entry)
                expected = entered_rightly(done, battle, winner, entry.chances)
                assert timeline.state.snapshot() == expected.snapshot(), (seed, battle, winner)
                timeline.apply(timeline.draft_undo())
                compared += 1
    assert compared >= len(SEEDS)


@pytest.mark.parametrize("seed", range(6))
def test_corrections_upon_corrections_leave_a_campaign_that_hangs_together(seed):
    rng, timeline = random.Random(seed), Timeline()
    position = timeline.state
    for _ in range(6):
        play(timeline, rng, 25)
        for _ in range(2 if other_results(position) else 0):
            battle, winner = rng.choice(other_results(position))
            answers = {entry.position: rng.random() < 0.5 for entry in timeline.entries}
            wanted, before = Correction(battle, winner, answers), position.snapshot()
            entry = correction.draft(timeline, wanted, Roller(rng=rng))
            timeline.apply(entry)
            assert position.battle(battle).winner is winner
            timeline.apply(timeline.draft_undo())
            assert position.snapshot() == before
            timeline.apply(timeline.draft_redo())
            hangs_together(timeline)


def hangs_together(timeline):
    position, before = timeline.state, timeline.state.snapshot()
    past = Past(timeline)
    assert timeline.revised().state.snapshot() == before
    assert dict(past.position.planet) == dict(position.planet)
    past.go_to(0)
    assert len(history_log.lines(timeline)) == len(timeline.entries)
    assert set(map_changes.this_turn(timeline)) <= set(position.planet)
    unit_ids = [unit.id for army in position.armies.values() for unit in army.units]
    assert len(unit_ids) == len(set(unit_ids))
    for battle in position.battles.values():
        assert battle.turn <= position.turn
        for each in battle.attackers + battle.defenders:
            assert each.army is None or position.army(each.army).empire == each.empire
        if battle.report:
            battle_effects.of_result(timeline, battle)
    assert all(battle.tile in position.planet for battle in position.open_battles())
    assert all(position.battle(each.battle).report for each in position.trainings.values())
    assert position.snapshot() == before
