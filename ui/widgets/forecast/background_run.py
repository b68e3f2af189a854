"""Playing a forecast in the window's idle moments.

It needs no thread, which would fight the window for the interpreter, and no second process.
"""

import time
from collections.abc import Iterator

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

_SECONDS_AT_A_TIME = 0.008
_SECONDS_BETWEEN_REPORTS = 0.4


class BackgroundRun(QObject):
    """It waits while the widget that shows it is out of sight."""

    progressed = Signal()
    """Sent when more is done, a few times a second at most, and when the work ends or stops."""

    def __init__(self, shown_in: QWidget) -> None:
        super().__init__(shown_in)
        self.done = 0
        self._work: Iterator[int] | None = None
        self._reported = 0, 0.0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work_a_little)
        self._shown_in = shown_in
        shown_in.installEventFilter(self)

    @property
    def is_running(self) -> bool:
        return self._work is not None

    def start(self, work: Iterator[int]) -> None:
        """`work` yields often, each time with how much it has done."""
        self._work, self.done, self._reported = work, 0, (0, 0.0)
        if self._shown_in.isVisible():
            self._timer.start()
        self.progressed.emit()

    def stop(self) -> None:
        self._work = None
        self._timer.stop()
        self.progressed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Hide:
            self._timer.stop()
        elif event.type() is QEvent.Type.Show and self._work:
            self._timer.start()
        return False

    def _work_a_little(self) -> None:
        work, pause_at = self._work, time.monotonic() + _SECONDS_AT_A_TIME
        self._timer.stop()  # So that work which fails is not tried again.
        for self.done in work or ():
            if time.monotonic() > pause_at:
                self._timer.start()
                self._report()
                return
        self.stop()

    def _report(self) -> None:
        done, when = self._reported
        if self.done > done and time.monotonic() > when + _SECONDS_BETWEEN_REPORTS:
            self._reported = self.done, time.monotonic()
            self.progressed.emit()
