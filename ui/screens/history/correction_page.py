"""The page for correcting a result. It shows what would change before anything does."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.battle import Side
from campaign.dice import Roller
from campaign.errors import Refusal
from campaign.play.corrections import correction
from campaign.play.corrections.correction import Conflict, Correction, Preview
from campaign.rules.records import Battle
from ui.views import corrections
from ui.views.corrections import CorrectionPreview, ResultChoice
from ui.views.map_scene import Marks, Scene
from ui.widgets.buttons import Button, Choice
from ui.widgets.dice import RollBox
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, scrolling, section, wide
from ui.widgets.map.map_view import MapView
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose, Text, hint

_OTHER_MISTAKES = (
    "For a wrong die or a wrong loss, undo the result if it is recent. If not, set the tile in the "
    "Editor, or the veteran under Armies."
)
_LONGEST_NAME = 28


class CorrectionPage(QWidget):
    """The organiser's answers are kept in a `Correction`, which runs only when it is confirmed."""

    def __init__(self, campaign: OpenCampaign, battle: Battle, done: Callable[[], object]) -> None:
        super().__init__()
        self._campaign, self._battle, self._done = campaign, battle, done
        self._has_map = not campaign.position.header.one_off
        self._wanted: Correction | None = None
        self._preview: Preview | None = None
        self._shown: CorrectionPreview | None = None
        self._refusal = "First choose the right result."
        self._map_view = MapView()
        self._map_view.set_scene(Scene.of(campaign.position))
        self._caption = Text("", "section", "muted")
        self._question, self._later = Refreshable(self._ask), Refreshable(self._later_entries)
        left = column(self._question, margin=14, surface="panel")
        if self._has_map:
            middle = column(row(self._caption, margin=(14, 10)), grow(self._map_view), gap=0)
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
        self._shown = CorrectionPreview.of(self._preview) if self._preview else None
        changes = (
            {each.tile: each.label for each in self._shown.owner_changes} if self._shown else {}
        )
        place = self._battle.tile if self._battle.tile in position.planet else None
        self._map_view.update_scene(Scene.of(position))
        self._map_view.set_marks(Marks(place, changes=changes))
        self._caption.setText("THE MAP AS IT WOULD BE" if self._preview else "THE MAP AS IT IS")
        self._question.refresh()
        self._later.refresh()

    def _ask(self) -> QWidget:
        position, battle, preview = self._campaign.position, self._battle, self._preview
        occasion = corrections.occasion(position, battle)
        about = column(Text(f"Correct battle {battle.id}", "title"), hint(occasion), gap=3)
        answers = map(self._answer, corrections.choices(position, battle))
        page = column(
            about,
            section("The right result", *answers, None if self._wanted else hint(_OTHER_MISTAKES)),
            _effects(self._shown) if self._shown and self._has_map else None,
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

    def _answer(self, choice: ResultChoice) -> Button:
        winner, who = choice.winner, choice.victor
        name = f"{who} won" if winner else "A draw"
        label = name if len(who) <= _LONGEST_NAME else f"{who[:_LONGEST_NAME]}… won"
        if choice.as_entered:
            label += " (as entered)"
        button = Button(label, partial(self._choose, winner), name=name, refusal=choice.refusal)
        button.setCheckable(True)
        button.setChecked(self._wanted is not None and self._wanted.winner is winner)
        return button

    def _later_entries(self) -> QWidget:
        shown = self._shown
        if not shown:
            prompt = hint("Choose the right result, to see what it means for later entries.")
            return column(section("Later entries", prompt), STRETCH)
        cards = [self._conflict(each) for each in shown.conflicts if each.can_keep]
        page = column(
            section("Later entries that break the rules", *cards) if cards else None,
            _listing(corrections.CANNOT_BE_KEPT, corrections.WHY_NOT_KEPT, shown.lost),
            _listing("Later entries that change", corrections.WHY_REVISED, shown.revised),
            None if shown.conflicts else section("Later entries", hint("They all still hold.")),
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
        if self._wanted and self._campaign.correct(
            self._wanted, self._dice_used(self._wanted, dice)
        ):
            self._done()

    def _dice_used(self, wanted: Correction, dice: list[int] | None) -> list[int] | None:
        """Drop any typed dice that are not needed, such as those after a failed capture roll."""
        if dice is None:
            return None
        try:
            made = correction.preview(self._campaign.document.timeline, wanted, Roller(dice))
        except Refusal:
            return dice  # The correction itself will say what is wrong.
        return [face for roll in made.rolls for face in roll.faces]


def _effects(shown: CorrectionPreview) -> QWidget:
    owner_changes = [
        row(Emblem(each.gainer, 20) if each.gainer else None, grow(Prose(each.sentence, "small")))
        for each in shown.owner_changes
    ]
    return section(
        "What would change",
        Prose(shown.assumption, "small", "accent") if shown.assumption else None,
        card(
            Prose(shown.result, "strong"), *(owner_changes or [hint("Today's map stays as it is.")])
        ),
    )


def _listing(title: str, why: str, lines: tuple[str, ...]) -> QWidget | None:
    if not lines:
        return None
    return section(title, hint(why), card(*(Prose(line, "small") for line in lines)))
