"""What correcting a result would change, for the History screen and the correct command."""

from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.battle import Side
from campaign.planet import Hex
from campaign.play.corrections import correction
from campaign.play.corrections.correction import Correction, Preview
from campaign.play.corrections.replay import Conflict
from campaign.play.history_log import is_minor, is_table_step
from campaign.play.timeline import Timeline
from campaign.rules.empire import Empire
from campaign.rules.owed import Owed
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
    amendments: tuple[str, ...]
    """How the dice, armies, losses and scores change."""
    rights: tuple[str, ...]
    """What each empire gains and loses the right to do."""
    warnings: tuple[str, ...]
    """What the true winner does not get and why, and who is left with no tiles."""

    @classmethod
    def of(cls, preview: Preview) -> Self:
        position, rights = preview.position, preview.rights
        empires = position.empires
        return cls(
            preview.revisions[0].title,
            _assumption(preview),
            tuple(
                Handover(tile, empires.get(now or 0), empires.get(corrected or 0))
                for tile, now, corrected in preview.owner_changes
            ),
            tuple(preview.conflicts),
            _lost(preview),
            _revised(preview),
            tuple(
                f"{part.capitalize()}: {now} (was: {was})." for part, was, now in preview.amendments
            ),
            (
                *(_right(position, "gains", each) for each in rights.gained),
                *(_right(position, "loses", each) for each in rights.lost),
            ),
            (
                *rights.denied,
                *(f"{position.name_of(each)} is left with no tiles." for each in rights.landless),
            ),
        )


def heading(timeline: Timeline, unchanged: Correction) -> tuple[str, str]:
    """The title of the page for a correction, and a line that says what is being corrected."""
    position, battle = timeline.state, timeline.state.battle(unchanged.battle)
    if unchanged.entry:
        entry = correction.standing_entry(timeline, unchanged)
        return "Correct the dice", f"Turn {entry.turn}: {entry.title}."
    where = "" if position.header.one_off else f", for {battle_text.place(position, battle)}"
    occasion = f"Turn {battle.settled}: {battle_text.sides(position, battle)}{where}."
    return f"Correct battle {battle.id}", occasion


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
        drawn = names.listed(each.purpose for each in preview.picks)
        return drawn and f"This will be drawn at random, so it may come out otherwise: {drawn}."
    if len(preview.capture_rolls) == 1:
        return "This is what follows if the capture roll succeeds."
    return "This is what follows if the dice still to be rolled fall well."


def _right(position: Position, verb: str, owed: Owed) -> str:
    after = f" after battle {owed.battle}" if owed.battle else ""
    return f"{position.name_of(owed.empire)} {verb} the right to {owed.kind}{after}."


def _revised(preview: Preview) -> tuple[str, ...]:
    in_conflict = {each.entry.position for each in preview.conflicts}
    titles = (
        (preview.former[each.position].title, each.title)
        for each in preview.revisions[1:]
        if each.position not in in_conflict and not is_minor(each)
    )
    return tuple(now if was == now else f"{now} (was: {was})" for was, now in titles)


def _lost(preview: Preview) -> tuple[str, ...]:
    """A guided game has many steps, so they are counted instead of listed."""
    entries = [each.entry for each in preview.conflicts if not each.can_keep]
    titles = [entry.title for entry in entries if not is_table_step(entry)]
    if steps := len(entries) - len(titles):
        titles.append(f"{names.counted(steps, 'step')} on the table")
    return tuple(titles)
