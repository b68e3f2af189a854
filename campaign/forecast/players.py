"""The choices that simulated players make. Between equal choices, they draw lots."""

from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple, TypeVar

from campaign.forecast.club import Club, PlayerKind
from campaign.planet import Building, Hex
from campaign.play.actions import Action, Build, Claim, CounterAttackTile, DeclareAttack
from campaign.rules import capture, counter_attacks, expansion, target_advice
from campaign.rules.attacks import Attack
from campaign.rules.pairings import Pairing
from campaign.rules.position import Position
from campaign.rules.records import Battle, Capture
from campaign.rules.target_advice import worth

T = TypeVar("T")


class Player(NamedTuple):
    kind: PlayerKind
    skill: float
    """The log odds of beating an average player on equal terms."""


class Choices:
    """Each method gives the action that a player takes, or None if they have none."""

    def __init__(
        self, position: Position, club: Club, players: dict[int, Player], lots: Random
    ) -> None:
        self._position, self._club, self._players, self._lots = position, club, players, lots

    def attack(self, pairing: Pairing) -> DeclareAttack | None:
        position, sides = self._position, (pairing.attacker, pairing.defender)
        kind = self._players[pairing.attacker].kind
        if kind is PlayerKind.TONIGHT:
            target = self._best(target_advice.ranked(position, *sides), lambda each: each.value)
            attack = target.attack if target else None
        else:
            value = self._sureness if kind is PlayerKind.SUREST else self._expected_gain(pairing)
            attack = self._best(target_advice.attacks_on(position, *sides), value)
        return attack and DeclareAttack(attack.attacker, attack.tile, attack.planetstrike)

    def counter_attack(self, battle: Battle) -> CounterAttackTile | None:
        targets = counter_attacks.targets(self._position, battle)
        place = self._best(targets, lambda at: self._capture_value(at, targets[at]))
        return place and CounterAttackTile(battle.id, place)

    def expansion(self, empire: int) -> Action | None:
        """Claim the best free tile, or else put any building on an empty tile."""
        position, planet = self._position, self._position.planet
        if place := self._best(expansion.claimable(position, empire), lambda at: worth(planet[at])):
            return Claim(empire, place)
        own = (planet[at] for at in sorted(planet.territory(empire)))
        empty = [tile.hex for tile in own if not (tile.building or tile.is_hive)]
        if not empty:
            return None
        return Build(empire, self._lots.choice(empty), self._lots.choice(list(Building)))

    def _sureness(self, attack: Attack) -> tuple[float, float]:
        return float(attack.chance), worth(self._position.planet[attack.tile])

    def _expected_gain(self, pairing: Pairing) -> Callable[[Attack], tuple[float]]:
        """What a win would take, less what a defeat would lose to a counter-attack."""
        position, planet = self._position, self._position.planet
        skill = self._players[pairing.attacker].skill - self._players[pairing.defender].skill
        exposed = (
            self._capture_value(at, capture.terms(position, pairing.defender, at))
            for at in planet.territory(pairing.attacker)
            if position.settings.counter_attacks and not planet[at].is_hive
        )
        risk = max(exposed, default=0)

        def gain(attack: Attack) -> tuple[float]:
            target = target_advice.valued(position, attack, self._club.edges, skill)
            return (target.value - (1 - target.win) * risk,)

        return gain

    def _capture_value(self, place: Hex, terms: Capture) -> float:
        return worth(self._position.planet[place]) * float(capture.chance(terms))

    def _best(
        self, options: Iterable[T], value: Callable[[T], float | tuple[float, ...]]
    ) -> T | None:
        shuffled = list(options)
        self._lots.shuffle(shuffled)
        return max(shuffled, key=value, default=None)
