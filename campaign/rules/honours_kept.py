"""Which battle honours a detachment keeps after a battle."""

from collections import Counter
from enum import StrEnum

from campaign.armies.army import Unit
from campaign.armies.engines import Engines, carriers
from campaign.armies.formation import HonourKind, Upgrade
from campaign.armies.honours import Copies, HonourBook
from campaign.dice import Roll, Roller
from campaign.value import Value


class HonourOutcome(StrEnum):
    KEPT = "kept"
    ESCAPED = "escaped"
    LOST = "lost"
    UNSURE = "unsure"
    """The honour belongs to one engine of several, and the report does not say which fell."""


class HonourResult(Value, frozen=True):
    honour: Upgrade
    fate: HonourOutcome


class HonoursKept(Value, frozen=True):
    """What its losses in one battle did to a detachment's honours."""

    unit: int
    size: int
    lost: int
    verdicts: tuple[HonourResult, ...]
    escapes: tuple[Roll, ...] = ()
    escape_on: int = 2
    engines: tuple[int, ...] = ()
    """The numbers of the lost engines that the report names."""

    @property
    def kept(self) -> tuple[Upgrade, ...]:
        return tuple(each.honour for each in self.verdicts if each.fate is not HonourOutcome.LOST)


def honours_kept(
    book: HonourBook, unit: Unit, lost: int, roller: Roller, engines: Engines | None = None
) -> HonoursKept:
    """Work out which honours a unit keeps after losing `lost` of its engines.

    Escapes are rolled only if they could save an honour, with a die for each engine lost.
    """
    assert unit.formation
    left = unit.size - lost
    half_left = 2 * left >= unit.size
    held = [(each, book.honour(unit.formation.faction, each.key)) for each in unit.honours]
    sorts = {honour.sort for _, honour in held if honour}
    escape = next((h for _, h in held if h and sorts.intersection(h.rule.saves)), None)
    rolls: tuple[Roll, ...] = ()
    saved: tuple[HonourKind, ...] = ()
    if escape and not half_left:
        lone = escape.rule.saves == (HonourKind.WARBOSS,)
        purpose = f"{escape.name} of {unit.title}"
        rolls = tuple(
            roller.roll("D6", purpose if lone or lost == 1 else f"{purpose}, engine {number + 1}")
            for number in range(1 if lone else lost)
        )
        out = sum(roll.total >= book.escape_on for roll in rolls)
        saved = escape.rule.saves if (out if lone else 2 * (left + out) >= unit.size) else ()

    engines = engines or Engines()
    carried = carriers(book, unit, engines) if engines != Engines() else {}
    verdicts, copies = [], Counter[str]()
    for index, (upgrade, honour) in enumerate(held):
        engine = carried.get(index)
        upgrade = upgrade.but(engine=engine or upgrade.engine)
        copies[upgrade.key] += engine not in engines.lost
        if engine in engines.lost:
            fate = HonourOutcome.LOST
        elif engine and len(engines.lost) == lost:
            fate = HonourOutcome.KEPT
        elif honour and not honour.sort.is_personnel and honour.rule.copies is Copies.ONE_AN_ENGINE:
            every_engine = sum(each.key == upgrade.key for each in unit.honours) == unit.size
            fate = HonourOutcome.KEPT if every_engine or not lost else HonourOutcome.UNSURE
            fate = HonourOutcome.LOST if copies[upgrade.key] > left else fate
        elif half_left:
            fate = HonourOutcome.KEPT
        else:
            fate = HonourOutcome.ESCAPED if honour and honour.sort in saved else HonourOutcome.LOST
        verdicts.append(HonourResult(upgrade, fate))
    return HonoursKept(
        unit.id, unit.size, lost, tuple(verdicts), rolls, book.escape_on, engines.lost
    )
