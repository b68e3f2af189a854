"""Adds a campaign that uses every kind of event: ``python -m tests.compat.make NAME``.

The files that are here stand for those that clubs have saved, so they are never made again.
"""

import json
import random
import sys
from pathlib import Path

from campaign.battle import GameSystem, Side
from campaign.dice import Roller
from campaign.errors import Refusal
from campaign.play import actions
from campaign.play.actions.sealed_orders import revealing
from campaign.play.corrections import correction
from campaign.play.events import Event
from campaign.play.timeline import Timeline
from campaign.storage.journal import Journal
from tests.campaign.random_actions import MAP, PLACES, proposals, steps_for
from tests.compat.states import state_of
from tests.event_games import EVENTS, VARCAN
from tests.positions import BLUE, GREEN, RED, founding, units

EMPIRES = (RED, BLUE, GREEN)
STEPS_A_GAME = 14


class Story:
    def __init__(self, seed):
        self.rng, self.timeline = random.Random(seed), Timeline()
        self.position, self.photos = self.timeline.state, set()
        self.do(founding(MAP, red="Tau", blue="Daemons", last_turn=30))

    def do(self, action):
        self.timeline.play(action, Roller(rng=self.rng))

    def unused(self):
        used = {type(event) for step in self.timeline.steps for event in step.entry.events}
        return set(Event.__subclasses__()) - used

    def attack(self):
        attacks = [actions.DeclareAttack(empire, place) for empire in EMPIRES for place in PLACES]
        legal = [each for each in attacks if not each.refusal(self.position)]
        self.do(self.rng.choice(legal or attacks))  # A refusal moves on to the next seed.
        return self.position.open_battles()[-1].id

    def end_turn(self):
        self.do(actions.EndTurn(void=tuple(each.id for each in self.position.open_battles())))

    def play_a_game(self, system):
        battle = self.attack()
        if self.position.battle(battle).briefing.system is not system:
            self.do(actions.ChooseSystem(battle, system))
        unit_ids = [unit.id for army in self.position.armies.values() for unit in army.units]
        for step in steps_for(system, self.rng, unit_ids):
            action = actions.TakeStep(battle, step)
            room = len(self.position.battle(battle).moves) < STEPS_A_GAME
            if room and not action.refusal(self.position):
                self.do(action)
        self.try_what_is_new(actions.StepBack(battle))
        self.do(actions.RecordResult(battle, Side.ATTACKER))
        self.end_turn()

    def try_what_is_new(self, action):
        try:
            entry = self.timeline.draft(action, Roller(rng=self.rng))
        except Refusal:
            return
        if self.unused() & set(map(type, entry.events)):
            self.timeline.apply(entry)
            self.photos.update(getattr(action, "jpegs", ()))

    def explore(self):
        for _ in range(25):
            for action in proposals(self.position, self.rng):
                if not isinstance(action, actions.EndTurn | actions.EndCampaign):
                    self.try_what_is_new(action)

    def change(self, **settings):
        self.do(actions.ChangeSettings(self.position.settings.but(**settings)))

    def seal_an_attack_that_is_handed_back(self):
        self.change(sealed_orders=True)
        sealed = [actions.SealAttack(RED, place) for place in PLACES]
        attack = next((each for each in sealed if not each.refusal(self.position)), sealed[0])
        self.do(attack)
        self.do(actions.TakeBackOrder(RED, max(self.position.sealed_orders)))
        self.do(attack)
        self.do(actions.EditTiles((self.position.planet[attack.tile].but(owner=RED),)))
        for action in revealing(self.position):
            self.do(action)
        self.change(sealed_orders=False)

    def march_through_every_event(self):
        self.change(marching=True)
        self.do(actions.ChangeRules(self.position.rules.but(tables=VARCAN.tables)))
        for row in VARCAN.tables[EVENTS].rows:
            self.do(actions.PickEvent(EVENTS, row.name, BLUE))
        self.end_turn()
        self.explore()

    def tell(self):
        self.change(attacks_per_turn=4)
        longer = self.position.settings.but(last_turn=40)
        self.do(actions.ChangeRules(self.position.rules.but(settings=longer)))
        battle = self.attack()
        self.do(actions.RecordResult(battle, None))
        attacker = self.position.battle(battle).attacker
        self.do(actions.NameSurvivors(battle, attacker, units("Boyz")))
        for empire in EMPIRES:
            self.do(actions.ListArmy(empire, units("Boyz", "Nobz", "Gargant")))
        for system in GameSystem:
            self.play_a_game(system)
        wanted = correction.Correction(2, Side.DEFENDER, keep_the_rest=True)
        self.timeline.apply(correction.draft(self.timeline, wanted, Roller(rng=self.rng)))
        for winner in (Side.DEFENDER, Side.ATTACKER, Side.DEFENDER):
            self.do(actions.RecordResult(self.attack(), winner))
            self.explore()
            self.attack()
            self.explore()
            self.end_turn()
        self.seal_an_attack_that_is_handed_back()
        self.march_through_every_event()
        self.change(last_turn=self.position.turn)
        self.do(actions.WriteBattleNote(1, "Struck from the record"))
        self.timeline.apply(self.timeline.draft_undo())
        self.end_turn()
        self.timeline.apply(self.timeline.draft_undo())
        self.timeline.apply(self.timeline.draft_redo())


def main(name):
    for seed in range(20):
        story = Story(seed)
        try:
            story.tell()
        except Refusal as refusal:
            print(f"Seed {seed}: {refusal}")
            continue
        if story.unused():
            print(f"Seed {seed} misses", *(kind.__name__ for kind in story.unused()))
            continue
        path = Path(__file__).with_name(f"{name}.hexfront")
        Journal.create(path, story.timeline.entries, sorted(story.photos))
        parts = (f'"{key}": {json.dumps(part)}' for key, part in state_of(story.timeline).items())
        path.with_suffix(".json").write_text("{\n" + ",\n".join(parts) + "\n}\n", encoding="utf-8")
        return
    sys.exit("No seed reached every kind of event.")


if __name__ == "__main__":
    main(sys.argv[1])
