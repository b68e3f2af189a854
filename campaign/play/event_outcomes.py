"""What a random event or a spoil does, once everything about it has been chosen."""

from campaign import limits, names
from campaign.armies import Skill
from campaign.dice import Roller
from campaign.planet import Hex
from campaign.play import events
from campaign.play.events import AnyEvent
from campaign.rules import counters, event_choices, events_in_force, movement, seasons
from campaign.rules.counter_records import Pace
from campaign.rules.event_tables import ON_BUILDINGS, ON_UNITS, Change, Duration
from campaign.rules.position import Position
from campaign.rules.table_result import TableResult

Applied = tuple[TableResult, list[AnyEvent]]


def nothing(result: TableResult, reason: str) -> Applied:
    return result.but(pending=False, outcome=f"Nothing happens, because {reason}."), []


def applied(position: Position, result: TableResult, roller: Roller) -> Applied:
    result, does = result.but(pending=False), result.row.does
    places = [each for each in result.choices if isinstance(each, Hex)]
    chosen = next((each for each in result.choices if isinstance(each, int)), None)
    if does is None:
        return _stays(position, result.but(tile=next(iter(places), None), counter=chosen))
    if does in ON_UNITS:
        return _trains(position, result, chosen)
    if does in (Change.SLOW_ARMIES, Change.SPEED_ARMIES):
        return _sets_pace(position, result)
    if chosen is not None:
        return _moves(position, result.but(counter=chosen), places, roller)
    change = _change_of_building if does in ON_BUILDINGS else _change_of_owner
    what, happened = change(position, result, places)
    return result.but(outcome=f"{position.name_of(result.empire)} {what}."), happened


def _lasting(position: Position, result: TableResult) -> TableResult:
    last_turns: dict[Duration | None, int] = {
        Duration.TURN: position.turn + result.row.turns - 1,
        Duration.SEASON: seasons.next_season_begins(position) - 1,
    }
    return result.but(lasts=result.row.duration, last_turn=last_turns.get(result.row.duration))


def _stays(position: Position, result: TableResult) -> Applied:
    if result.row.lasts is Duration.REMATCH and not events_in_force.opponent(position, result):
        return nothing(result, "the opponent was a garrison")
    return _lasting(position, result), []


def _trains(position: Position, result: TableResult, chosen: int | None) -> Applied:
    if chosen is None or not event_choices.army_lists(position, result):
        outcome = "There is no army list to add it to, so it is printed on the briefings."
        return result.but(counter=chosen, lasts=Duration.CAMPAIGN, outcome=outcome), []
    unit = position.unit(chosen)
    unit = unit.but(veteran=True, skills=(*unit.skills, Skill(result.option, result.battle)))
    outcome = f"{position.unit_title(chosen)} gains {result.option}."
    return result.but(outcome=outcome), [events.UnitSet(position.army_with(chosen).id, unit)]


def _sets_pace(position: Position, result: TableResult) -> Applied:
    if not (armies := counters.of_empire(position, result.empire)):
        return nothing(result, "it has no army on the map")
    pace = Pace.LOWER if result.row.does is Change.SLOW_ARMIES else Pace.HIGHER
    return _lasting(position, result), [events.PaceSet(each.id, pace) for each in armies]


def _moves(position: Position, result: TableResult, places: list[Hex], roller: Roller) -> Applied:
    assert result.counter is not None
    counter, event = position.counters[result.counter], list[AnyEvent]()
    if result.row.does is Change.HALT_ARMY:
        result = _lasting(position, result)
        until = max((result.last_turn or limits.TURNS) + 1, counter.halted_until)
        what, event = "is halted", [events.CounterHalted(counter.id, until)]
    elif result.row.does is Change.MOVE_ARMY:
        what, event = "may move twice in this turn", [events.ExtraMoveGiven(counter.id)]
    elif places:
        what = f"is moved from {counter.tile} to {places[0]}"
        event = [events.CounterPlaced(counter.id, places[0])]
    else:
        assert result.further
        place = movement.scattered(position, counter, result.further.total, roller)
        what = f"scatters from {counter.tile} to {place}"
        what = what if place != counter.tile else f"scatters, but cannot get away from {place}"
        event = [events.CounterPlaced(counter.id, place)]
    return result.but(outcome=f"{counters.title(position, counter)} {what}."), event


def _change_of_owner(
    position: Position, result: TableResult, places: list[Hex]
) -> tuple[str, list[AnyEvent]]:
    tile = position.planet[places[0]]
    taken, freed = events.TileTaken(tile.hex, result.empire), (tile.but(owner=None),)
    match result.row.does:
        case Change.GAIN_TILE:
            return f"gains {tile.title}", [taken]
        case Change.TAKE_TILE:
            return f"takes {tile.title} from {position.name_of(tile.owner)}", [taken]
        case Change.LOSE_TILE:
            return f"loses {tile.title}", [events.TilesSet(freed)]
    return f"drives {position.name_of(tile.owner)} out of {tile.title}", [events.TilesSet(freed)]


def _change_of_building(
    position: Position, result: TableResult, places: list[Hex]
) -> tuple[str, list[AnyEvent]]:
    first, last = position.planet[places[0]], position.planet[places[-1]]
    whose = f"the {first.building} of {position.name_of(first.owner)} at {first.title}"
    tiles = [first.but(building=None)]
    match result.row.does:
        case Change.GAIN_BUILDING:
            what = f"gains {names.a(result.row.building)} at {first.title}"
            tiles = [first.but(building=result.row.building)]
        case Change.TAKE_BUILDING:
            what = f"takes {whose}, and sets it up at {last.title}"
            tiles.append(last.but(building=first.building))
        case Change.LOSE_BUILDING:
            what = f"loses its {first.building} at {first.title}"
        case _:
            what = f"destroys {whose}"
    return what, [events.TilesSet(tuple(tiles))]
