"""The page for correcting a result. It shows what would change before anything does."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QStackedWidget, QWidget

from campaign.errors import Refusal
from campaign.play.corrections import correction
from campaign.play.corrections.correction import Correction, Preview
from campaign.play.corrections.replay import Conflict
from campaign.rules.position import Position
from ui.screens.history.report_form import ReportForm
from ui.views import corrections
from ui.views.corrections import CorrectionPreview
from ui.views.map_scene import Marks, Scene
from ui.widgets.buttons import Button, Choice
from ui.widgets.dice import RollBox
from ui.widgets.emblem import Emblem
from ui.widgets.layouts import STRETCH, card, column, fill, grow, row, scrolling, section, wide
from ui.widgets.map.map_view import MapView
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.progress_dialog import showing_progress
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Prose, Text, hint

_MAP, _LOSSES = "The map", "Armies and losses"
_PROMPT = "First change whatever was entered wrongly."


class CorrectionPage(QWidget):
    """The organiser's answers make a `Correction`, which runs only when it is confirmed.

    `unchanged` names what is corrected, and `before` is the position in which its battle was open.
    """

    def __init__(
        self,
        campaign: OpenCampaign,
        unchanged: Correction,
        before: Position,
        done: Callable[[], object],
    ) -> None:
        super().__init__()
        self._campaign, self._done = campaign, done
        self._battle = campaign.position.battle(unchanged.battle)
        self._has_map = not campaign.position.header.one_off
        self._answers = unchanged
        self._label = "Correct the dice" if unchanged.entry else "Correct the result"
        self._wanted: Correction | None = None
        self._preview: Preview | None = None
        self._refusal = ""
        self._form = ReportForm(campaign.document.timeline, unchanged, before, self.refresh)
        self._map_view = MapView()
        self._map_view.set_scene(Scene.of(campaign.position))
        self._caption = Text("", "section", "muted")
        self._confirming, self._effects = Refreshable(self._confirm_box), Refreshable(self._outcome)
        title, occasion = corrections.heading(campaign.document.timeline, unchanged)
        about = column(Text(title, "title"), hint(occasion), gap=3)
        left = column(
            scrolling(column(about, self._form, STRETCH, gap=16)),
            self._confirming,
            Button("Cancel", done),
            margin=14,
            surface="panel",
        )
        right = column(self._effects, margin=14, surface="panel")
        fill(self, wide(left, 330), grow(self._middle()), wide(right, 350), across=True, gap=0)
        self.refresh()

    def refresh(self) -> None:
        self._forget_preview()
        try:
            self._work_out_preview()
        except correction.Unchanged:
            pass
        except Refusal as refusal:
            self._refusal = str(refusal)
        preview = self._preview
        position = preview.position if preview else self._campaign.position
        handovers = list(CorrectionPreview.of(preview).owner_changes) if preview else []
        place = self._battle.tile if self._battle.tile in position.planet else None
        self._map_view.update_scene(Scene.of(position))
        self._map_view.set_marks(Marks(place, changes={e.tile: e.label for e in handovers}))
        self._caption.setText("THE MAP AS IT WOULD BE" if preview else "THE MAP AS IT IS")
        self._confirming.refresh()
        self._effects.refresh()

    def _forget_preview(self) -> None:
        self._wanted, self._preview, self._refusal = None, None, ""

    def _work_out_preview(self) -> None:
        answers = self._answers
        wanted = self._form.wanted().but(keep=answers.keep, keep_results=answers.keep_results)
        with showing_progress(self, "Working out what would change…") as progress:
            timeline = self._campaign.document.timeline
            self._preview = correction.preview(timeline, wanted, progress=progress)
            self._wanted = wanted
            return
        self._refusal = "The preview was cancelled. Change an answer to work it out again."

    def _middle(self) -> QWidget:
        stack, pages = QStackedWidget(), dict[str, QWidget]()
        pages[_MAP] = column(row(self._caption, margin=(14, 10)), grow(self._map_view), gap=0)
        if self._form.losses:
            advice = hint("Tick each unit that was destroyed. The lists are as they were then.")
            pages[_LOSSES] = scrolling(column(advice, self._form.losses, STRETCH, margin=14))
        for page in pages.values():
            stack.addWidget(page)
        if not self._has_map:
            stack.setCurrentIndex(len(pages) - 1)
            stack.setVisible(_LOSSES in pages)
        if not (self._has_map and _LOSSES in pages):
            return column(grow(stack))

        def show(name: str) -> None:
            tabs.choose(name)
            stack.setCurrentWidget(pages[name])

        tabs = Choice({name: Button(name) for name in pages}, _MAP, show)
        return column(row(tabs, STRETCH, margin=(14, 8), surface="bar"), grow(stack), gap=0)

    def _confirm_box(self) -> QWidget:
        preview = self._preview
        return column(
            Prose(self._refusal, "small", "bad") if self._refusal else None,
            hint("Nothing has changed yet. A correction is one step, and Undo takes it back."),
            RollBox(
                self._label,
                preview.rolls if preview else [],
                self._confirm,
                refusal=None if preview else self._refusal or _PROMPT,
            ),
        )

    def _outcome(self) -> QWidget:
        if not self._preview:
            prompt = hint("Change whatever was entered wrongly, to see what follows from it.")
            return column(section("What would change", prompt), STRETCH)
        shown = CorrectionPreview.of(self._preview)
        cards = [self._conflict(each) for each in shown.conflicts if each.can_keep]
        page = column(
            _changes(shown, self._has_map),
            _rights(shown),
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
            Choice(options, conflict.kept, partial(self._decide, conflict)),
        )

    def _decide(self, conflict: Conflict, keep: bool) -> None:
        self._answers = self._answers.answering(conflict, keep)
        self.refresh()

    def _confirm(self, dice: list[int] | None) -> None:
        if wanted := self._wanted:
            timeline = self._campaign.document.timeline
            needed = None if dice is None else correction.dice_needed(timeline, wanted, dice)
            if self._campaign.correct(wanted, needed):
                self._done()


def _changes(shown: CorrectionPreview, has_map: bool) -> QWidget:
    owner_changes = [
        row(Emblem(each.gainer, 20) if each.gainer else None, grow(Prose(each.sentence, "small")))
        for each in shown.owner_changes
    ]
    return section(
        "What would change",
        Prose(shown.assumption, "small", "accent") if shown.assumption else None,
        card(
            Prose(shown.result, "strong"),
            *(Prose(line, "small") for line in shown.amendments),
            *((owner_changes or [hint("Today's map stays as it is.")]) if has_map else ()),
        ),
    )


def _rights(shown: CorrectionPreview) -> QWidget | None:
    lines = [Prose(line, "small") for line in shown.rights]
    lines += (Prose(line, "small", "accent") for line in shown.warnings)
    return section("What it means for the players", card(*lines)) if lines else None


def _listing(title: str, why: str, lines: tuple[str, ...]) -> QWidget | None:
    if not lines:
        return None
    return section(title, hint(why), card(*(Prose(line, "small") for line in lines)))
