"""History: the log, the map through time, and corrections."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from campaign.errors import Illegal
from campaign.play.past_positions import Past
from campaign.play.timeline import Entry
from ui.screens.history.correction_page import CorrectionPage
from ui.screens.history.log import Log
from ui.screens.history.past_map import PastMap
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, fill, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import reported
from ui.widgets.text import Text

_LOG, _MAP = "The log", "The map through time"


class HistoryScreen(QWidget):
    """The past is replayed only when it is wanted, and never while this is out of sight."""

    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._stale = True
        self._past: Past | None = None
        self._log = Log(campaign, self._replayed, self._look_at)
        self._looking_back: PastMap | None = None
        self._shown_past: Past | None = None
        self._correcting: CorrectionPage | None = None
        self._pages = QStackedWidget()
        self._pages.addWidget(self._log)
        self._tabs = Choice({name: Button(name) for name in (_LOG, _MAP)}, _LOG, self._turn_to)
        self._heading = row(
            Text("History", "title"),
            None if campaign.position.header.one_off else self._tabs,
            STRETCH,
            gap=20,
            margin=(16, 8),
            surface="bar",
        )
        fill(self, self._heading, grow(self._pages), gap=0)
        self.setFocusProxy(self._log)
        campaign.changed.connect(self._changed)

    def correct(self, battle: int) -> None:
        """Ask for the right result of a battle."""
        fought = self._campaign.position.battles.get(battle)
        if not (fought and fought.report):
            self._campaign.refused.emit(Illegal(f"Battle {battle} has no result to correct."))
            return
        self._stop_correcting()
        self._correcting = CorrectionPage(self._campaign, fought, self._stop_correcting)
        self._pages.addWidget(self._correcting)
        self._heading.hide()
        self._show(self._correcting)

    @reported()
    def showEvent(self, event: QShowEvent) -> None:
        self._catch_up()

    def _changed(self) -> None:
        self._stale, self._past = True, None
        self._stop_correcting()  # Its preview was of a campaign that is no more.
        if self.isVisible():
            self._catch_up()

    def _catch_up(self) -> None:
        if self._stale:
            self._stale = False
            self._log.refresh()
            if self._pages.currentWidget() is self._looking_back:
                self._map()

    def _replayed(self) -> Past:
        self._past = self._past or Past(self._campaign.document.timeline)
        return self._past

    def _map(self) -> PastMap:
        past = self._replayed()
        if self._looking_back is None:
            self._looking_back = PastMap(self._campaign, past)
            self._pages.addWidget(self._looking_back)
        elif past is not self._shown_past:
            self._looking_back.show_past(past)
        self._shown_past = past
        return self._looking_back

    def _turn_to(self, name: str) -> None:
        self._tabs.choose(name)
        self._show(self._log if name == _LOG else self._map())

    def _show(self, page: QWidget) -> None:
        self._pages.setCurrentWidget(page)
        self.setFocusProxy(page)
        if self.isVisible():
            page.setFocus()

    def _look_at(self, entry: Entry) -> None:
        self._turn_to(_MAP)
        self._map().look_at(entry)

    def _stop_correcting(self) -> None:
        if page := self._correcting:
            self._correcting = None
            self._heading.show()
            self._turn_to(_LOG)
            self._pages.removeWidget(page)
            page.deleteLater()
