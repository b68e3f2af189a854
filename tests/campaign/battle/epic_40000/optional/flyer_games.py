"""A game of Epic 40,000 with every option on, played through the real actions."""

from campaign.battle import GameSystem, Side
from campaign.battle.epic_40000 import game as epic
from campaign.battle.epic_40000.detachment_steps import AddDetachment
from campaign.battle.epic_40000.morale import army_morale
from campaign.battle.epic_40000.optional import flyers
from campaign.battle.epic_40000.turn_steps import NextTurn, SetOption
from campaign.battle.rule_data.epic_40000 import Option
from tests.campaign.battle.forty_k.games import Fight

US, THEM = Side


class Airfield(Fight):
    def __init__(self, turn=1, on=(Option.EVAC, Option.COUNTERSTRIKE), **options):
        super().__init__(system=GameSystem.EPIC, **options)
        for option in on:
            self.step(SetOption(option, True))
        self.go_to_turn(turn)

    @property
    def rules(self):
        return epic.rules_of(self.briefing)

    def go_to_turn(self, turn):
        while self.game.turn < turn:
            self.step(NextTurn())

    def flight(self, side=US, size=1, **facts):
        self.step(flyers.AddFlight(side, "Flight", size, **facts))
        return min(each.key for each in self.game.marked)

    def troops(self, side=US, points=200, size=4):
        self.step(AddDetachment(side, "Troops", points, size))
        return min(each.key for each in self.game.marked)

    def get(self, key, side=US):
        return epic.detachment(self.briefing, self.game, side, key)

    def readiness(self, key, side=US):
        return flyers.readiness(self.briefing, self.game, self.get(key, side))

    def morale(self, side=US):
        return army_morale(self.briefing, self.game, side)
