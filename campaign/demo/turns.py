"""The demo campaign: three turns on Veridian and the start of a fourth."""

import random
import tomllib

import resources
from campaign.battle import Side
from campaign.dice import Roller
from campaign.exchange.map_sheet import read_map_sheet
from campaign.exchange.rosters.text import parse_text
from campaign.planet import Hex
from campaign.play import actions
from campaign.play.timeline import Timeline
from campaign.rules import fielded_armies
from campaign.rules.ruleset import Ruleset

NAME = "The War for Veridian"

# Empires are numbered by their first tile on the map sheet.
PACT, VEIL, UNBOUND, SONS, GORKAZ, DYNASTY = range(1, 7)
_CALL_SIGNS = ("Anvil-1", "Wisp-2", "Hex-3", "Bolter-4", "Dakka-5", "Tomb-6")
"""The players are fictional, so they go by call signs."""


def play() -> Timeline:
    players = _DemoPlayers()
    players.fight(PACT, "B4", Side.ATTACKER, capture=[4, 3])
    players.train(PACT, 5, "Tank Hunters")
    players.do(actions.Claim(VEIL, Hex.parse("C4")))
    players.fight(DYNASTY, "I6", Side.DEFENDER)
    players.train(GORKAZ, 3, "Furious Charge")
    players.do(actions.Claim(GORKAZ, Hex.parse("F7")))
    players.do(actions.EndTurn())

    players.fight(SONS, "I3", Side.ATTACKER, capture=[1, 1])
    players.train(SONS, 6, "Stubborn")
    players.do(actions.Claim(SONS, Hex.parse("F3")))
    players.do(actions.Claim(DYNASTY, Hex.parse("I5")))
    players.fight(UNBOUND, "D4", Side.DEFENDER, briefing=[2, 5])
    players.do(actions.CounterAttackTile(players.last_battle, Hex.parse("D5")), [6, 3, 2])
    players.train(VEIL, 4, "Stealth")
    players.do(actions.Build(UNBOUND, Hex.parse("C7"), "power station"))
    players.do(actions.EndTurn())

    players.fight(VEIL, "B4", Side.ATTACKER, capture=[6, 5])
    players.train(VEIL, 2)
    players.do(actions.Claim(PACT, Hex.parse("D3")))
    players.fight(GORKAZ, "F6", None, briefing=[4, 1])
    players.train(UNBOUND, 5, "Fearless")
    players.do(actions.Claim(UNBOUND, Hex.parse("E5")))
    players.do(actions.EndTurn())

    players.fight(SONS, "I3", Side.DEFENDER)
    players.do(actions.CounterAttackTile(players.last_battle, Hex.parse("I2")), [1, 1])
    players.do(actions.DeclareAttack(PACT, Hex.parse("C6"), planetstrike=True), [3, 4])
    return players.timeline


class _DemoPlayers:
    """Plays the demo's actions, with seeded dice wherever none are given."""

    def __init__(self) -> None:
        self.timeline = Timeline()
        self.last_battle = 0
        self._rng = random.Random(NAME)
        setup = read_map_sheet(resources.path("demo/veridian.csv"), Ruleset.standard()).setup
        empires = zip(setup.empires, _CALL_SIGNS, strict=True)
        setup = setup.but(empires=tuple(empire.but(player=sign) for empire, sign in empires))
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
