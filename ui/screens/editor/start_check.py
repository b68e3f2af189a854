"""The editor's check for an empire whose start is much better or worse than the others'."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from campaign import names
from campaign.errors import Refusal
from campaign.forecast.club import Club
from campaign.forecast.forecast import Forecast, side_by_side
from campaign.rules.position import Position
from ui.views import fair_start
from ui.views.estimates import unbroken
from ui.widgets.buttons import Button
from ui.widgets.forecast.background_run import BackgroundRun
from ui.widgets.layouts import fill, section
from ui.widgets.text import Prose, hint

_RUNS = 300
_FEW_TILES = 400
"""A smaller map is checked unasked. On a larger one, that would slow the painting."""
_MILLISECONDS_OF_QUIET = 1500


class StartCheck(QWidget):
    """It is for the position as it stands, so a new one is made after each edit."""

    def __init__(self, position: Position) -> None:
        super().__init__()
        self._position = position
        self._forecast: Forecast | None = None
        self._run = BackgroundRun(self)
        self._run.progressed.connect(self._show_progress)
        self._warnings = Prose("", "small", "accent")
        self._status = hint("A forecast shows whether any empire has a much better or worse start.")
        self._bar = QProgressBar(maximum=_RUNS, textVisible=False)
        self._bar.setAccessibleName("Campaigns played")
        self._check = Button("Check the starts", self._start)
        fill(self, section("Starts", self._warnings, self._status, self._bar, self._check))
        self._warnings.hide()
        self._bar.hide()
        if len(position.planet) < _FEW_TILES:
            QTimer.singleShot(_MILLISECONDS_OF_QUIET, self, self._start)

    def _start(self) -> None:
        if self._forecast:
            return
        self._check.hide()
        try:
            self._forecast = Forecast(self._position, Club(), _RUNS, try_staying_at_home=False)
        except Refusal as refusal:
            self._status.say(str(refusal))
        else:
            self._run.start(side_by_side([self._forecast]))

    def _show_progress(self) -> None:
        assert self._forecast
        warnings = fair_start.warnings(self._forecast)
        played = names.counted(self._run.done, "simulated campaign")
        self._warnings.say(unbroken("\n\n".join(warnings)))
        self._status.say(
            f"From {played}." if warnings else f"No start is much better or worse in {played}."
        )
        self._bar.setValue(self._run.done)
        self._bar.setVisible(self._run.is_running)
