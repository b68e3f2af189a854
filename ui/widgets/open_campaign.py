"""The open campaign as the screens see it: they act through it, and it says what has changed."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from campaign.document import Document
from campaign.errors import Refusal
from campaign.play.actions import Action
from campaign.play.corrections.correction import Correction
from campaign.play.state import Change
from campaign.play.timeline import Entry
from campaign.rules.position import Position
from campaign.storage.database import FileProblem
from ui.widgets import drafts
from ui.widgets.dice import RollBox
from ui.widgets.refreshable import following_change

T = TypeVar("T")


class OpenCampaign(QObject):
    changed = Signal()
    touched = Signal(object)
    """Sent just before `changed`, with the list of changes, for views that redraw in part."""
    recorded = Signal(object)
    """The entry that was just saved, or None if it needs no announcing."""
    player_acted = Signal(object)
    """The entry that a phone has just made."""
    sharing_switched = Signal(bool)
    closing = Signal()
    file_checked = Signal()
    """The file may have turned out to be lost, or have come back."""
    refused = Signal(object)
    warning = Signal(object, object)
    """The lines of a warning, and a button to offer: its label and its function."""
    message = Signal(str, object)
    """A message that is not an entry in the log, and a next step to offer or None."""

    # Requests to be taken somewhere else in the window.
    screen_wanted = Signal(str)
    correction_wanted = Signal(int)
    battle_wanted = Signal(int)
    play_wanted = Signal(int)
    reports_wanted = Signal(int)
    story_wanted = Signal(int)
    army_wanted = Signal(int)
    """Takes an empire's id."""
    export_wanted = Signal()
    edit_wanted = Signal(object)
    """Takes the hex of the tile to edit."""
    map_wanted = Signal(object)
    """Takes a `Selection`, or None for nothing in particular."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self._kept: dict[Hashable, Any] = {}
        document.listeners.append(self._announce)
        # The pause lets another program finish writing before the file is read.
        pause = QTimer(self, singleShot=True, interval=1000)
        pause.timeout.connect(self.reload)
        self.closing.connect(lambda: pause.blockSignals(True))
        QFileSystemWatcher([str(document.path)], self).fileChanged.connect(lambda: pause.start())

    @property
    def position(self) -> Position:
        return self.document.position

    def do(self, action: Action, dice: Sequence[int] | None = None) -> bool:
        """Carry out an action, and say whether it was done. If not, the organiser is told why."""
        return self._attempt(lambda: self.document.do(action, dice))

    def do_quietly(self, action: Action, dice: Sequence[int] | None = None) -> bool:
        """Like `do`, but with no message, for an action whose effect is plain to see."""
        return self._attempt(lambda: self.document.do(action, dice), announce=False)

    def correct(self, wanted: Correction, dice: Sequence[int] | None = None) -> bool:
        return self._attempt(lambda: self.document.correct(wanted, dice))

    def unsaved(self, key: Hashable, blank: Callable[[], T]) -> T:
        """Hold half-made choices, so that they outlast a rebuilt page. They are never saved."""
        value: T = self._kept.setdefault(key, blank())
        return value

    def undo(self) -> None:
        self._attempt(self.document.undo)

    def redo(self) -> None:
        self._attempt(self.document.redo)

    def reload(self) -> None:
        """Load whatever the command line or a sync tool has added to the file."""
        was_lost = self.document.lost
        try:
            self.document.refresh()
        except Refusal as refusal:
            if not was_lost:
                self.refused.emit(refusal)
        if self.document.lost != was_lost:
            self.file_checked.emit()

    def roll_box(
        self, label: str, action: Action, then: Callable[[], object] | None = None, name: str = ""
    ) -> RollBox:
        """The button for an action, with its dice if it has any. If it is refused, it says why."""

        def act(dice: list[int] | None) -> None:
            if self.do(action, dice) and then:
                then()

        throws, refusal = action.throws(self.position), action.refusal(self.position)
        return RollBox(label, throws, act, refusal=refusal, name=name)

    def _attempt(self, commit: Callable[[], Entry], *, announce: bool = True) -> bool:
        drafts.hand_in()
        try:
            entry = commit()
        except FileProblem as problem:
            undone = ["What you just did was not recorded."] if self.document.lost else []
            self.file_checked.emit()
            self.refused.emit(FileProblem(*undone, *problem.problems))
            return False
        except Refusal as refusal:
            self.refused.emit(refusal)
            return False
        self.recorded.emit(entry if announce else None)
        return True

    def _announce(self, changes: list[Change]) -> None:
        with following_change():
            self.touched.emit(changes)
            self.changed.emit()
