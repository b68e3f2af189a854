"""Running the server's work on the window's thread, at moments when that is safe."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from ui.widgets import progress_dialog

P = ParamSpec("P")
T = TypeVar("T")

_RETRY_MILLISECONDS = 50
_MOST_RETRIES_FOR_A_GESTURE = 50
"""A list that is left open holds the phones up for only so long."""


class WindowExecutor(QObject, Executor):
    """Work runs from the event loop, one job at a time, so that the window draws in between.

    The state is only ever rewound within a single call, so a job can meet it half changed only
    under a progress dialog, which handles events in the middle of its work.
    """

    _submitted = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.running = False
        """Whether a job is running at this moment."""
        self._jobs = deque[tuple[Future[Any], Callable[[], Any]]]()
        self._lock, self._shut, self._retries = Lock(), False, 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._run_next)
        self._submitted.connect(self._wake, Qt.ConnectionType.QueuedConnection)

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future = Future[T]()
        with self._lock:
            if self._shut:
                future.cancel()
            else:
                self._jobs.append((future, partial(fn, *args, **kwargs)))
                self._submitted.emit()
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Cancel all that waits. To wait for it on the window's thread would never end."""
        with self._lock:
            self._shut = True
        while self._jobs:
            self._jobs.popleft()[0].cancel()

    def _wake(self) -> None:
        if not self._timer.isActive():
            self._timer.start(0)

    def _run_next(self) -> None:
        self._retries = self._retries + 1 if _mid_gesture() else 0
        if not self._jobs:
            if self._retries:  # Watch for the gesture's end, so that the next is waited for too.
                self._timer.start(_RETRY_MILLISECONDS)
            return
        if progress_dialog.at_work() or 0 < self._retries <= _MOST_RETRIES_FOR_A_GESTURE:
            self._timer.start(_RETRY_MILLISECONDS)
            return
        future, job = self._jobs.popleft()
        if future.set_running_or_notify_cancel():
            self.running = True
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)
            finally:
                self.running = False
        self._wake()


def _mid_gesture() -> bool:
    """A page that was rebuilt now would lose a click, a drag or an open list."""
    pressed = QApplication.mouseButtons() != Qt.MouseButton.NoButton
    return pressed or QApplication.activePopupWidget() is not None
