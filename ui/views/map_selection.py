"""What the organiser is looking at on the map, and the marks that answer it."""

from dataclasses import dataclass
from enum import Enum, auto

from campaign.battle import Mission
from campaign.dice import odds
from campaign.planet import Building, Hex
from campaign.play.actions import Claim, DeclareAttack
from campaign.rules import attacks, capture, counter_attacks, expansion
from campaign.rules.position import Position
from ui.views import wording
from ui.views.map_scene import Front, Reach, Target


class MapMode(Enum):
    GROUND = auto()
    PLANETSTRIKE = auto()
    EXPAND = auto()
    COUNTER_ATTACK = auto()
    END_TURN = auto()

    @property
    def is_attack(self) -> bool:
        return self in (MapMode.GROUND, MapMode.PLANETSTRIKE)


@dataclass(frozen=True)
class Selection:
    empire: int | None = None
    tile: Hex | None = None
    aim: MapMode = MapMode.GROUND
    battle: int | None = None
    """The battle that a counter-attack follows."""


def targets(position: Position, focus: Selection) -> dict[Hex, Target]:
    """The tiles that light up."""
    if focus.empire is None:
        return {}
    if focus.battle is not None:
        found = counter_attacks.targets(position, position.battles[focus.battle])
        return {
            place: Target(
                odds.percent(capture.chance(terms)), Reach.FAR if terms.long_range else Reach.NEAR
            )
            for place, terms in found.items()
        }
    claims = dict.fromkeys(expansion.claimable(position, focus.empire), Target("Claim", Reach.NEAR))
    if focus.aim is MapMode.EXPAND:
        return claims
    legal = list(attacks.targets(position, focus.empire))
    strikes = {
        each.tile: Target("", Reach.NONE, strike=True) for each in legal if each.planetstrike
    }
    if focus.aim is MapMode.PLANETSTRIKE:
        return strikes
    ground = {
        each.tile: Target(
            "Assault" if each.mission is Mission.HIVE_ASSAULT else odds.percent(each.chance),
            Reach.FAR if each.capture and each.capture.long_range else Reach.NEAR,
        )
        for each in legal
        if not each.planetstrike
    }
    return claims | strikes | ground


def open_fronts(position: Position) -> tuple[Front, ...]:
    """An arrow for each open battle."""
    return tuple(
        _front(position, battle.attacker, battle.tile, str(battle.id), strike=battle.planetstrike)
        for battle in position.open_battles()
    )


def fronts(position: Position, focus: Selection) -> tuple[Front, ...]:
    """The open ones, and an arrow for the attack that is being weighed up."""
    drawn, strike = open_fronts(position), focus.aim is MapMode.PLANETSTRIKE
    if (
        focus.empire is not None
        and focus.tile is not None
        and focus.aim.is_attack
        and not DeclareAttack(focus.empire, focus.tile, strike).refusal(position)
    ):
        return (*drawn, _front(position, focus.empire, focus.tile, "", strike=strike))
    return drawn


def shield_cover(position: Position) -> dict[Hex, str]:
    planet = position.planet
    near = {
        each.hex
        for place, tile in planet.items()
        if tile.building is Building.SHIELD_GENERATOR
        for each in (tile, *planet.neighbours(place))
    }
    covered = {place: wording.cover(capture.shields(position, place)) for place in near}
    return {place: cover for place, cover in covered.items() if cover}


def describe(position: Position, focus: Selection, place: Hex) -> str:
    """A tile's tooltip: what is there, and why the chosen empire cannot attack it."""
    tile = position.planet[place]
    said = [tile.title, wording.tile_facts(position, tile), tile.note]
    if cover := wording.cover(capture.shields(position, place)):
        said.append(f"Shielded: {cover} on capture rolls")
    if focus.empire and focus.empire != tile.owner and focus.aim.is_attack:
        attack = DeclareAttack(focus.empire, place, focus.aim is MapMode.PLANETSTRIKE)
        if Claim(focus.empire, place).refusal(position):
            said.append(attack.refusal(position) or "")
    return "\n".join(filter(None, said))


def _front(position: Position, empire: int, target: Hex, label: str, *, strike: bool) -> Front:
    """A Planetstrike flies from the nearest port, and an army marches from the nearest tile."""
    planet = position.planet
    owned = planet.territory(empire)
    ports = [place for place in owned if strike and planet[place].site]
    origin = min(
        set(ports or owned) - {target},
        # An arrow from straight below would end behind the target's chip.
        key=lambda at: (planet.layout.distance(at, target), at.column == target.column, at),
        default=None,
    )
    return Front(origin, target, position.empires[empire].colour, label, strike)
