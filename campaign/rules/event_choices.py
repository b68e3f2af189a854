"""What must be chosen before an event or a spoil is applied, and who chooses it."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from campaign import names
from campaign.armies import Army, Slot, Unit
from campaign.planet import Hex, Tile
from campaign.rules import active_effects, counters, events_in_force
from campaign.rules.counter_records import ArmyCounter
from campaign.rules.event_tables import ON_BUILDINGS, ON_UNITS, Change, Chooser, Subject
from campaign.rules.places import Layer
from campaign.rules.position import Position
from campaign.rules.table_result import Choice, TableResult


class Asked(Enum):
    TILE = auto()
    ARMY = auto()
    UNIT = auto()


class Question(NamedTuple):
    asked: Asked
    prompt: str
    options: list[Choice]
    lacking: str
    """Why nothing happens if there are no options."""
    number: int = 0
    """How many of the result's choices come before it."""


def pending(position: Position) -> list[TableResult]:
    waiting = [] if position.header.victors else position.table_results.labelled("pending")
    return sorted(waiting, key=lambda each: (each.turn, each.empire, each.table))


def chooser(position: Position, result: TableResult) -> int | None:
    """The empire whose player is waited for, if any. Nobody waits for one who is away."""
    if result.needs_further_roll or result.row.chooser is Chooser.PLAYER:
        empire: int | None = result.empire
    elif result.row.chooser is Chooser.OPPONENT:
        empire = events_in_force.opponent(position, result)
    else:
        return None
    return None if empire is None or position.empires[empire].absent else empire


def next_question(position: Position, result: TableResult) -> Question | None:
    """The first that has no answer, or whose answer the map has since ruled out."""
    for number, question in enumerate(_questions(position, result)):
        if not any(choice in question.options for choice in result.choices[number : number + 1]):
            return question._replace(number=number)
    return None


def place_of(position: Position, question: Question, option: Choice) -> Hex | None:
    if isinstance(option, Hex):
        return option
    return position.counters[option].tile if question.asked is Asked.ARMY else None


def label(position: Position, question: Question, option: Choice) -> str:
    if isinstance(option, Hex):
        tile = position.planet[option]
        owner = "" if tile.owner is None else position.name_of(tile.owner)
        return " · ".join(filter(None, (tile.title, names.listed(tile.features), owner)))
    if question.asked is Asked.ARMY:
        counter = position.counters[option]
        return f"{counters.title(position, counter)}, on {counter.tile}"
    return f"{position.unit_title(option)} of {position.army_with(option).name}"


def army_lists(position: Position, result: TableResult) -> list[Army]:
    """The list that fought for a spoil, or else all of the empire's lists that have units."""
    battle = position.battles.get(result.battle or 0)
    fought = battle.army_of(result.empire) if battle else None
    if fought is None and _fighting_counter(position, result):
        return []
    lists = position.armies_of(result.empire)
    return [army for army in lists if army.serving and fought in (None, army.id)]


def _questions(position: Position, result: TableResult) -> Iterator[Question]:
    """A later question may rest on the answers before it."""
    does = result.row.does
    if does in ON_BUILDINGS:
        yield from _about_buildings(position, result)
    elif does in ON_UNITS and army_lists(position, result):
        yield _about_units(position, result)
    elif does in ON_UNITS or result.row.on is Subject.ARMY:
        if counters.of_empire(position, result.empire):
            yield _about_own_army(position, result)
    elif result.row.on is Subject.TILE:
        yield _about_tile_touched(position, result)
    elif does in (Change.MOVE_ARMY, Change.SCATTER_ARMY, Change.HALT_ARMY):
        yield _about_own_army(position, result)
    elif does is Change.MOVE_ENEMY_ARMY:
        yield from _about_enemy_army(position, result)
    elif does in _TILE_PROMPTS:
        yield _about_tiles(position, result, does)


_TILE_PROMPTS = {
    Change.GAIN_TILE: ("The free tile to gain", "no tile is free"),
    Change.LOSE_TILE: ("The tile to lose", "it has no tile that can be lost"),
    Change.TAKE_TILE: ("The enemy tile to take", "no enemy has a bare tile that can be taken"),
    Change.NEUTRALISE_TILE: ("The enemy tile to make unowned", "no enemy has a tile to lose"),
}


def _about_tiles(position: Position, result: TableResult, does: Change) -> Question:
    planet = position.planet
    if does is Change.GAIN_TILE:
        tiles = [tile for tile in _peaceful(position, [None]) if not tile.is_water]
    else:
        owners = [result.empire] if does is Change.LOSE_TILE else _enemies(position, result)
        tiles = _peaceful(position, (each for each in owners if len(planet.territory(each)) > 1))
    if does is not Change.LOSE_TILE:
        tiles = [tile for tile in tiles if not active_effects.fortress(position, tile)]
        tiles.sort(key=lambda tile: not planet.borders(tile.hex, result.empire))
    if does is Change.TAKE_TILE:
        tiles = [tile for tile in tiles if not tile.building]
    return _among(tiles, *_TILE_PROMPTS[does])


def _about_buildings(position: Position, result: TableResult) -> Iterator[Question]:
    does, kind, kinds = result.row.does, result.row.building, position.rules.place_kinds
    own, noun = _peaceful(position, [result.empire]), kind or "building"
    bare = (tile for tile in own if not (tile.building or kinds.fills_tile(tile.site)))
    room = _among(bare, f"The tile for the {noun}", f"it has no room for {names.a(noun)}")

    def having(tiles: list[Tile]) -> list[Tile]:
        return [tile for tile in tiles if tile.building and kind in ("", tile.building)]

    if does is Change.LOSE_BUILDING:
        yield _among(having(own), f"The {noun} to lose", f"it has no {noun} that can be lost")
    elif does is Change.GAIN_BUILDING:
        known = kind in kinds.on_layer(Layer.BUILDING)
        yield room if known else _among([], room.prompt, f"the rules no longer have the {kind}")
    elif does is Change.TAKE_BUILDING and not room.options:
        yield room
    else:
        verb = "take" if does is Change.TAKE_BUILDING else "remove"
        theirs = having(_peaceful(position, _enemies(position, result)))
        yield _among(theirs, f"The enemy {noun} to {verb}", f"no enemy has {names.a(noun)} to lose")
        if does is Change.TAKE_BUILDING:
            yield room


def _about_tile_touched(position: Position, result: TableResult) -> Question:
    planet = position.planet
    if battle := position.battles.get(result.battle or 0):
        tiles = [planet[battle.tile]] if battle.tile in planet else []
    elif result.row.chooser is Chooser.ORGANISER:
        tiles = [tile for tile in planet.values() if not tile.is_water]
    else:
        tiles = [planet[place] for place in sorted(planet.territory(result.empire))]
    return _among(tiles, "The tile that it falls on", "there is no tile for it")


def _about_units(position: Position, result: TableResult) -> Question:
    def candidates(army: Army) -> Iterable[Unit]:
        """In a list that marks no HQ, any unit may be the commander."""
        commanders = [unit for unit in army.serving if unit.slot is Slot.HQ]
        return (result.row.does is Change.COMMANDER_SKILL and commanders) or army.serving

    units = (unit for army in army_lists(position, result) for unit in candidates(army))
    able: list[Choice] = [unit.id for unit in units if not unit.knows(result.option)]
    lacking = f"each unit that could gain {result.option} has it already"
    return Question(Asked.UNIT, f"The unit that gains {result.option}", able, lacking)


def _about_own_army(position: Position, result: TableResult) -> Question:
    armies = _fighting_counter(position, result) or counters.of_empire(position, result.empire)
    if result.row.does in (Change.MOVE_ARMY, Change.SCATTER_ARMY):
        armies = [each for each in armies if not counters.open_attack(position, each)]
    if result.row.does is Change.MOVE_ARMY:
        armies = [each for each in armies if not counters.is_halted(position, each)]
    return Question(Asked.ARMY, "The army", [each.id for each in armies], "it has no such army")


def _about_enemy_army(position: Position, result: TableResult) -> Iterator[Question]:
    theirs = (c for each in _enemies(position, result) for c in counters.of_empire(position, each))
    free: list[Choice] = [each.id for each in theirs if not counters.open_attack(position, each)]
    yield Question(Asked.ARMY, "The enemy army to move", free, "no enemy army can be moved")
    counter = next(each for each in position.counters.values() if each.id == result.choices[0])
    steps = result.further.total if result.further else 1
    near = position.planet.within(counter.tile, steps, lambda tile: not tile.is_water)
    places: list[Choice] = [*sorted(near - {counter.tile})]
    prompt = f"Where {counters.title(position, counter)} goes"
    yield Question(Asked.TILE, prompt, places, "that army has nowhere to go")


def _fighting_counter(position: Position, result: TableResult) -> list[ArmyCounter]:
    battle = position.battles.get(result.battle or 0)
    fought = {each.counter for each in battle.attackers + battle.defenders} if battle else set()
    return [each for each in counters.of_empire(position, result.empire) if each.id in fought]


def _enemies(position: Position, result: TableResult) -> list[int]:
    """An empire that is away cannot be attacked, and events leave it alone too."""
    present = (empire.id for empire in position.empires.values() if not empire.absent)
    return [each for each in present if not counters.is_friendly(position, result.empire, each)]


def _peaceful(position: Position, owners: Iterable[int | None]) -> list[Tile]:
    """The tiles of some owners that are not under attack."""
    places = sorted(place for owner in owners for place in position.planet.territory(owner))
    attacked = {battle.tile for battle in position.open_battles()}
    return [position.planet[place] for place in places if place not in attacked]


def _among(tiles: Iterable[Tile], prompt: str, lacking: str) -> Question:
    return Question(Asked.TILE, prompt, [tile.hex for tile in tiles], lacking)
