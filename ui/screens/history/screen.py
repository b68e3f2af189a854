"""History: the log, the map through time, the story, and corrections."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from campaign.errors import Illegal, Refusal
from campaign.play.corrections import entered_results
from campaign.play.corrections.correction import Correction
from campaign.play.past_positions import Past
from campaign.play.timeline import Entry
from ui.publish.book.pdf import book_button
from ui.screens.history.correction_page import CorrectionPage
from ui.screens.history.log import Log
from ui.screens.history.past_map import PastMap
from ui.screens.history.story_page import StoryPage
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, fill, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.progress_dialog import showing_progress
from ui.widgets.refreshable import reported
from ui.widgets.text import Text

_LOG, _MAP, _STORY = "The log", "The map through time", "The story"
_REPLAYING = "Replaying the campaign…"


class HistoryScreen(QWidget):
    """Replaying the past is slow, so it is done only when a visible page needs it."""

    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._stale = True
        self._past: Past | None = None
        self._log = Log(campaign, self._replayed, self._show_map_at, self.correct)
        self._past_map: PastMap | None = None
        self._shown_past: Past | None = None
        self._correcting: CorrectionPage | None = None
        self._pages = QStackedWidget()
        self._pages.addWidget(self._log)
        self._story = StoryPage(campaign)
        self._pages.addWidget(self._story)
        one_off = campaign.position.header.one_off
        self._tabs = Choice(
            {name: Button(name) for name in (_LOG, _MAP, _STORY)}, _LOG, self._show_tab
        )
        self._heading = row(
            Text("History", "title"),
            None if one_off else self._tabs,
            STRETCH,
            None if one_off else book_button(campaign, self._story.save_drafts),
            gap=20,
            margin=(16, 8),
            surface="bar",
        )
        fill(self, self._heading, grow(self._pages), gap=0)
        self.setFocusProxy(self._log)
        campaign.changed.connect(self._changed)

    def correct(self, battle: int, entry: int | None = None) -> None:
        """Ask for the right report of a battle, or the right dice of an entry that followed it."""
        fought = self._campaign.position.battles.get(battle)
        if not (fought and fought.report):
            self._campaign.refused.emit(Illegal(f"Battle {battle} has no result to correct."))
            return
        self._stop_correcting()
        unchanged = Correction(battle, fought.winner, keep_the_rest=True, entry=entry)
        timeline, before = self._campaign.document.timeline, None
        with showing_progress(self, _REPLAYING) as progress:
            before = entered_results.position_before(timeline, battle, progress)
        if before is None:
            return
        try:
            page = CorrectionPage(self._campaign, unchanged, before, self._stop_correcting)
        except Refusal as refusal:
            self._campaign.refused.emit(refusal)
            return
        self._correcting = page
        self._pages.addWidget(page)
        self._heading.hide()
        self._show(page)

    def show_story(self, battle: int) -> None:
        self._stop_correcting()
        self._show_tab(_STORY)
        self._story.show_battle(battle)

    @reported()
    def showEvent(self, event: QShowEvent) -> None:
        self._refresh_if_stale()

    def _changed(self) -> None:
        self._stale, self._past = True, None
        if not self._player_acted_last:
            self._stop_correcting()  # The change may have altered what is being corrected.
        if self.isVisible():
            self._refresh_if_stale()

    @property
    def _player_acted_last(self) -> bool:
        """A player only adds to the history, so the organiser can carry on where they were."""
        return self._campaign.document.timeline.entries[-1].actor is not None

    def _refresh_if_stale(self) -> None:
        if self._stale:
            self._stale = False
            self._log.refresh(keep_place=self._player_acted_last)
            if self._correcting:
                self._correcting.refresh()
            elif self._pages.currentWidget() is self._story:
                self._story.refresh()
            elif self._pages.currentWidget() is self._past_map and not self._map():
                self._show_tab(_LOG)

    def _replayed(self) -> Past | None:
        """The campaign's past, or None if the organiser cancels the wait for it."""
        if self._past is None:
            with showing_progress(self, _REPLAYING) as progress:
                self._past = Past(self._campaign.document.timeline, progress)
        return self._past

    def _map(self) -> PastMap | None:
        if (past := self._replayed()) is None:
            return None
        if self._past_map is None:
            self._past_map = PastMap(self._campaign, past)
            self._pages.addWidget(self._past_map)
        elif past is not self._shown_past:
            self._past_map.show_past(past, keep_place=self._player_acted_last)
        self._shown_past = past
        return self._past_map

    def _show_tab(self, name: str) -> None:
        if name == _STORY:
            self._tabs.choose(_STORY)
            self._story.refresh()
            self._show(self._story)
            return
        past_map = self._map() if name == _MAP else None
        self._tabs.choose(_MAP if past_map else _LOG)
        self._show(past_map or self._log)

    def _show(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.setFocusProxy(page)
        if self.isVisible():
            page.setFocus()

    def _show_map_at(self, entry: Entry) -> None:
        self._show_tab(_MAP)
        if self._past and self._past_map:
            self._past_map.show_entry(entry)

    def _stop_correcting(self) -> None:
        if page := self._correcting:
            self._correcting = None
            self._heading.show()
            self._show_tab(_LOG)
            self._pages.removeWidget(page)
            page.deleteLater()
