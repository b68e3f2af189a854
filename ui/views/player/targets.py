"""An empire's best targets, by opponent, with the bonuses that each kind of attack would have."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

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
    groups: tuple[TargetGroup, ...]

    @property
    def borders(self) -> bool:
        return self.groups[0].route is Route.BORDER

    @property
    def summary(self) -> str:
        """Such as ``On your border · best chance 92%``."""
        first = self.groups[0]
        return f"{first.route} · best chance {first.best[0].stakes.percent}"


@dataclass(frozen=True)
class PlayerTargets:
    sentence: str
    """How many attacks are left, or else why there is no target."""
    opponents: tuple[Opponent, ...]
    """Those on the empire's border come first."""
    no_planetstrike: str
    """Why the empire can launch none. It is empty if it can."""

    @classmethod
    def of(cls, position: Position, empire: int) -> Self:
        by_defender = defaultdict[int | None, list[Attack]](list)
        for attack in attacks.targets(position, empire):
            by_defender[attack.defender].append(attack)
        if not by_defender:
            return cls(targets.why_no_targets(position, empire), (), "")
        opponents = (_opponent(position, found) for found in by_defender.values())
        return cls(
            f"You have {targets.attacks_left(position, empire)}. "
            "Each figure is the chance that a win takes the tile.",
            tuple(
                sorted(opponents, key=lambda each: (not each.borders, not each.empire, each.name))
            ),
            targets.obstacle(position, empire, MapMode.PLANETSTRIKE),
        )


def border_targets(position: Position, empire: int) -> list[Hex]:
    beside = sorted(position.planet.beside(position.planet.territory(empire)))
    found = []
    for place in counters.occupied(position, empire) or beside:
        with suppress(Illegal):
            found.append(attacks.legal_attack(position, empire, place).tile)
    return found


def _opponent(position: Position, found: list[Attack]) -> Opponent:
    found.sort(key=lambda each: (-float(each.chance), -len(position.planet[each.tile].features)))
    by_route = defaultdict[Route, list[Attack]](list)
    for attack in found:
        by_route[Route.of(attack)].append(attack)
    groups: list[TargetGroup] = []
    for route, most in _MOST_LISTED.items():
        if some := by_route[route]:
            repeats = route is Route.LONG_RANGE and groups
            bonuses = None if repeats else bonus_table(attacks.briefing(position, some[0]))
            best = tuple(attack_option(position, attack) for attack in some[:most])
            groups.append(TargetGroup(route, best, len(some[most:]), bonuses))
    defender = found[0].defender
    return Opponent(position.name_of(defender), position.empires.get(defender or 0), tuple(groups))
