"""What is selected on the map, and the targets, arrows and tooltips that it brings up."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from campaign.dice import odds
from campaign.planet import Hex, Tile
from campaign.play.actions import Claim, DeclareAttack
from campaign.rules import active_effects, attacks, capture, counter_attacks, counters, expansion
from campaign.rules.effects import EffectKind
from campaign.rules.position import Position
from campaign.rules.records import Battle, Capture
from ui.views.map_scene import Front, Reach, Target
from ui.views.marching import OwnOrders, armies_on
from ui.views.stakes import shield_modifier, stakes
from ui.views.table_results import Events, ShownResult

_CHANCES_SHOWN = 5


class MapMode(Enum):
    GROUND = auto()
    PLANETSTRIKE = auto()
    EXPAND = auto()
    COUNTER_ATTACK = auto()
    END_TURN = auto()
    ORDERS = auto()
    """An empire moves its armies, or looks at its sealed orders."""
    EVENTS = auto()

    @property
    def is_attack(self) -> bool:
        return self in (MapMode.GROUND, MapMode.PLANETSTRIKE)


@dataclass(frozen=True)
class Selection:
    empire: int | None = None
    tile: Hex | None = None
    mode: MapMode = MapMode.GROUND
    battle: int | None = None
    """The battle that a counter-attack follows."""
    counter: int | None = None
    """The army that is being moved."""
    result: int | None = None
    """The event or spoil that is being chosen for."""

    @classmethod
    def of_events(cls, result: int | None = None) -> Self:
        return cls(mode=MapMode.EVENTS, result=result)

    @classmethod
    def at_start_of_turn(cls, position: Position) -> Self:
        """The turn's events, if it has begun with any."""
        return cls.of_events() if position.table_results.count(("turn", position.turn)) else cls()

    @classmethod
    def of_army(cls, empire: int, counter: int, tile: Hex | None = None) -> Self:
        return cls(empire, tile, MapMode.ORDERS, counter=counter)

    @classmethod
    def after_move(cls, position: Position, empire: int) -> Self:
        """The empire that moves next. One that gives sealed orders goes on until it is done."""
        waiting = [empire] if position.settings.sealed_orders else counters.still_to_move(position)
        return cls(waiting[0], mode=MapMode.ORDERS) if waiting else cls()


def targets(position: Position, selection: Selection) -> dict[Hex, Target]:
    """The tiles that light up."""
    if (result := result_on_the_map(position, selection)) and result.choice:
        return dict.fromkeys(result.choice.tiles, Target("", Reach.NEAR))
    if selection.empire is None:
        return {}
    if selection.mode is MapMode.ORDERS:
        return _destinations(position, selection.empire, selection.counter)
    if selection.battle is not None:
        found = counter_attacks.targets(position, position.battles[selection.battle])
        return _chances(position, found)
    claims = dict.fromkeys(
        expansion.claimable(position, selection.empire), Target("Claim", Reach.NEAR)
    )
    if selection.mode is MapMode.EXPAND:
        builds = expansion.buildable_under_armies(position, selection.empire)
        return claims | dict.fromkeys(builds, Target("Build", Reach.NEAR))
    legal = list(attacks.targets(position, selection.empire))
    strikes = {
        each.tile: Target("", Reach.NONE, strike=True) for each in legal if each.planetstrike
    }
    if selection.mode is MapMode.PLANETSTRIKE:
        return strikes
    ground = {each.tile: each.capture for each in legal if not each.planetstrike}
    return claims | strikes | _chances(position, ground)


def result_on_the_map(position: Position, selection: Selection) -> ShownResult | None:
    """The event or spoil whose options are lit: the one that was asked for, or else the first."""
    if selection.mode is not MapMode.EVENTS:
        return None
    waiting = [each for each in Events.of(position).to_choose if each.choice and each.choice.tiles]
    return min(waiting, key=lambda each: each.id != selection.result, default=None)


def with_fitting_attack(position: Position, selection: Selection) -> Selection:
    """An army that has landed on a tile can attack it only by Planetstrike."""
    empire, place = selection.empire, selection.tile
    if position.settings.marching and empire and place and selection.mode is MapMode.GROUND:
        ground, strike = (DeclareAttack(empire, place, each) for each in (False, True))
        if ground.refusal(position) and not strike.refusal(position):
            return replace(selection, mode=MapMode.PLANETSTRIKE)
    return selection


def _destinations(position: Position, empire: int, counter: int | None) -> dict[Hex, Target]:
    army = OwnOrders.of(position, empire).army(counter)
    if not (army and army.reach):
        return {}
    by_launch = dict.fromkeys(army.reach.by_launch, Target("", Reach.NONE, strike=True))
    return by_launch | dict.fromkeys(army.reach.on_foot, Target("", Reach.NEAR))


def _chances(position: Position, terms: Mapping[Hex, Capture | None]) -> dict[Hex, Target]:
    """Only the likeliest few show their chance. Among equals, those with buildings come first."""
    chances = {place: capture.chance(each) for place, each in terms.items() if each}
    best = sorted(chances, key=lambda at: (-chances[at], -len(position.planet[at].features), at))
    shown = best[:_CHANCES_SHOWN]
    return {
        place: Target(
            odds.percent(chances[place]),
            Reach.FAR if each.long_range else Reach.NEAR,
            hidden=place not in shown,
        )
        if each
        else Target("Assault", Reach.NEAR)
        for place, each in terms.items()
    }


def open_fronts(position: Position) -> tuple[Front, ...]:
    """An arrow for each open battle."""
    return tuple(
        _front(position, battle.attacker, battle.tile, str(battle.id), strike=battle.planetstrike)
        for battle in position.open_battles()
    )


def fronts(position: Position, selection: Selection) -> tuple[Front, ...]:
    """An arrow for each open battle, and one for the selected attack if it is legal."""
    drawn, strike = open_fronts(position), selection.mode is MapMode.PLANETSTRIKE
    if (
        selection.empire is not None
        and selection.tile is not None
        and selection.mode.is_attack
        and not DeclareAttack(selection.empire, selection.tile, strike).refusal(position)
    ):
        return (*drawn, _front(position, selection.empire, selection.tile, "", strike=strike))
    return drawn


def shield_cover(position: Position) -> dict[Hex, str]:
    covered = {at: shield_modifier(each) for at, each in capture.shield_cover(position).items()}
    return {place: cover for place, cover in covered.items() if cover}


def tooltip(position: Position, selection: Selection, place: Hex) -> str:
    """What is on a tile, and the selected empire's chance of taking it or why it cannot attack."""
    tile = position.planet[place]
    lines = [tile.title, tile_facts(position, tile), tile.note, *armies_on(position, place)]
    if cover := shield_modifier(capture.shields(position, place)):
        lines.append(f"Shielded: {cover} on capture rolls")
    if selection.empire and selection.empire != tile.owner and selection.mode.is_attack:
        attack = DeclareAttack(selection.empire, place, selection.mode is MapMode.PLANETSTRIKE)
        if Claim(selection.empire, place).refusal(position):
            lines.append(attack.refusal(position) or _prize(attack.preview(position)))
    return "\n".join(filter(None, lines))


def _prize(battle: Battle) -> str:
    return f"A win {stakes(battle.capture).takes('it')}."


def _front(position: Position, empire: int, target: Hex, label: str, *, strike: bool) -> Front:
    """A Planetstrike flies from the nearest port, and an army marches from the nearest tile."""
    planet = position.planet
    if position.settings.marching:  # The army is there already.
        return Front(None, target, position.empires[empire].colour, label, strike)
    owned = planet.territory(empire)
    ports = [
        at
        for at in owned
        if strike and active_effects.find(position, planet[at], EffectKind.LAUNCH)
    ]
    origin = min(
        set(ports or owned) - {target},
        # An arrow from straight below would end behind the target's chip.
        key=lambda at: (planet.layout.distance(at, target), at.column == target.column, at),
        default=None,
    )
    return Front(origin, target, position.empires[empire].colour, label, strike)


def tile_facts(position: Position, tile: Tile) -> str:
    """Such as ``Forest · manufactorum · Sons of Veridian``."""
    owner = "unowned" if tile.owner is None else position.name_of(tile.owner)
    return " · ".join(
        [tile.terrain.capitalize(), *tile.features, *([] if tile.is_water else [owner])]
    )
