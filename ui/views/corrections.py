"""What correcting a result would change, for the History screen and the correct command."""

from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.battle import Side
from campaign.planet import Hex
from campaign.play.corrections import correction
from campaign.play.corrections.correction import Conflict, Preview
from campaign.play.history_log import is_table_step
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.views import battle_text, tile_changes

CANNOT_BE_KEPT = "Cannot be kept"
WHY_NOT_KEPT = "These depend on something that would not have happened."
WHY_REVISED = "These are run again, with the same dice."


@dataclass(frozen=True)
class ResultChoice:
    winner: Side | None
    victor: str
    """The name of the empire that would win. It is empty for a draw."""
    as_entered: bool
    refusal: str | None

    @classmethod
    def of(cls, position: Position, battle: Battle, winner: Side | None) -> Self:
        victor = position.name_of(battle.lead(winner)) if winner else ""
        return cls(winner, victor, winner is battle.winner, correction.why_refused(battle, winner))


@dataclass(frozen=True)
class Handover:
    """A tile that the correction gives to a different owner."""

    tile: Hex
    loser: Empire | None
    gainer: Empire | None

    @property
    def label(self) -> str:
        return tile_changes.was(self.loser)

    @property
    def sentence(self) -> str:
        loser, gainer = (each.name if each else "nobody" for each in (self.loser, self.gainer))
        return f"{self.tile} passes from {loser} to {gainer}"


@dataclass(frozen=True)
class CorrectionPreview:
    result: str
    """The corrected result, as the log would show it."""
    assumption: str
    """What the preview assumes about dice that are still to be rolled, if there are any."""
    owner_changes: tuple[Handover, ...]
    conflicts: tuple[Conflict, ...]
    lost: tuple[str, ...]
    """The later entries that cannot be kept."""
    revised: tuple[str, ...]
    """The later entries that still hold, but turn out differently."""

    @classmethod
    def of(cls, preview: Preview) -> Self:
        empires = preview.position.empires
        in_conflict = {each.entry.position for each in preview.conflicts}
        return cls(
            preview.revisions[0].title,
            _assumption(preview),
            tuple(
                Handover(tile, empires.get(now or 0), empires.get(corrected or 0))
                for tile, now, corrected in preview.owner_changes
            ),
            tuple(preview.conflicts),
            _lost(preview),
            tuple(each.title for each in preview.revisions[1:] if each.position not in in_conflict),
        )


def occasion(position: Position, battle: Battle) -> str:
    where = "" if position.header.one_off else f", for {battle_text.place(position, battle)}"
    return f"Turn {battle.settled}: {battle_text.sides(position, battle)}{where}."


def choices(position: Position, battle: Battle) -> list[ResultChoice]:
    return [
        ResultChoice.of(position, battle, each) for each in (Side.ATTACKER, None, Side.DEFENDER)
    ]


def verdict(conflict: Conflict) -> str:
    """What becomes of a later entry that the correction conflicts with."""
    if not conflict.can_keep:
        return CANNOT_BE_KEPT
    return ("Kept" if conflict.kept else "Dropped") if conflict.decided else "Keep or drop"


def _assumption(preview: Preview) -> str:
    if not preview.rolls:
        return ""
    if len(preview.capture_rolls) == 1:
        return "This is what follows if the capture roll succeeds."
    return "This is what follows if the dice still to be rolled fall well."


def _lost(preview: Preview) -> tuple[str, ...]:
    """A guided game has many steps, so they are counted instead of listed."""
    entries = [each.entry for each in preview.conflicts if not each.can_keep]
    titles = [entry.title for entry in entries if not is_table_step(entry)]
    if steps := len(entries) - len(titles):
        titles.append(f"{names.counted(steps, 'step')} on the table")
    return tuple(titles)
