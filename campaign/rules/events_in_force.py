"""Which events and spoils are still in force, and their effects on tiles and empires.

Nothing is done to end one: whether it holds is worked out from the turn and the battles.
"""

from collections.abc import Iterator

from campaign.planet import Tile
from campaign.rules.effects import Effect, EffectKind
from campaign.rules.event_tables import FOR_ONE_BATTLE, LASTING, Duration
from campaign.rules.place_kinds import ActiveEffect
from campaign.rules.position import Position
from campaign.rules.table_result import TableResult

_OF_GROUND = {
    EffectKind.SHIELD,
    EffectKind.NO_PLANETSTRIKE,
    EffectKind.FORTRESS,
    EffectKind.MISSION,
}
"""An empire has these on all of its tiles, and an army on its own tile where it stands."""
_OF_EMPIRE = {EffectKind.TRAINING, EffectKind.LAUNCH, EffectKind.VICTORY}
"""These serve the whole empire, even if they stay with one army."""


def is_in_force(position: Position, result: TableResult) -> bool:
    if result.lasts in FOR_ONE_BATTLE:
        return not position.battles.count(("used", result.id))
    return bool(result.lasts) and position.turn <= (result.last_turn or position.turn)


def in_force(position: Position, empire: int | None = None) -> list[TableResult]:
    """Those of one empire, or of all, with the oldest first."""
    lasting = position.table_results.labelled("lasting" if empire is None else ("lasting", empire))
    found = (each for each in lasting if is_in_force(position, each))
    return sorted(found, key=lambda each: (each.turn, each.empire, each.table))


def opponent(position: Position, result: TableResult) -> int | None:
    """The other side's lead in the battle that a spoil came from."""
    battle = position.battles.get(result.battle or 0)
    side = battle and battle.side_of(result.empire)
    return battle.lead(side.other) if battle and side else None


def how_long(position: Position, result: TableResult) -> str:
    """Such as ``until the end of turn 6``."""
    if result.lasts is Duration.REMATCH:
        return f"for the next battle against {position.name_of(opponent(position, result))}"
    if result.lasts is Duration.NEXT_BATTLE:
        return "for the next battle"
    if result.last_turn:
        return f"until the end of turn {result.last_turn}"
    return "for the rest of the campaign"


def on_tile(position: Position, tile: Tile) -> Iterator[ActiveEffect]:
    for result in position.table_results.labelled(("on", tile.hex)):
        if is_in_force(position, result):
            yield from _effects(position, result)
    for result in in_force(position, tile.owner) if tile.owner else ():
        counter = position.counters.get(result.counter or 0)
        if result.tile is None and (counter is None or counter.tile == tile.hex):
            found = _effects(position, result)
            yield from (e for e in found if e.effect.effect in (*_OF_GROUND, EffectKind.LAUNCH))


def of_empire(position: Position, empire: int) -> Iterator[ActiveEffect]:
    """Those of its own results and of the tiles that it holds, whatever battle it is in."""
    for result in in_force(position):
        if result.tile is not None:
            if result.tile in position.planet.territory(empire):
                yield from _effects(position, result)
        elif result.empire == empire:
            for each in _effects(position, result):
                kind = each.effect.effect
                if kind in _OF_EMPIRE or not (kind in _OF_GROUND or _is_narrow(result)):
                    yield each


def for_some_battles(position: Position, result: TableResult) -> list[ActiveEffect]:
    """The bonuses, totals and notes that only one army has, or only against one opponent."""
    found = _effects(position, result) if _is_narrow(result) else ()
    return [each for each in found if each.effect.effect not in _OF_GROUND | _OF_EMPIRE]


def _is_narrow(result: TableResult) -> bool:
    return result.tile is None and (result.counter is not None or result.lasts is Duration.REMATCH)


def _effects(position: Position, result: TableResult) -> list[ActiveEffect]:
    def source(effect: Effect) -> str:
        if effect.effect in (EffectKind.FORTRESS, EffectKind.NO_PLANETSTRIKE):
            return f"tile under {result.row.name}"  # A refusal says that a tile is one of these.
        if "reach" not in effect.effect.keys:
            return result.row.name
        until = "this battle only" if result.lasts in FOR_ONE_BATTLE else how_long(position, result)
        return f"{result.row.name} ({until})"

    if result.row.does in LASTING:
        return []
    return [ActiveEffect(effect, source(effect)) for effect in result.effects]
