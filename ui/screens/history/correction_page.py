"""Correcting a result: the right one is chosen, and all that would follow is shown first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.battle import Side
from campaign.dice import Roller
from campaign.errors import Refusal
from campaign.play.corrections import correction
from campaign.play.corrections.correction import Conflict, Correction, Preview
from campaign.play.history_log import is_table_step
from campaign.rules.records import Battle
from ui.views import history, wording
from ui.views.map_scene import Marks, Scene
from ui.widgets.buttons import Button, Choice
from ui.widgets.dice import RollBox
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, scrolling, section, wide
from ui.widgets.map.map_view import MapView
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose, Text, hint

_OTHERWISE = (
    "For a wrong die or a wrong loss, undo the result if it is recent. If not, set the tile in the "
    "Editor, or the veteran under Armies."
)
_LONGEST_NAME = 28


class CorrectionPage(QWidget):
    """Holds the answers so far as the correction that they will become."""

    def __init__(self, campaign: OpenCampaign, battle: Battle, done: Callable[[], object]) -> None:
        super().__init__()
        self._campaign, self._battle, self._done = campaign, battle, done
        self._mapped = not campaign.position.header.one_off
        self._wanted: Correction | None = None
        self._preview: Preview | None = None
        self._refusal = "First choose the right result."
        self._canvas = MapView()
        self._canvas.set_scene(Scene.of(campaign.position))
        self._caption = Text("", "section", "muted")
        self._question, self._later = Refreshable(self._ask), Refreshable(self._later_entries)
        left = column(self._question, margin=14, surface="panel")
        if self._mapped:
            middle = column(row(self._caption, margin=(14, 10)), grow(self._canvas), gap=0)
            right = column(self._later, margin=14, surface="panel")
            fill(self, wide(left, 350), grow(middle), wide(right, 370), across=True, gap=0)
        else:
            fill(self, STRETCH, wide(left, 460), STRETCH, across=True)
        self.refresh()

    def refresh(self) -> None:
        self._preview = None
        if self._wanted:
            try:
                self._preview = correction.preview(self._campaign.document.timeline, self._wanted)
            except Refusal as refusal:
                self._refusal = str(refusal)
        position = self._preview.position if self._preview else self._campaign.position
        changes = {
            each.tile: f"Was {position.empires[each.now].initials}" if each.now else "Was free"
            for each in (self._preview.handovers if self._preview else ())
        }
        place = self._battle.tile if self._battle.tile in position.planet else None
        self._canvas.update_scene(Scene.of(position))
        self._canvas.set_marks(Marks(place, changes=changes))
        self._caption.setText("THE MAP AS IT WOULD BE" if self._preview else "THE MAP AS IT IS")
        self._question.refresh()
        self._later.refresh()

    def _ask(self) -> QWidget:
        position, battle, preview = self._campaign.position, self._battle, self._preview
        where = f", for {wording.place(position, battle)}" if self._mapped else ""
        about = column(
            Text(f"Correct battle {battle.id}", "title"),
            hint(f"Turn {battle.settled}: {wording.sides(position, battle)}{where}."),
            gap=3,
        )
        answers = map(self._answer, (Side.ATTACKER, None, Side.DEFENDER))
        page = column(
            about,
            section("The right result", *answers, None if self._wanted else hint(_OTHERWISE)),
            self._effects(preview) if preview and self._mapped else None,
            Prose(self._refusal, "small", "bad") if self._wanted and not preview else None,
            STRETCH,
            gap=16,
        )
        confirm = RollBox(
            "Correct the result",
            preview.rolls if preview else [],
            self._confirm,
            refusal=None if preview else self._refusal,
        )
        return column(
            scrolling(page),
            hint("Nothing has changed yet. A correction is one step, and Undo takes it back."),
            confirm,
            Button("Cancel", self._done),
        )

    def _answer(self, winner: Side | None) -> Button:
        battle = self._battle
        who = self._campaign.position.name_of(battle.lead(winner)) if winner else ""
        name = f"{who} won" if winner else "A draw"
        label = name if len(who) <= _LONGEST_NAME else f"{who[:_LONGEST_NAME]}… won"
        if winner is battle.winner:
            label += " (as entered)"
        refusal = correction.bar(battle, winner)
        button = Button(label, partial(self._choose, winner), name=name, refusal=refusal)
        button.setCheckable(True)
        button.setChecked(self._wanted is not None and self._wanted.winner is winner)
        return button

    def _effects(self, preview: Preview) -> QWidget:
        position = preview.position
        handovers = [
            row(
                Emblem(position.empires[each.corrected], 20) if each.corrected else None,
                grow(Prose(history.handover(position, each), "small")),
            )
            for each in preview.handovers
        ]
        return section(
            "What would change",
            Prose(f"{history.proviso(preview)}.", "small", "accent") if preview.rolls else None,
            card(
                Prose(preview.revisions[0].title, "strong"),
                *(handovers or [hint("Today's map stays as it is.")]),
            ),
        )

    def _later_entries(self) -> QWidget:
        preview = self._preview
        if not preview:
            prompt = hint("Choose the right result, to see what it means for later entries.")
            return column(section("Later entries", prompt), STRETCH)
        in_conflict = {each.entry.position for each in preview.conflicts}
        otherwise = [e.title for e in preview.revisions[1:] if e.position not in in_conflict]
        lost = [each.entry for each in preview.conflicts if not each.can_keep]
        cards = [self._conflict(each) for each in preview.conflicts if each.can_keep]
        steps = sum(map(is_table_step, lost))
        gone = [entry.title for entry in lost if not is_table_step(entry)]
        gone += [f"{names.counted(steps, 'step')} on the table"] if steps else []
        page = column(
            section("Later entries that break the rules", *cards) if cards else None,
            _listing("Cannot be kept", "These build on what would not have happened.", gone),
            _listing(
                "Later entries that change", "These are run again, with the same dice.", otherwise
            ),
            None if in_conflict else section("Later entries", hint("They all still hold.")),
            STRETCH,
            gap=16,
        )
        return scrolling(page, "later entries")

    def _conflict(self, conflict: Conflict) -> QWidget:
        entry = conflict.entry
        options = {
            keep: Button(verb, name=f"{verb}: {entry.title}")
            for keep, verb in ((True, "Keep"), (False, "Drop"))
        }
        return card(
            Prose(f"Turn {entry.turn} · {entry.title}", "strong"),
            hint(conflict.reason),
            Choice(options, conflict.kept, partial(self._decide, entry.position)),
        )

    def _choose(self, winner: Side | None) -> None:
        self._wanted = Correction(self._battle.id, winner, keep_the_rest=True)
        self.refresh()

    def _decide(self, position: int, keep: bool) -> None:
        if self._wanted:
            self._wanted = self._wanted.but(keep={**self._wanted.keep, position: keep})
            self.refresh()

    def _confirm(self, dice: list[int] | None) -> None:
        if self._wanted and self._campaign.correct(self._wanted, self._needed(self._wanted, dice)):
            self._done()

    def _needed(self, wanted: Correction, dice: list[int] | None) -> list[int] | None:
        """A capture roll that fails may leave the dice that were asked for after it unused."""
        if dice is None:
            return None
        try:
            made = correction.preview(self._campaign.document.timeline, wanted, Roller(dice))
        except Refusal:
            return dice  # The correction itself will say what is wrong.
        return [face for roll in made.rolls for face in roll.faces]


def _listing(title: str, why: str, lines: list[str]) -> QWidget | None:
    if not lines:
        return None
    return section(title, hint(why), card(*(Prose(line, "small") for line in lines)))
