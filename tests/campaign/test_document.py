"""Random play on a real file, with the moves of `tests.campaign.random_actions`."""

import random
from collections import Counter
from itertools import count, cycle

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from campaign.battle import GameSystem, Side
from campaign.battle.epic_40000.optional.flyers import AddFlight
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.forty_k.game import FortyKStep
from campaign.battle.space_marine.steps import SpaceMarineStep
from campaign.document import Document
from campaign.errors import Refusal
from campaign.play import actions
from campaign.play.corrections.correction import Correction
from campaign.play.events import CampaignFounded, Event
from campaign.rules.records import Status
from tests.campaign.random_actions import MAP, choose, correction, proposals, steps_for
from tests.event_games import EVENTS, VARCAN
from tests.faults.files import assert_map_tables_show
from tests.positions import BLUE, BUILDINGS, KINDS, RED, SITES, at, founding, units

FIRST_ENTRIES = (actions.FoundCampaign, actions.ArrangeOneOff)
ONLY_AT_FOUNDING = (CampaignFounded,)
VARCAN_ACTIONS = (
    *(actions.RollMove, actions.MoveArmy, actions.PlaceArmy, actions.FinishMoving),
    *(actions.RollSealedMove, actions.SealMove, actions.SealAttack, actions.TakeBackOrder),
    *(actions.RevealOrder, actions.HandBackOrder, actions.RollFurther, actions.ChooseForEvent),
)


class Club(RuleBasedStateMachine):
    def __init__(self, path, reached, system=GameSystem.CLASSIC):
        super().__init__()
        self.reached = reached
        self.document = Document.create(
            path, founding(MAP, red="Tau", blue="Daemons", system=system), rng=random.Random(0)
        )
        self.past, self.future = [], []
        for empire in (RED, BLUE):
            self.past.append(self.snapshot())
            self.document.do(actions.ListArmy(empire, units("Boyz", "Nobz", "Gargant")))

    def snapshot(self):
        return self.document.position.snapshot()

    def attempt(self, gesture, *arguments):
        """The entry that a gesture makes, or None after a refusal that changed nothing."""
        before = self.snapshot(), self.document.path.read_bytes()
        try:
            return gesture(*arguments)
        except Refusal:
            assert (self.snapshot(), self.document.path.read_bytes()) == before
            return None

    @rule(seed=st.integers(0, 2**32))
    def play(self, seed):
        rng = random.Random(f"{seed} {len(self.document.timeline.entries)}")
        for _ in range(15):
            self.act(choose(self.document.position, rng), rng)

    @rule(seed=st.integers(0, 2**32))
    def fight(self, seed):
        rng, position = random.Random(seed), self.document.position
        if not position.open_battles():
            return
        battle = rng.choice(position.open_battles())
        unit_ids = [unit.id for army in position.armies.values() for unit in army.units]
        for step in steps_for(battle.briefing.system, rng, unit_ids):
            self.act(actions.TakeStep(battle.id, step), rng)

    @rule(seed=st.integers(0, 2**32))
    def correct(self, seed):
        wanted, before = correction(self.document.position, random.Random(seed)), self.snapshot()
        entry = self.attempt(self.document.correct, wanted)
        self.reached[Correction, entry is not None] += 1
        if entry:
            self.remember(entry, before)
            assert self.document.position.battle(wanted.battle).winner is wanted.winner
            assert self.document.timeline.revised().state.snapshot() == self.snapshot()
            self.undo(1)
            self.redo()

    def seek(self, seed):
        """Play whatever is proposed and has yet to be reached, as chores are seldom chosen."""
        rng, position = random.Random(seed), self.document.position
        for action in proposals(position, rng):
            if not self.reached[type(action), not action.refusal(position)]:
                self.act(action, rng)

    def try_varcan(self, marching, sealed_orders):
        """Play a few turns with Varcan's tables, the second of them after each of its events."""
        position, do = self.document.position, self.document.do
        do(actions.ChangeRules(position.rules.but(tables=VARCAN.tables)))
        changed = position.settings.but(marching=marching, sealed_orders=sealed_orders)
        self.act(actions.ChangeSettings(changed), random.Random(1))
        do(actions.RollOnTable(EVENTS, RED), [3, 5])  # This row has a further roll.
        self.act(actions.RollFurther(1), random.Random(1))
        for turn in range(3):
            for seed in range(turn * 100, turn * 100 + 30):
                rng = random.Random(seed)
                for action in proposals(position, rng):
                    if isinstance(action, VARCAN_ACTIONS) and not action.refusal(position):
                        self.act(action, rng)
            for row in VARCAN.tables[EVENTS].rows if turn == 0 else ():
                self.act(actions.PickEvent(EVENTS, row.name, BLUE), rng)
            self.seek(turn)
            self.act(actions.EndTurn(void=tuple(b.id for b in position.open_battles())), rng)
        self.replay_equals_the_live_state()

    def try_missions(self):
        """Fight every mission, since some steps belong to only a few."""
        for number, mission in enumerate(self.document.position.rules.battles.missions, 1):
            self.document.do(actions.DeclareAttack(RED, at("C2")))
            self.act(actions.ChooseMissions(number, mission.name), random.Random(number))
            for seed in range(8):
                self.fight(number * 100 + seed)
            self.document.do(actions.VoidBattle(number))

    def finish(self, seed):
        """End the campaign, since some actions are refused only then."""
        for battle in self.document.position.open_battles():
            self.attempt(self.document.do, actions.VoidBattle(battle.id))
        self.act(actions.EndCampaign(), random.Random(seed))
        self.seek(seed)

    def act(self, action, rng):
        typed = [rng.randrange(8) for _ in range(rng.randrange(4))]
        dice = typed if rng.random() < 0.1 else None
        before, refusal = self.snapshot(), action.refusal(self.document.position)
        entry = self.attempt(self.document.do, action, dice)
        assert dice is not None or (entry is None) == bool(refusal)
        self.reached[type(action), entry is not None] += 1
        if isinstance(action, actions.TakeStep):
            self.reached.update(type(action.step).__mro__ if entry else ())
        if entry:
            self.remember(entry, before)

    def remember(self, entry, before):
        self.reached.update(map(type, entry.events))
        self.past.append(before)
        self.future.clear()

    @rule(times=st.integers(1, 3))
    def undo(self, times):
        for _ in range(times):
            self.travel(self.document.undo, self.past, self.future)

    @rule()
    def redo(self):
        """A snapshot holds every roll, so an equal one means the same dice."""
        self.travel(self.document.redo, self.future, self.past)

    def travel(self, gesture, ahead, behind):
        before = self.snapshot()
        assert bool(self.attempt(gesture)) == bool(ahead)
        if ahead:
            assert self.snapshot() == ahead.pop()
            behind.append(before)

    @rule()
    def reopen(self):
        self.document = Document(self.document.path, rng=random.Random(len(self.past)))

    @invariant()
    def replay_equals_the_live_state(self):
        live, replayed = self.document.position, Document(self.document.path).position
        assert replayed.snapshot() == live.snapshot()
        assert replayed.battles.next_id == live.battles.next_id
        assert replayed.next_unit_id == live.next_unit_id

    @invariant()
    def the_map_tables_equal_the_live_state(self):
        assert_map_tables_show(self.document.path, self.document.position)

    @invariant()
    def the_map_tallies_equal_a_recount(self):
        position = self.document.position
        planet = position.planet
        for owner in (None, *position.empires):
            owned = [tile for tile in planet.values() if tile.owner == owner]
            assert planet.territory(owner) == {tile.hex for tile in owned}
            for feature in (*SITES, *BUILDINGS):
                assert planet.count(owner, feature) == sum(feature in t.features for t in owned)
        for place, tile in planet.items():
            assert KINDS.flaw(tile) is None
            near = [other for other in planet if planet.layout.distance(place, other) == 1]
            assert [each.hex for each in planet.neighbours(place)] == near

    @invariant()
    def no_open_battle_has_team_mates_at_odds_or_an_empire_that_has_left(self):
        """Unless the organiser has kept, through a correction, an entry that no longer holds."""
        position = self.document.position
        if any(step.entry.revisions for step in self.document.timeline.steps):
            return
        for battle in position.open_battles():
            ours, theirs = (
                [position.empires[p.empire] for p in battle.participants(s)] for s in Side
            )
            assert not any(empire.withdrawn for empire in ours + theirs)
            assert not any(one.is_team_mate(other) for one in ours for other in theirs)

    @invariant()
    def the_indexes_equal_a_recount(self):
        position = self.document.position
        turn = position.turn
        battles = [b for b in position.battles.values() if b.status is not Status.VOID]
        fighting = [battle for battle in battles if battle.status is Status.OPEN]
        assert position.open_battles() == fighting
        assert [position.open_battle_at(battle.tile) for battle in fighting] == fighting
        for empire in position.empires:
            declared = [b for b in battles if (b.turn, b.attacker) == (turn, empire)]
            assert position.attacks_in(turn, empire) == declared
            played = [b for b in battles if b.settled == turn and b.side_of(empire)]
            for way in (Status.PLAYED, Status.FORFEIT, Status.DICE_OFF):
                settled = position.settled_this_turn(way, empire)
                assert settled == [b for b in played if b.status is way]
            won = [b for b in battles if b.winner and b.side_of(empire) is b.winner]
            assert position.wins(empire) == len(won)
            armies, expansions, trainings = (
                [row for row in table.values() if row.empire == empire]
                for table in (position.armies, position.expansions, position.trainings)
            )
            assert position.armies_of(empire) == armies
            assert position.expansions_this_turn(empire) == [
                e for e in expansions if e.turn == turn
            ]
            trained = [training for training in trainings if training.turn == turn]
            assert position.trainings_this_turn(empire) == trained


def test_random_play(tmp_path):
    paths = (tmp_path / f"{number}.hexfront" for number in count())
    run_state_machine_as_test(
        lambda: Club(next(paths), Counter()),
        settings=settings(max_examples=10, stateful_step_count=25),
    )


def test_random_play_reaches_every_action_refusal_and_event(tmp_path):
    """Kept apart from Hypothesis, whose examples differ from one of its versions to the next."""
    kinds = [*actions.Action.__subclasses__(), Correction]
    wanted = [
        *((kind, False) for kind in kinds),
        *((kind, True) for kind in kinds if kind not in FIRST_ENTRIES),
        *FortyKStep.__subclasses__(),
        *(SpaceMarineStep, EpicStep, AddFlight),  # Their own tests reach the rest of their steps.
        *(kind for kind in Event.__subclasses__() if kind not in ONLY_AT_FOUNDING),
    ]
    reached = Counter()
    for game, (marching, sealed) in enumerate([(True, False), (True, True), (False, True)]):
        Club(tmp_path / f"varcan {game}.hexfront", reached).try_varcan(marching, sealed)
    Club(tmp_path / "missions.hexfront", reached).try_missions()
    for game, system in zip(range(25), cycle(GameSystem)):
        club = Club(tmp_path / f"{game}.hexfront", reached, system)
        for seed in range(20):
            club.play(game * 100 + seed)
            club.fight(game * 100 + seed)
            club.correct(game * 100 + seed)
            club.seek(game * 100 + seed)
        club.finish(game)
        club.replay_equals_the_live_state()
        club.the_map_tables_equal_the_live_state()
        if all(reached[each] for each in wanted):
            break
    assert [each for each in wanted if not reached[each]] == []
