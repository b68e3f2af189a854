"""The attacks that an empire may declare, what each means, and why there may be none."""

from dataclasses import dataclass

from campaign import names
from campaign.errors import Illegal
from campaign.rules import absences, attacks, counters, expansion
from campaign.rules.attacks import Attack
from campaign.rules.position import Position
from ui.views.map_selection import MapMode
from ui.views.stakes import Stakes, stakes

PLANETSTRIKE_TERMS = (
    "A win takes it with no roll, whatever shields it, but the attacker has no bonuses."
)


@dataclass(frozen=True)
class AttackOption:
    attack: Attack
    title: str
    defender: str
    kind: str
    """Ground, Long range, Hive Assault or Planetstrike."""
    holds: str
    """What stands on the tile, or else its terrain."""
    stakes: Stakes

    @property
    def sentence(self) -> str:
        return f"{self.title}: {self.holds}. A win has a {self.stakes.percent} chance of taking it."


def attack_option(position: Position, attack: Attack) -> AttackOption:
    tile = position.planet[attack.tile]
    if attack.planetstrike:
        kind = "Planetstrike"
    elif attack.capture is None:
        kind = "Hive Assault"
    else:
        kind = "Long range" if attack.capture.long_range else "Ground"
    holds = names.listed(tile.features) or tile.terrain
    defender = position.name_of(attack.defender)
    return AttackOption(attack, tile.title, defender, kind, holds, stakes(attack.capture))


def attack_options(position: Position, empire: int) -> list[AttackOption]:
    return [attack_option(position, each) for each in attacks.targets(position, empire)]


def attacks_left(position: Position, empire: int) -> str:
    return f"{names.counted(attacks.attacks_left(position, empire), 'attack')} left this turn"


def obstacle(position: Position, empire: int, mode: MapMode) -> str:
    """Why an empire cannot attack or expand on any tile. It is empty if nothing stops it."""
    try:
        if mode is MapMode.EXPAND:
            expansion.require_earned(position, empire)
        elif mode is not MapMode.COUNTER_ATTACK:
            absences.require_present(position, empire)
            attacks.require_attacks_left(position, empire)
        if mode is not MapMode.COUNTER_ATTACK:
            counters.require_all_moved(position)
        if mode is MapMode.PLANETSTRIKE:
            attacks.require_launch(position, empire)
    except Illegal as refusal:
        return str(refusal)
    if (
        mode is MapMode.EXPAND
        and position.settings.marching
        and not expansion.claimable(position, empire)
        and not expansion.buildable_under_armies(position, empire)
    ):
        return f"No army of {position.name_of(empire)} can claim or build where it stands."
    return ""


def why_no_targets(position: Position, empire: int) -> str:
    out_of_reach = f"There is no tile that {position.name_of(empire)} may attack."
    if position.settings.marching:
        out_of_reach += " An army attacks the enemy tile where it stands, once a turn."
    return obstacle(position, empire, MapMode.GROUND) or out_of_reach
