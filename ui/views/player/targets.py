"""An empire's best targets, by opponent, with the bonuses that each kind of attack would have."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Self

from campaign.dice import odds
from campaign.errors import Illegal
from campaign.planet import Hex
from campaign.rules import attacks, counters
from campaign.rules.attacks import Attack
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import targets
from ui.views.briefing import BonusTable, bonus_table
from ui.views.map_selection import MapMode
from ui.views.targets import AttackOption, attack_option

GARRISON = 0
"""The id of the opponent who holds the unowned hive cities."""


class Route(StrEnum):
    BORDER = "On your border"
    LONG_RANGE = "At long range"
    PLANETSTRIKE = "By Planetstrike"

    @classmethod
    def of(cls, attack: Attack) -> "Route":
        if attack.planetstrike:
            return cls.PLANETSTRIKE
        return cls.LONG_RANGE if attack.capture and attack.capture.long_range else cls.BORDER


_MOST_LISTED = {Route.BORDER: 12, Route.LONG_RANGE: 4, Route.PLANETSTRIKE: 4}
_SHORT_NAMES = dict(zip(Route, ("Border", "Long range", "Planetstrike"), strict=True))
_ByRoute = defaultdict[Route, list[Attack]]


@dataclass(frozen=True)
class TargetGroup:
    route: Route
    best: tuple[AttackOption, ...]
    unlisted: int
    bonuses: BonusTable | None
    """None if they are the same as those of the group before."""


@dataclass(frozen=True)
class Opponent:
    name: str
    empire: Empire | None
    """None for a garrison."""
    borders: bool
    summary: str
    """Such as ``Border 92% · Planetstrike 100%``, with the best chance of each."""
    groups: tuple[TargetGroup, ...]
    """Empty if its targets are not listed."""

    @property
    def id(self) -> int:
        return self.empire.id if self.empire else GARRISON


@dataclass(frozen=True)
class PlayerTargets:
    sentence: str
    """How many attacks are left, or else why there is no target."""
    opponents: tuple[Opponent, ...]
    """Those on the empire's border come first."""
    no_planetstrike: str
    """Why the empire can launch none. It is empty if it can."""

    @classmethod
    def of(cls, position: Position, empire: int, *, listed: bool = True) -> Self:
        """Every opponent. Their targets may be left out, unless there is only one opponent."""
        return cls._of(position, empire, attacks.targets(position, empire), listed)

    @classmethod
    def against(cls, position: Position, empire: int, opponent: int) -> Self:
        """One opponent, or none if the empire can attack none of their tiles."""
        theirs = position.planet.territory(None if opponent == GARRISON else opponent)
        return cls._of(position, empire, attacks.targets(position, empire, theirs), listed=True)

    @classmethod
    def _of(cls, position: Position, empire: int, legal: Iterable[Attack], listed: bool) -> Self:
        found = defaultdict[int | None, _ByRoute](lambda: defaultdict(list))
        for attack in legal:
            found[attack.defender][Route.of(attack)].append(attack)
        if not found:
            return cls(targets.why_no_targets(position, empire), (), "")
        listed = listed or len(found) == 1
        opponents = [_opponent(position, by_route, listed) for by_route in found.values()]
        return cls(
            f"You have {targets.attacks_left(position, empire)}. "
            "Each figure is the chance that a win takes the tile.",
            tuple(sorted(opponents, key=lambda o: (not o.borders, not o.empire, o.name))),
            targets.obstacle(position, empire, MapMode.PLANETSTRIKE),
        )


def border_targets(position: Position, empire: int) -> list[Hex]:
    beside = sorted(position.planet.beside(position.planet.territory(empire)))
    found = []
    for place in counters.occupied(position, empire) or beside:
        with suppress(Illegal):
            found.append(attacks.legal_attack(position, empire, place).tile)
    return found


def _opponent(position: Position, by_route: _ByRoute, listed: bool) -> Opponent:
    routes = [route for route in Route if route in by_route]
    defender = by_route[routes[0]][0].defender
    chances = (
        f"{_SHORT_NAMES[route]} {odds.percent(max(each.chance for each in by_route[route]))}"
        for route in routes
        if route in (routes[0], Route.PLANETSTRIKE)
    )
    return Opponent(
        position.name_of(defender),
        position.empires.get(defender or GARRISON),
        routes[0] is Route.BORDER,
        " · ".join(chances),
        _groups(position, by_route) if listed else (),
    )


def _groups(position: Position, by_route: _ByRoute) -> tuple[TargetGroup, ...]:
    def best_first(attack: Attack) -> tuple[Fraction, int]:
        return -attack.chance, -len(position.planet[attack.tile].features)

    groups: list[TargetGroup] = []
    for route, most in _MOST_LISTED.items():
        if some := sorted(by_route.get(route, ()), key=best_first):
            repeats = route is Route.LONG_RANGE and groups
            bonuses = None if repeats else bonus_table(attacks.briefing(position, some[0]))
            best = tuple(attack_option(position, attack) for attack in some[:most])
            groups.append(TargetGroup(route, best, len(some[most:]), bonuses))
    return tuple(groups)
