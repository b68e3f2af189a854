"""What stands on a tile, and what the selected empire can do there."""

from dataclasses import dataclass
from enum import Enum, auto

from campaign.planet import Hex, Tile
from campaign.play.actions import Build, Claim, CounterAttackTile, DeclareAttack
from campaign.rules import active_effects, capture, counter_attacks
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from ui.views import map_selection, places
from ui.views.map_selection import MapMode, Selection
from ui.views.marching import armies_on
from ui.views.places import Feature
from ui.views.stakes import Stakes, shield_modifier, stakes
from ui.views.table_results import ShownResult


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
    buildings: tuple[str, ...] = ()
    stakes: Stakes | None = None
    """What a counter-attack must roll."""


def tile_details(position: Position, place: Hex) -> TileDetails:
    tile = position.planet[place]
    features = [places.of_place(position.rules, each) for each in tile.features]
    if tile.terrain in position.rules.terrain:
        features.append(places.of_terrain(position.rules, tile.terrain))
    if shields := capture.shields(position, place):
        source = ", ".join(str(shield.generator) for shield in shields)
        effect = f"{shield_modifier(shields)} on capture rolls, from {source}."
        features.append(Feature("shield-generator", "Shielded", effect))
    features += (Feature("march", "Army", f"{each}.") for each in armies_on(position, place))
    events = (ShownResult.of(position, e) for e in position.table_results.labelled(("on", place)))
    features += (Feature("dice", e.name, f"{e.text} {e.lasts}") for e in events if e.lasts)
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
    unclaimed = tile.owner is None and not active_effects.fortress(position, tile)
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
    kinds = [each for each in position.rules.place_kinds.buildable if each not in tile.features]
    refusals = {each: Build(empire, tile.hex, each).refusal(position) for each in kinds}
    allowed = tuple(each for each in kinds if not refusals[each])
    refusal = None if allowed else next(iter(refusals.values()), "There is nothing to build here.")
    buildings = allowed or tuple(kinds)
    replaces = f", and replaces the {tile.building}" if tile.building else ""
    cost = f"This spends an expansion{replaces}."
    return TileOption(TileUse.BUILD, refusal, cost, buildings)


def _counter_attack(position: Position, battle: int, place: Hex) -> TileOption:
    if refusal := CounterAttackTile(battle, place).refusal(position):
        return TileOption(TileUse.COUNTER_ATTACK, refusal)
    terms = counter_attacks.terms(position, position.battles[battle], place)
    return TileOption(TileUse.COUNTER_ATTACK, stakes=stakes(terms))
