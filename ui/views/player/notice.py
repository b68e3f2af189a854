"""What a player is told about the form that they have just sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from campaign.dice import Roll
from campaign.play.timeline import Timeline


@dataclass(frozen=True)
class Notice:
    good: bool
    headline: str
    details: tuple[str, ...] = ()

    @classmethod
    def refusal(cls, problems: Sequence[str], news: Sequence[str]) -> Self:
        return cls(False, " ".join(problems), tuple(f"Meanwhile: {each}." for each in news))

    @classmethod
    def saved(
        cls, timeline: Timeline, empire: int | None, position: int, remarks: Sequence[str]
    ) -> Self | None:
        """The notice for the entry at `position`. There is none unless the empire made it."""
        if empire is None or not 1 <= position <= len(timeline.entries):
            return None
        entry = timeline.entries[position - 1]
        if entry.actor != empire:
            return None
        if not any(step.entry is entry for step in reversed(timeline.steps)):
            return cls(False, f"The organiser has since undone this: {entry.title}.")
        return cls(
            True, f"Saved. {entry.title}.", (*map(_with_total, entry.rolls_used()), *remarks)
        )


def _with_total(roll: Roll) -> str:
    """Such as ``Move at home (D6+1): 1, which makes 2``."""
    plain = not roll.faces or roll.total == sum(roll.faces)
    return str(roll) if plain else f"{roll}, which makes {roll.total}"
