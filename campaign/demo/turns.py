"""The demo campaign: three turns and a bit on Veridian, played through the real actions."""

import random
import tomllib

import resources
from campaign.battle import Side
from campaign.dice import Roller
from campaign.exchange.map_sheet import read_map_sheet
from campaign.exchange.rosters.text import parse_text
from campaign.planet import Building, Hex
from campaign.play import actions
from campaign.play.timeline import Timeline
from campaign.rules import fielded_armies
from campaign.rules.ruleset import Ruleset

NAME = "The War for Veridian"

# Empires are numbered by their first tile on the map sheet.
PACT, VEIL, UNBOUND, SONS, GORKAZ, DYNASTY = range(1, 7)


def play() -> Timeline:
    club = _Club()
    club.fight(PACT, "B4", Side.ATTACKER, capture=[4, 3])
    club.train(PACT, 5, "Tank Hunters")
    club.do(actions.Claim(VEIL, Hex.parse("C4")))
    club.fight(DYNASTY, "I6", Side.DEFENDER)
    club.train(GORKAZ, 3, "Furious Charge")
    club.do(actions.Claim(GORKAZ, Hex.parse("F7")))
    club.do(actions.EndTurn())

    club.fight(SONS, "I3", Side.ATTACKER, capture=[1, 1])
    club.train(SONS, 6, "Stubborn")
    club.do(actions.Claim(SONS, Hex.parse("F3")))
    club.do(actions.Claim(DYNASTY, Hex.parse("I5")))
    club.fight(UNBOUND, "D4", Side.DEFENDER, briefing=[2, 5])
    club.do(actions.CounterAttackTile(club.last_battle, Hex.parse("D5")), [6, 3, 2])
    club.train(VEIL, 4, "Stealth")
    club.do(actions.Build(UNBOUND, Hex.parse("C7"), Building.POWER_STATION))
    club.do(actions.EndTurn())

    club.fight(VEIL, "B4", Side.ATTACKER, capture=[6, 5])
    club.train(VEIL, 2)
    club.do(actions.Claim(PACT, Hex.parse("D3")))
    club.fight(GORKAZ, "F6", None, briefing=[4, 1])
    club.train(UNBOUND, 5, "Fearless")
    club.do(actions.Claim(UNBOUND, Hex.parse("E5")))
    club.do(actions.EndTurn())

    club.fight(SONS, "I3", Side.DEFENDER)
    club.do(actions.CounterAttackTile(club.last_battle, Hex.parse("I2")), [1, 1])
    club.do(actions.DeclareAttack(PACT, Hex.parse("C6"), planetstrike=True), [3, 4])
    return club.timeline


class _Club:
    """The players: they have their armies, and their own dice."""

    def __init__(self) -> None:
        self.timeline = Timeline()
        self.last_battle = 0
        self._rng = random.Random(NAME)
        setup = read_map_sheet(resources.path("demo/veridian.csv"), Ruleset.standard()).setup
        self.do(actions.FoundCampaign(NAME, setup))
        lists = tomllib.loads(resources.text("demo/armies.toml"))
        for empire in setup.empires:
            army = parse_text(lists[empire.name])
            self.do(actions.ListArmy(empire.id, army.units, army.name))

    def do(self, action: actions.Action, dice: list[int] | None = None) -> None:
        self.timeline.play(action, Roller(dice, self._rng))

    def fight(
        self,
        attacker: int,
        tile: str,
        winner: Side | None,
        *,
        briefing: list[int] | None = None,
        capture: list[int] | None = None,
    ) -> None:
        state = self.timeline.state
        self.last_battle = state.battles.next_id
        self.do(actions.DeclareAttack(attacker, Hex.parse(tile)), briefing)
        issued = fielded_armies.briefing(state, state.battles[self.last_battle])
        destroyed = tuple(
            unit.id
            for side in Side
            for unit in self._rng.sample(issued.force(side).units, 2 if side is winner else 4)
        )
        self.do(actions.RecordResult(self.last_battle, winner, destroyed), capture)

    def train(self, empire: int, face: int, skill: str | None = None) -> None:
        self.do(actions.Train(empire, skill=skill), [face])
