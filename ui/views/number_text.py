"""Modifiers and building totals, as they are written."""

from campaign.battle import Total


def signed(number: int) -> str:
    """A modifier, or a dash for none."""
    return f"{number:+,}".replace("-", "−") if number else "–"


def total(amount: Total) -> str:
    """A building total without its working: ``22``, ``D6+5`` or ``2(D6+5)``."""
    if amount.value is not None:
        return f"{amount.value:,}"
    unrolled = [
        part.each if part.buildings == 1 else f"{part.buildings}({part.each})"
        for part in amount.parts
        if part.value is None
    ]
    known = sum(part.value or 0 for part in amount.parts)
    return "+".join([*unrolled, f"{known:,}"] if known else unrolled)
