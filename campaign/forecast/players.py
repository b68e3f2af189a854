"""The choices that simulated players make. Between equal choices, they draw lots."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from operator import attrgetter
from random import Random
from typing import NamedTuple, TypeVar

from campaign.forecast.club import Club, PlayerKind
from campaign.planet import Hex
from campaign.play.actions import Action, Build, Claim, CounterAttackTile, DeclareAttack, MoveArmy
from campaign.rules import (
    active_effects,
    capture,
    counter_attacks,
    counters,
    expansion,
    movement,
    target_advice,
)
from campaign.rules.counter_records import ArmyCounter, MoveRoll
from campaign.rules.pairings import Pairing
from campaign.rules.position import Position
from campaign.rules.records import Battle, Capture
from campaign.rules.target_advice import Target, worth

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
        match self._players[pairing.attacker].kind:
            case PlayerKind.TONIGHT:
                target = self._best(target_advice.ranked(position, *sides), attrgetter("value"))
            case PlayerKind.BEST_GAIN:
                target = self._best_gain(*sides)
            case _:
                target = self._best(target_advice.ranked(position, *sides), self._sureness)
        if target is None:
            return None
        return DeclareAttack(pairing.attacker, target.attack.tile, target.attack.planetstrike)

    def counter_attack(self, battle: Battle) -> CounterAttackTile | None:
        targets = counter_attacks.targets(self._position, battle)
        place = self._best(targets, lambda at: self._capture_value(at, targets[at]))
        return place and CounterAttackTile(battle.id, place)

    def expansion(self, empire: int) -> Action | None:
        """Claim the best free tile, or else put any building on a tile that has none."""
        position = self._position
        if place := self._best(expansion.claimable(position, empire), partial(worth, position)):
            return Claim(empire, place)
        plots = counters.occupied(position, empire) or sorted(position.planet.territory(empire))
        empty = [at for at in plots if not (position.planet[at].building or self._is_fortress(at))]
        kinds = position.rules.place_kinds.buildable
        if not (empty and kinds):
            return None
        return Build(empire, self._lots.choice(empty), self._lots.choice(kinds))

    def move(self, army: ArmyCounter, rolled: MoveRoll, here: Collection[int]) -> MoveArmy:
        """One army of an empire goes to attack a player who is `here`, and the others to claim."""
        position, planet, empire = self._position, self._position.planet, army.empire
        reach = movement.reach(position, army, rolled)
        enemies = {each for each in here if not counters.is_friendly(position, empire, each)}
        taken = {each.tile for each in counters.of_empire(position, empire) if each != army}
        wants_a_game = not any(planet[place].owner in enemies for place in taken)

        def appeal(place: Hex) -> tuple[int, float]:
            owner = planet[place].owner
            if owner in enemies and wants_a_game:
                if place not in reach.on_foot:
                    return 3, worth(position, place) * target_advice.PLANETSTRIKE_WEIGHT
                terms = None if self._is_fortress(place) else capture.terms(position, empire, place)
                return 3, self._capture_value(place, terms)
            if owner is None and place not in taken and not self._is_fortress(place):
                return 2, worth(position, place)
            return owner == empire, not planet[place].building

        return MoveArmy(army.id, self._best(sorted(reach.tiles), appeal) or army.tile)

    def _sureness(self, target: Target) -> tuple[float, float]:
        return float(target.attack.chance), worth(self._position, target.attack.tile)

    def _best_gain(self, attacker: int, defender: int) -> Target | None:
        """The gain is what a win would take, less what a defeat would lose to a counter-attack."""
        position = self._position
        exposed = (
            self._capture_value(place, capture.terms(position, defender, place))
            for place in position.planet.territory(attacker)
            if position.settings.counter_attacks and not self._is_fortress(place)
        )
        risk = max(exposed, default=0)
        skill = self._players[attacker].skill - self._players[defender].skill
        targets = target_advice.valued(position, attacker, defender, self._club.edges, skill)
        return self._best(targets, lambda each: each.value - (1 - each.win) * risk)

    def _capture_value(self, place: Hex, terms: Capture | None) -> float:
        return worth(self._position, place) * float(capture.chance(terms))

    def _is_fortress(self, place: Hex) -> bool:
        return bool(active_effects.fortress(self._position, self._position.planet[place]))

    def _best(
        self, options: Iterable[T], value: Callable[[T], float | tuple[float, ...]]
    ) -> T | None:
        shuffled = list(options)
        self._lots.shuffle(shuffled)
        return max(shuffled, key=value, default=None)
