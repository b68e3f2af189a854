"""What stands on a tile, and what the selected empire can do there."""

from dataclasses import dataclass
from enum import Enum, auto

from campaign.planet import Building, Hex, Site, Tile
from campaign.play.actions import Build, Claim, CounterAttackTile, DeclareAttack
from campaign.rules import capture, counter_attacks
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import map_selection
from ui.views.map_selection import MapMode, Selection
from ui.views.stakes import Stakes, shield_modifier, stakes

EFFECTS: dict[Site | Building, str] = {
    Building.POWER_STATION: "More power than the enemy helps with first turn, deployment and "
    "reserves.",
    Building.SHIELD_GENERATOR: "Makes its own tile, and its owner's tiles around it, harder to "
    "capture.",
    Building.MANUFACTORUM: "More output than the enemy raises the points limit.",
    Building.COMMAND_BASTION: "Trains a veteran after a battle, once a turn.",
    Site.SPACEPORT: "Launches Planetstrikes, and cannot be the target of one.",
    Site.HIVE_CITY: "Counts as a power station, a manufactorum, a bastion and a spaceport. Only "
    "a Hive Assault takes it.",
}


@dataclass(frozen=True)
class Feature:
    icon: str
    name: str
    effect: str


@dataclass(frozen=True)
class TileDetails:
    hex: Hex
    title: str
    facts: str
    owner: Empire | None
    features: tuple[Feature, ...]
    note: str


class TileUse(Enum):
    NOTHING = auto()
    CLAIM = auto()
    BUILD = auto()
    ATTACK = auto()
    COUNTER_ATTACK = auto()
    OPEN_BATTLE = auto()


@dataclass(frozen=True)
class TileOption:
    """The one thing that a tile is open to, and the rule that prevents it, if any does."""

    use: TileUse
    refusal: str | None = None
    explanation: str = ""
    buildings: tuple[Building, ...] = ()
    stakes: Stakes | None = None
    """What a counter-attack must roll."""


def tile_details(position: Position, place: Hex) -> TileDetails:
    tile = position.planet[place]
    features = [Feature(each, each.capitalize(), EFFECTS[each]) for each in tile.features]
    if shields := capture.shields(position, place):
        source = ", ".join(str(shield.generator) for shield in shields)
        effect = f"{shield_modifier(shields)} on capture rolls, from {source}."
        features.append(Feature(Building.SHIELD_GENERATOR, "Shielded", effect))
    owner = None if tile.owner is None else position.empires[tile.owner]
    facts = map_selection.tile_facts(position, tile)
    return TileDetails(place, tile.title, facts, owner, tuple(features), tile.note)


def tile_option(position: Position, selection: Selection, place: Hex) -> TileOption:
    tile, empire = position.planet[place], selection.empire
    if empire is not None and selection.battle is not None:
        return _counter_attack(position, selection.battle, place)
    if position.open_battle_at(place):
        return TileOption(TileUse.OPEN_BATTLE)
    if tile.is_water:
        return TileOption(TileUse.NOTHING, "Water is never owned, built on or attacked.")
    unclaimed = tile.owner is None and not tile.is_hive
    if empire is None:
        verb = "claim" if unclaimed else "attack"
        advice = f"To {verb} this tile, choose the empire that does so in the standings."
        return TileOption(TileUse.NOTHING, explanation=advice)
    if tile.owner == empire:
        return _build(position, empire, tile)
    if unclaimed:
        offer = f"{position.name_of(empire)} can take this tile as an expansion."
        return TileOption(TileUse.CLAIM, Claim(empire, place).refusal(position), offer)
    attack = DeclareAttack(empire, place, selection.mode is MapMode.PLANETSTRIKE)
    return TileOption(TileUse.ATTACK, attack.refusal(position))


def _build(position: Position, empire: int, tile: Tile) -> TileOption:
    buildings = tuple(each for each in Building if each is not tile.building)
    refusal = Build(empire, tile.hex, buildings[0]).refusal(position)
    replaces = f", and replaces the {tile.building}" if tile.building else ""
    cost = f"This spends an expansion{replaces}."
    return TileOption(TileUse.BUILD, refusal, cost, buildings)


def _counter_attack(position: Position, battle: int, place: Hex) -> TileOption:
    if refusal := CounterAttackTile(battle, place).refusal(position):
        return TileOption(TileUse.COUNTER_ATTACK, refusal)
    terms = counter_attacks.terms(position, position.battles[battle], place)
    return TileOption(TileUse.COUNTER_ATTACK, stakes=stakes(terms))
