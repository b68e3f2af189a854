"""The page on which a list is imported into a new army or an existing one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from campaign.errors import Refusal
from campaign.exchange.rosters import Roster, parse_roster, read_roster
from campaign.exchange.rosters.target_army import army_called, likeliest, unused_name
from ui.screens.armies.import_draft import ImportDraft, ManualMatches
from ui.screens.armies.import_preview import ImportPreview, nothing_read
from ui.widgets import fields, file_dialogs
from ui.widgets.buttons import Button
from ui.widgets.encoding_picker import encoding_picker
from ui.widgets.layouts import column, fill, grow, row, section, wide
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Text, error_line, hint

_FILES = "Army lists (*.ros *.rosz *.json *.txt *.csv *.xlsx)"
_EXAMPLE = "Captain - 130\n10 Tactical Marines - 170\nScouts"
_READ_AT_ONCE = 5_000
"""A text with more characters than this is read only when the typing pauses."""
_PAUSE_MS = 300


class ImportPage(QWidget):
    """`close` is called with the id of the army that was saved, or with None."""

    def __init__(
        self,
        campaign: OpenCampaign,
        empire: int,
        army: int | None,
        close: Callable[[int | None], object],
    ) -> None:
        super().__init__()
        self._campaign, self._empire, self._army, self._close = campaign, empire, army, close
        self._draft: ImportDraft | None = None
        self._manual_matches: ManualMatches = {}
        self._problems: tuple[str, ...] = ()
        self._file: Path | None = None
        self._chosen_encoding: str | None = None
        self._target, self._preview = (
            Refreshable(self._build_target),
            Refreshable(self._build_preview),
        )
        self._encoding = Refreshable(self._build_encoding)
        self._name = fields.line("Army name")
        self._text = fields.lines("Units", placeholder=_EXAMPLE)
        for field in (self._name, self._text):
            field.setAcceptDrops(False)  # So that a dropped file reaches the window.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._read_text)
        self._text.textChanged.connect(self._typed)
        self._source, self._problem = hint(""), error_line()
        self._save_button = Button("Save army", self._save, "primary")
        source = column(
            Text("Import a list", "title"),
            self._target,
            self._name,
            Button("Choose a file…", self._browse, icon="open"),
            self._source,
            grow(self._text),
            self._problem,
            row(grow(self._save_button), Button("Cancel", partial(close, None)), gap=6),
            margin=14,
            surface="panel",
        )
        preview = column(self._encoding, grow(self._preview), margin=(20, 14))
        fill(self, wide(source, 330), grow(preview), across=True, gap=0)
        self.setFocusProxy(self._text)
        QShortcut(QKeySequence.StandardKey.Cancel, self, partial(close, None))
        campaign.changed.connect(self._campaign_changed)
        self._read(None)
        self._set_target(empire, army)

    def take_file(self, path: Path, *, guess: bool = False) -> None:
        """Read a file. With `guess`, its name and race choose the empire and the army."""
        self._text.clear()
        self._read_file(path, None)
        if guess and self._draft:
            self._set_target(*likeliest(self._campaign.position, self._draft.roster, self._empire))

    def _browse(self) -> None:
        if path := file_dialogs.file_to_read(self, "Import a list", _FILES):
            self.take_file(path)

    def _typed(self) -> None:
        self._pause.start()
        if self._text.document().characterCount() < _READ_AT_ONCE:
            self._read_text()

    def _read_text(self) -> None:
        text = self._text.toPlainText()
        self._read(partial(parse_roster, text) if text.strip() else None)

    def _read_file(self, path: Path, encoding: str | None) -> None:
        self._chosen_encoding = encoding
        self._read(partial(read_roster, path, encoding), path)

    def _read(self, reader: Callable[[], Roster] | None, file: Path | None = None) -> None:
        self._pause.stop()
        self._draft, self._problems, self._file = None, (), file
        try:
            if reader:
                army = self._campaign.position.armies.get(self._army or 0)
                self._draft = ImportDraft(reader(), army, self._manual_matches)
        except Refusal as refusal:
            self._problems = refusal.problems
        read = f"Read from {file.name}. " if file and self._draft else ""
        self._source.say(f"{read}You can also drop a file on the window, or paste or type here.")
        self._show()

    def _campaign_changed(self) -> None:
        """An undo may have changed or removed the army that the list would go into."""
        position = self._campaign.position
        if self._empire in position.empires:
            self._set_target(self._empire, self._army if self._army in position.armies else None)
        else:
            self._close(None)

    def _set_target(self, empire: int, army: int | None) -> None:
        self._empire, self._army = empire, army
        target = self._campaign.position.armies.get(army or 0)
        if self._draft and self._draft.army != target:
            self._draft.set_army(target)
        self._name.setHidden(army is not None)
        self._target.refresh()
        self._show()

    def _show(self) -> None:
        self._name.setPlaceholderText(f"Name: {self._usual_name()}")
        self._save_button.refuse(None if self._draft else "There is no list to save yet.")
        self._problem.say("")
        self._encoding.refresh()
        self._preview.refresh()

    def _usual_name(self) -> str:
        title = self._draft.roster.name if self._draft else ""
        return unused_name(self._campaign.position, self._empire, title)

    def _build_target(self) -> QWidget:
        position = self._campaign.position
        empires = {empire.id: empire.name for empire in position.empires.values()}
        armies: dict[int | None, str] = {None: "A new army"}
        armies |= {army.id: army.name for army in position.armies_of(self._empire)}
        whose = fields.Picker(
            "Empire", empires, self._empire, lambda each: self._set_target(each, None)
        )
        into = fields.Picker("Into", armies, self._army, partial(self._set_target, self._empire))
        return column(section("Empire", whose), section("Into", into))

    def _build_encoding(self) -> QWidget | None:
        if self._file is None:
            return None
        return encoding_picker(
            self._file,
            partial(self._read_file, self._file),
            chosen=self._chosen_encoding,
            guessed=self._draft.roster.guessed_encoding if self._draft else None,
            refused=self._draft is None,
        )

    def _build_preview(self) -> QWidget:
        position = self._campaign.position
        if not self._draft:
            return nothing_read(self._problems)
        return ImportPreview(self._draft, position.empires[self._empire], position.rules)

    def _save(self) -> None:
        if self._pause.isActive():
            self._read_text()
        if not self._draft:
            return
        position = self._campaign.position
        action = self._draft.action(self._empire, self._name.text().strip() or self._usual_name())
        if self._army is None and (taken := army_called(position, self._empire, action.name)):
            self._problem.say(
                f"{taken.name} is already an army. Choose it under Into, or give another name."
            )
        elif refusal := action.refusal(position):
            self._problem.say(refusal)
        elif self._campaign.do(action):
            self._close(self._army or max(self._campaign.position.armies))
