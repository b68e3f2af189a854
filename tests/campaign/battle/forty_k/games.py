"""One open battle between Red, who attacks, and Blue, played through the real actions."""

from campaign.battle import Mission, Side
from campaign.battle.forty_k.turn_steps import NextTurn
from campaign.play import actions
from campaign.rules import fielded_armies
from tests.positions import RED, Game, column

ATTACKER, DEFENDER = Side.ATTACKER, Side.DEFENDER
EVEN, HIGHER, DOUBLE, TRIPLE = (2, 2), (3, 2), (4, 2), (6, 2)
_MAPS = {
    Mission.ENGAGEMENT: "A1 red; A2 blue",
    Mission.PLANETFALL: "A1 red spaceport; A2 blue",
    Mission.STRONGHOLD: "A1 red spaceport; A2 blue bastion",
    Mission.HIVE_ASSAULT: "A1 red; A2 blue hive",
}


def buildings(kind, red, blue):
    """Both sides are Orks, so their totals compare as these counts do."""
    return column("C", red, f"red {kind}") + column("E", blue, f"blue {kind}")


class Fight(Game):
    def __init__(self, mission=Mission.ENGAGEMENT, more="", **options):
        super().__init__(_MAPS[mission] + more, **options)
        from_orbit = mission in (Mission.PLANETFALL, Mission.STRONGHOLD)
        self.id = self.attack(RED, "A2", planetstrike=from_orbit).id
        assert self.briefing.mission is mission

    @property
    def battle(self):
        return self.position.battle(self.id)

    @property
    def briefing(self):
        return fielded_armies.briefing(self.position, self.battle)

    @property
    def game(self):
        return self.battle.game

    def step(self, step, *dice):
        """A step that must use exactly these dice."""
        return self.do(actions.TakeStep(self.id, step), list(dice))

    def back(self):
        self.do(actions.StepBack(self.id))

    def go_to_turn(self, turn):
        while self.game.turn < turn:
            self.step(NextTurn())

    def choose(self, *names):
        return self.do(actions.ChooseMissions(self.id, *names))

    def finish(self):
        self.do(actions.FinishGame(self.id))
        return self.battle.report


def powered(counts, **options):
    return Fight(more=buildings("power", *counts), **options)
