"""An empire's best targets, by opponent, with the bonuses that each kind of attack would have."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from itertools import islice
from typing import Self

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
    """Such as ``On your border or by Planetstrike``."""
    groups: tuple[TargetGroup, ...] = ()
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
        return cls._of(position, empire, [*position.empires, GARRISON], listed)

    @classmethod
    def against(cls, position: Position, empire: int, opponent: int) -> Self:
        """One opponent, or none if the empire can attack none of their tiles."""
        return cls._of(position, empire, [opponent], listed=True)

    @classmethod
    def _of(cls, position: Position, empire: int, others: Iterable[int], listed: bool) -> Self:
        found = [each for other in others if (each := _opponent(position, empire, other or None))]
        if not found:
            return cls(targets.why_no_targets(position, empire), (), "")
        found.sort(key=lambda each: (not each.borders, not each.empire, each.name))
        advice = "Choose an opponent."
        if listed or len(found) == 1:
            found = [replace(each, groups=_groups(position, empire, each.id)) for each in found]
            advice = "Each figure is the chance that a win takes the tile."
        return cls(
            f"You have {targets.attacks_left(position, empire)}. {advice}",
            tuple(found),
            targets.obstacle(position, empire, MapMode.PLANETSTRIKE),
        )


def border_targets(position: Position, empire: int) -> list[Hex]:
    beside = sorted(position.planet.beside(position.planet.territory(empire)))
    legal = attacks.targets(position, empire, counters.occupied(position, empire) or beside)
    return [each.tile for each in legal if not each.planetstrike]


def _opponent(position: Position, empire: int, other: int | None) -> Opponent | None:
    """None if the empire cannot attack them. One attack of each kind is enough to tell."""
    planet = position.planet
    theirs = sorted(planet.territory(other), key=lambda at: (not planet.borders(at, empire), at))
    ground = (each for each in attacks.targets(position, empire, theirs) if not each.planetstrike)
    routes = [Route.of(nearest) for nearest in islice(ground, 1)]
    if attacks.can_launch(position, empire) and any(
        each.planetstrike for each in attacks.targets(position, empire, theirs)
    ):
        routes.append(Route.PLANETSTRIKE)
    if not routes:
        return None
    return Opponent(
        position.name_of(other),
        position.empires.get(other or GARRISON),
        Route.BORDER in routes,
        f"{routes[0]} or by Planetstrike" if routes[1:] else routes[0],
    )


def _groups(position: Position, empire: int, other: int) -> tuple[TargetGroup, ...]:
    def best_first(attack: Attack) -> tuple[Fraction, int, Hex]:
        return -attack.chance, -len(position.planet[attack.tile].features), attack.tile

    legal = list(attacks.targets(position, empire, position.planet.territory(other or None)))
    groups: list[TargetGroup] = []
    for route, most in _MOST_LISTED.items():
        if some := sorted((each for each in legal if Route.of(each) is route), key=best_first):
            repeats = route is Route.LONG_RANGE and groups
            bonuses = None if repeats else bonus_table(attacks.briefing(position, some[0]))
            best = tuple(attack_option(position, attack) for attack in some[:most])
            groups.append(TargetGroup(route, best, len(some[most:]), bonuses))
    return tuple(groups)
