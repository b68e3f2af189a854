"""A game of Epic 40,000 between detachments made to order."""

from campaign.armies import Unit
from campaign.armies.formation import Formation, Upgrade
from campaign.battle import GameSystem, Side, game_systems
from campaign.battle.epic_40000.game import detachment
from campaign.dice import Roller
from tests.campaign.battle.forty_k.games import Fight

RED, BLUE = Side


def unit(key, *abilities, points=100, models=6, **formation):
    held = tuple(Upgrade(each, each.title()) for each in abilities)
    return Unit(
        key, f"Unit {key}", points, models, formation=Formation(abilities=held, **formation)
    )


class Ground:
    def __init__(self, red=(), blue=(), **settings):
        fight = Fight(system=GameSystem.EPIC, **settings)
        issued, self.game = fight.briefing, fight.game
        self.briefing = issued.but(
            attacker=issued.attacker.but(units=tuple(red)),
            defender=issued.defender.but(units=tuple(blue)),
        )

    def step(self, step, *dice):
        """A step that must use exactly these dice."""
        roller = Roller(dice)
        title, self.game = step.take(self.briefing, self.game, roller)
        roller.finish()
        return title

    def red(self, key):
        return detachment(self.briefing, self.game, RED, key)

    def blue(self, key):
        return detachment(self.briefing, self.game, BLUE, key)

    @property
    def report(self):
        return game_systems.report(self.briefing, self.game)
