"""Random legal campaigns on Veridian, from founding to victory, under every shipped pack."""

import random

import pytest

from campaign.battle import Side
from campaign.dice import Roller
from campaign.exchange.map_sheet import read_map_sheet
from campaign.exchange.shipped_packs import shipped
from campaign.play import actions, events
from campaign.play.corrections import correction
from campaign.play.timeline import Timeline
from campaign.rules import attacks, counters, event_choices, event_rolls, expansion, movement
from campaign.storage import event_checks
from campaign.storage.journal import as_saved
from tests.organiser import VERIDIAN
from tests.positions import units

PACKS = {path.stem: pack.rules for path, pack in shipped().items()}
TURNS = 4


def settling(position, rng):
    """A few rolls and choices are left undone, for the end of the turn to see to."""
    for due in event_rolls.due(position):
        if rng.random() < 0.7:
            yield actions.RollOnTable(*due)
    for result in event_choices.pending(position):
        if rng.random() < 0.7:
            options = event_choices.next_question(position, result).options
            yield actions.ChooseForEvent(result.id, rng.choice([*options, None]))


def turn(position, rng):
    yield from settling(position, rng)
    while waiting := counters.still_to_move(position):
        army = rng.choice(counters.free_to_move(position, waiting[0])).id
        yield actions.RollMove(army)
        counter = position.counters[army]
        reach = movement.reach(position, counter, counter.last_march.unused_roll)
        yield actions.MoveArmy(army, rng.choice(sorted(reach.tiles)))
    for empire in position.empires:
        if legal := list(attacks.targets(position, empire)):
            attack = rng.choice(legal)
            yield actions.DeclareAttack(empire, attack.tile, attack.planetstrike)
    for battle in position.open_battles():
        if rng.random() < 0.9 or position.turn == TURNS:
            yield actions.RecordResult(battle.id, rng.choice([None, *Side, *Side]))
            yield from settling(position, rng)
    for empire in position.empires:
        if claimable := expansion.claimable(position, empire):
            yield actions.Claim(empire, rng.choice(claimable))
    yield actions.EndTurn(carry=tuple(battle.id for battle in position.open_battles()))


def played(rules, rng):
    timeline, rules = Timeline(), rules.but(settings=rules.settings.but(last_turn=TURNS))
    position = timeline.state
    founding = actions.FoundCampaign("Test", read_map_sheet(VERIDIAN, rules).setup, rules)
    timeline.play(founding, Roller(rng=rng))
    for empire in (1, 2, 3):
        timeline.play(actions.ListArmy(empire, units("Boyz", "Nobz")), Roller(rng=rng))
    while not position.header.victors:
        for action in turn(position, rng):
            landed = [each for each in position.empires if position.planet.territory(each)]
            attacked = {each.tile: position.planet[each.tile] for each in position.open_battles()}
            entry = timeline.play(action, Roller(rng=rng))
            if any(isinstance(event, events.TableResultSet) for event in entry.events):
                assert all(map(position.planet.territory, landed))
                assert all(position.planet[place] == tile for place, tile in attacked.items())
    return timeline


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("pack", PACKS)
def test_a_campaign_is_played_corrected_reopened_and_undone(pack, seed):
    rng = random.Random(seed)
    timeline = played(PACKS[pack], rng)
    position, finished = timeline.state, timeline.state.snapshot()
    assert bool(position.table_results) == bool(position.rules.tables)
    assert not any(map(position.rules.place_kinds.flaw, position.planet.values()))

    battle = rng.choice([each for each in position.battles.values() if each.winner])
    wanted = correction.Correction(battle.id, battle.winner.other, keep_the_rest=bool(seed % 2))
    timeline.apply(correction.draft(timeline, wanted, Roller(rng=rng)))
    assert position.battle(battle.id).winner is battle.winner.other
    assert timeline.revised().state.snapshot() == position.snapshot()

    reopened = Timeline()
    for entry in timeline.entries:
        event_checks.apply_checked(reopened, as_saved(entry))
    assert reopened.state.snapshot() == position.snapshot()

    steps = len(timeline.steps) - 1
    for _ in range(steps):
        timeline.apply(timeline.draft_undo())
    assert position.snapshot() == Timeline(timeline.entries[:1]).state.snapshot()
    for _ in range(steps - 1):
        timeline.apply(timeline.draft_redo())
    assert position.snapshot() == finished
