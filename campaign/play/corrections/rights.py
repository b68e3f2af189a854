"""What a correction lets each empire do, what it takes away, and what it cannot give back."""

from collections.abc import Iterable
from typing import NamedTuple

from campaign.battle import Side
from campaign.errors import Illegal
from campaign.rules import counter_attacks
from campaign.rules.owed import FROM_TABLES, Owed, OwedKind, still_owed
from campaign.rules.position import Position
from campaign.rules.records import Battle


class Rights(NamedTuple):
    gained: list[Owed]
    lost: list[Owed]
    denied: list[str]
    """Sentences that say what an empire would have earned, and why it does not get it."""
    landless: list[int]
    """The empires that are left with no tiles."""


def changed(now: Position, corrected: Position, battle: int, earned_then: list[Owed]) -> Rights:
    """`earned_then` is what only the corrected result had left owing as its own turn ended."""
    before, after = still_owed(now), still_owed(corrected)
    fought = corrected.battle(battle)
    denied: list[str] = []
    if fought.winner is not now.battle(battle).winner and not now.header.one_off:
        denied += filter(None, [_why_no_prize(corrected, fought)])
    denied += (
        f"{corrected.name_of(owed.empire)} would have had the right to {owed.kind}, "
        f"but turn {fought.settled} has ended."
        for owed in only_in(earned_then, after)
        if not (owed.kind is OwedKind.COUNTER_ATTACK and owed.battle == battle)
        and owed.kind not in FROM_TABLES
    )
    landless = [
        empire
        for empire in corrected.empires
        if now.planet.territory(empire) and not corrected.planet.territory(empire)
    ]
    return Rights(only_in(after, before), only_in(before, after), denied, landless)


def only_in(owed: Iterable[Owed], others: Iterable[Owed]) -> list[Owed]:
    """Those of `owed` that are not among `others`."""
    known = set(map(_identity, others))
    return [each for each in owed if _identity(each) not in known]


def _identity(owed: Owed) -> tuple[int, OwedKind, int | None]:
    """An empire trains once a turn, so it is the same right whichever battle earned it."""
    return owed.empire, owed.kind, None if owed.kind is OwedKind.TRAIN else owed.battle


def _why_no_prize(position: Position, battle: Battle) -> str:
    """Why a winner has no capture roll or counter-attack. It is empty if they have."""
    if battle.winner is None:
        return ""
    winner = position.name_of(battle.lead(battle.winner))
    if battle.winner is Side.ATTACKER:
        if battle.captured or battle.capture_roll:
            return ""
        assert battle.report
        reason = battle.report.reason or "It had changed hands since the attack was declared."
        return f"{winner} does not take {battle.tile}. {reason}"
    try:
        counter_attacks.require_earned(position, battle)
    except Illegal as refusal:
        return "" if battle.counter_attack else f"{winner} gets no counter-attack. {refusal}"
    if counter_attacks.targets(position, battle):
        return ""
    return (
        f"{winner} gets no counter-attack yet. {position.name_of(battle.attacker)} has no tile "
        "within reach that is neither a hive city nor under attack."
    )
