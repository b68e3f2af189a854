"""What a battle's losses did to each detachment's battle honours."""

from dataclasses import dataclass

from campaign import names
from campaign.armies import engines
from campaign.dice import Roll
from campaign.rules.honours_kept import HonourOutcome, HonoursKept
from campaign.rules.position import Position
from campaign.rules.records import Battle

OUTCOMES = {
    HonourOutcome.KEPT: "✓ kept",
    HonourOutcome.ESCAPED: "✓ escaped",
    HonourOutcome.LOST: "✕ lost",
    HonourOutcome.UNSURE: "? kept for now",
}
_IF_UNSURE = (
    "The report does not say which engines were lost. "
    "If the one that carried this honour was destroyed, remove the honour under Armies."
)


@dataclass(frozen=True)
class DetachmentHonours:
    title: str
    losses: str
    escapes: tuple[tuple[Roll, str], ...]
    honours: tuple[tuple[str, HonourOutcome], ...]
    advice: str


def honours_kept(position: Position, battle: Battle) -> list[DetachmentHonours]:
    return [
        DetachmentHonours(
            position.army_with(kept.unit).shown(kept.unit).title,
            _losses(kept),
            tuple((roll, f"{roll.purpose}: needed {kept.escape_on}+") for roll in kept.escapes),
            tuple((each.honour.name, each.fate) for each in kept.verdicts),
            _IF_UNSURE if any(each.fate is HonourOutcome.UNSURE for each in kept.verdicts) else "",
        )
        for kept in battle.reckonings
    ]


def _losses(kept: HonoursKept) -> str:
    if kept.engines and len(kept.engines) == kept.lost < kept.size:
        return f"lost {engines.called(kept.engines)} of {kept.size}"
    return f"lost {kept.lost} of {names.counted(kept.size, 'engine')}"
