"""Applying an old entry's events to a corrected past, without running its action again."""

from collections.abc import Sequence
from typing import Any, TypeVar, assert_never

import msgspec

from campaign.armies import Army, Unit
from campaign.errors import Refusal
from campaign.planet import Hex, Tile
from campaign.play import events
from campaign.play.events import AnyEvent
from campaign.play.state import State, table_of
from campaign.play.timeline import AppliedEntry, Entry
from campaign.rules.records import Battle, Status, Training
from campaign.rules.story import Passage
from campaign.rules.table_result import TableResult
from campaign.value import Value

V = TypeVar("V", bound=Value)


def victory_cancelled(entry: Entry) -> tuple[AnyEvent, ...]:
    """The events that cancel an earlier victory, so that an entry from after it can be kept."""
    return events.CampaignWon(()), events.TurnEnded(entry.turn)


def own_events(entry: Entry) -> tuple[AnyEvent, ...]:
    """An entry's events, without any that `victory_cancelled` put in front of them."""
    return entry.events[2:] if entry.events[:2] == victory_cancelled(entry) else entry.events


def rebased(step: AppliedEntry, state: State) -> tuple[AnyEvent, ...]:
    """An entry's events, each changing only what it changed at the time."""
    rows = [old for _, _, old in reversed(step.changes)]
    tiles = {old.hex: old for old in rows if isinstance(old, Tile)}
    units = {unit.id: unit for old in rows if isinstance(old, Army) for unit in old.units}

    def tile(new: Tile) -> Tile:
        merged = _merged(tiles.get(new.hex), new, state.planet.get(new.hex))
        return new if state.rules.place_kinds.flaw(merged) else merged

    def unit(new: Unit) -> Unit:
        there = state.armies.count(("unit", new.id))
        return _merged(units.get(new.id), new, state.unit(new.id) if there else None)

    def again(event: AnyEvent) -> AnyEvent:
        match event:
            case events.TilesSet():
                return event.but(tiles=tuple(map(tile, event.tiles)))
            case events.UnitSet():
                return event.but(unit=unit(event.unit))
            case events.ArmySet(army=army):
                return event.but(army=army.but(units=tuple(map(unit, army.units))))
        return event

    own = own_events(step.entry)
    rest = (again(event) for event in own if not isinstance(event, events.BattleVoided))
    return (*_battles_to_void(own, state), *rest)


def _battles_to_void(own: Sequence[AnyEvent], state: State) -> list[AnyEvent]:
    """Events that void each open battle that the entry voided, or whose tile it takes away."""
    voided = {event.battle for event in own if isinstance(event, events.BattleVoided)}
    lost = {place for event in own if isinstance(event, events.TilesSet) for place in event.lost}
    ended = (each for each in state.open_battles() if each.id in voided or each.tile in lost)
    return [events.BattleVoided(battle.id) for battle in ended]


def fits(happened: Sequence[AnyEvent], step: AppliedEntry, state: State) -> bool:
    """Whether some events of a step can be applied, because all that they build on is there."""
    for kind, key, old in step.changes:
        # Its events hold the whole row, so they would bring back one that has been dropped.
        if kind in (Army, Training, TableResult) and old and key not in table_of(state, kind):
            return False
    if _undoes_correction(happened, step, state):
        return False
    state.take_changes()
    try:
        for event in happened:
            if not _can_apply(event, state):
                return False
            event.apply(state)
    except (LookupError, Refusal):
        return False
    finally:
        state.restore(state.take_changes())
    return bool(happened)


def _undoes_correction(happened: Sequence[AnyEvent], step: AppliedEntry, state: State) -> bool:
    """Whether events that hold a whole report, training or spoil would undo its correction."""
    amends = any(isinstance(event, events.ReportAmended) for event in happened)
    for _, key, old in step.changes:
        if isinstance(old, Training):
            now = state.trainings[key]
            return (now.unit, now.roll) != (old.unit, old.roll)
        if isinstance(old, TableResult) and state.table_results[key].rolls != old.rolls:
            return True
        if amends and isinstance(old, Battle) and key in state.battles:
            return state.battles[key].report != old.report
    return False


def _can_apply(event: AnyEvent, state: State) -> bool:  # noqa: C901
    """Whether what an event builds on is there. Every kind is listed, so none passes unchecked.

    Looking up a battle or a tile that is gone raises, which `fits` takes as a no.
    """
    match event:
        case (
            events.AllySet()
            | events.BattleFought()
            | events.BattleVoided()
            | events.PlayerReportsSet()
            | events.BriefingAmended()
            | events.DicedOff()
            | events.GameMoved()
            | events.MoveTakenBack()
        ):
            return state.battles[event.battle].status is Status.OPEN
        case events.AttackDeclared(battle=battle):
            army = battle.army_of(battle.attacker)
            return battle.turn == state.turn and (army is None or army in state.armies)
        case events.ArmyFielded():
            side = state.battles[event.battle].side_of(event.empire)
            return event.army in state.armies and side is not None
        case events.BattleNoteSet() | events.PhotoRemoved():
            return event.battle in state.battles
        case events.PhotoSet(photo=photo):
            return photo.battle in state.battles and photo.author in (None, *state.empires)
        case events.PassageSet(passage=Passage(topic=topic)):
            return topic.battle in (None, *state.battles) and topic.author in (None, *state.empires)
        case events.CounterAttacked() | events.ReportAmended():
            return state.battles[event.battle].report is not None
        case events.Trained(training=done):
            return bool(state.battles[done.battle].report and state.unit(done.unit))
        case events.UnitSet():
            return state.army_with(event.unit.id).id == event.army
        case events.ArmySet(army=army):
            holders = (each for u in army.units for each in state.armies.labelled(("unit", u.id)))
            return army.empire in state.empires and all(each.id == army.id for each in holders)
        case events.TilesSet():
            return all(tile.owner is None or tile.owner in state.empires for tile in event.tiles)
        case events.TileTaken():
            return _can_own(event.owner, event.tile, state)
        case events.Expanded(expansion=done):
            return done.turn == state.turn and _can_own(done.empire, done.tile, state)
        case events.ByeTaken(bye=bye):
            return bye.turn == state.turn and bye.empire in state.empires
        case events.CounterAdded(counter=new):
            numbers = [each.number for each in state.counters.labelled(new.empire)]
            return new.empire in state.empires and new.number not in numbers
        case events.CounterMoved() | events.CounterPlaced():
            return event.counter in state.counters and not state.planet[event.tile].is_water
        case (
            events.CounterHalted()
            | events.CounterStopped()
            | events.ExtraMoveGiven()
            | events.MoveRolled()
            | events.PaceSet()
        ):
            return event.counter in state.counters
        case events.OrderSealed(order=order):
            return order.turn == state.turn and order.empire in state.empires
        case events.OrderHandedBack() | events.OrderRemoved():
            return event.order in state.sealed_orders
        case events.MovementSet(movement=movement):
            return movement.turn == state.turn
        case events.TableResultSet(result=result):
            return _is_whole(result, state)
        case events.EveningSet(evening=evening):
            return all(empire in state.empires for empire in evening.here)
        case events.BackdropPlaced():
            return state.header.backdrop is not None
        case events.TurnEnded():
            return event.next_turn <= state.turn + 1
        case events.CampaignWon():
            return all(victor in state.empires for victor in event.victors)
        case (
            events.BackdropSet()
            | events.DeadlineSet()
            | events.EmpireSet()
            | events.LaidOut()
            | events.RulesChanged()
            | events.SettingsChanged()
        ):
            return True  # These refer to nothing that a correction could take away.
        case events.CampaignFounded() | events.Corrected():
            return False  # A founding comes before every result, and revisions replace corrections.
        case _:
            assert_never(event)


def _is_whole(result: TableResult, state: State) -> bool:
    fought = result.battle is None or state.battles[result.battle].report is not None
    has_counter = result.counter is None or result.counter in state.counters
    return fought and has_counter and result.empire in state.empires and result.turn <= state.turn


def _can_own(empire: int, place: Hex, state: State) -> bool:
    return empire in state.empires and not state.planet[place].is_water


def _merged(old: V | None, new: V, now: V | None) -> V:
    """`now` with the same changes that turned `old` into `new`."""
    if old is None or now is None or old == now:
        return new
    changes: dict[str, Any] = {}
    for name, value in msgspec.structs.asdict(new).items():
        before, present = getattr(old, name), getattr(now, name)
        if value == before:
            continue
        changes[name] = value
        if isinstance(value, tuple) and present != before:  # A unit's skills or honours.
            still = [each for each in present if each in value or each not in before]
            changes[name] = (*still, *(each for each in value if each not in (*before, *still)))
    return now.but(**changes)
