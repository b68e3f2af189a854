"""The main window. It shows the welcome screen, a new campaign's form or an open campaign."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeySequence,
    QResizeEvent,
    QShortcut,
    QStatusTipEvent,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QWidget

from campaign import demo
from campaign.document import Document
from campaign.errors import Refusal
from campaign.play.actions import ArrangeOneOff
from ui import user_folders
from ui.drawing import theme
from ui.screens.armies.screen import ArmiesScreen
from ui.screens.editor.screen import EditorScreen
from ui.screens.help.window import HelpWindow
from ui.screens.new_campaign.form_state import FormState
from ui.screens.new_campaign.screen import NewCampaignScreen
from ui.screens.one_off_battle.screen import OneOffScreen
from ui.screens.publish import discord_poster
from ui.screens.publish.screen import PublishScreen
from ui.views import theme_colours
from ui.widgets import file_dialogs, style
from ui.widgets.battle import rules_reference
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.progress_dialog import showing_progress
from ui.window import export_dialog, preferences, recent_campaigns, restore_dialog
from ui.window.busy_pointer import busy_pointer
from ui.window.campaign_tabs import CampaignTabs
from ui.window.file_commands import FileCommands
from ui.window.keyboard_focus import KeyboardFocus
from ui.window.menu import Menu
from ui.window.photo_reader import PhotoReader
from ui.window.toast import Toast
from ui.window.welcome import Welcome

_FEW_TILES = 500
"""A map with fewer tiles than this has its thumbnail drawn soon after it is opened."""
_TILED_ENDINGS = (".tmx", ".tmj")
"""Any other file that is dropped on an open campaign is taken for an army list."""


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.view: CampaignTabs | None = None
        self.manual: HelpWindow | None = None
        self._new_campaign_form: FormState | None = None
        self._previous_file: Path | None = None
        """The campaign that was open when the New campaign screen was opened."""
        self._title = ""
        self.toast = Toast(self)
        self.file_commands = FileCommands(
            self,
            self.toast,
            campaign=lambda: self.view.campaign if self.view else None,
            open_file=self.open_file,
        )
        self.menu = self._menu()
        self._focus = KeyboardFocus(self)
        QShortcut(QKeySequence("F6"), self, lambda: self._focus.move(forwards=True, leap=True))
        self.setAcceptDrops(True)
        self.setMinimumSize(1120, 600)
        if not self.restoreGeometry(preferences.geometry()):
            room = self.screen().availableGeometry()
            self.resize(min(1440, room.width() - 40), min(860, room.height() - 60))
            if room.height() < 920:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    @property
    def document(self) -> Document | None:
        return self.view.campaign.document if self.view else None

    def show_welcome(self) -> None:
        self._close_campaign()
        welcome = Welcome(
            self.menu,
            demo=self.open_demo,
            new=self.new_campaign,
            browse=self.browse,
            one_off=self.one_off,
            manual=self.show_manual,
            reopen=self.open_file,
        )
        self._show(welcome, "")

    def show_campaign(self, document: Document) -> None:
        self._close_campaign()
        campaign = OpenCampaign(document)
        campaign.refused.connect(self.file_commands.show_refusal)
        campaign.export_wanted.connect(self.export_map)
        self.view = CampaignTabs(campaign, self.menu, self.toast, self.file_commands.save_copy)
        restore_dialog.keep_backups(campaign)
        PhotoReader(campaign)
        discord_poster.poster_of(campaign)
        self._show(self.view, document.path.name)
        recent_campaigns.follow(document)
        if len(document.position.planet) < _FEW_TILES:
            QTimer.singleShot(
                1500, self.view, partial(recent_campaigns.remember_with_picture, document)
            )
        if document.read_only:
            notice = f"{document.path.name} is read-only: you can look, but not play."
            self.toast.warn([notice], ("Save a copy", self.file_commands.save_copy))
        elif document.upgraded:
            upgraded = f"{document.path.name} was backed up and upgraded."
            self.toast.warn([upgraded, "Earlier versions of Hexfront cannot open it."])

    def open_file(self, path: Path) -> None:
        with self._busy(opening=path):
            with showing_progress(self, f"Opening {path.name}") as progress:
                self.show_campaign(Document(path, progress=progress))
            self._show_welcome_if_empty()

    def open_demo(self) -> None:
        with self._busy():
            self.show_campaign(demo.fresh_copy(user_folders.demos()))

    def browse(self) -> None:
        if path := file_dialogs.file_to_read(self, "Open a campaign", file_dialogs.CAMPAIGNS):
            self.open_file(path)

    def new_campaign(self, map_file: Path | None = None) -> None:
        """Show the New campaign screen as it was left, or with a map sheet or Tiled map read in."""
        with self._busy():
            if not isinstance(self.centralWidget(), NewCampaignScreen):
                self._previous_file = self.document.path if self.document else None
                self._show_new_campaign_form()
            if map_file and isinstance(screen := self.centralWidget(), NewCampaignScreen):
                screen.take_file(map_file)

    def one_off(self) -> None:
        with self._busy():
            self._close_campaign()
            screen = OneOffScreen(self.show_welcome, self._start_one_off)
            self._show(screen, "One-off battle")

    def export_map(self) -> None:
        assert self.document
        export_dialog.export_map(self, self.toast, self.document.position)

    def take_order_codes(self) -> None:
        assert self.view
        if self.view.campaign.position.header.one_off:
            self.toast.warn(["A one-off battle has no published page, and so no order codes."])
        else:
            self.view.show_screen(PublishScreen).show_order_codes()

    def show_manual(self) -> None:
        """Open Help at the page for the screen that is showing."""

        self.manual = self.manual or HelpWindow(self)
        self.manual.show_for(self.view.current if self.view else self._title)

    def show_reference(self) -> None:
        with self._busy():
            rules_reference.look_up(self)

    def switch_theme(self) -> None:
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        other = next(name for name in theme_colours.NAMES if name != theme.current().name)
        preferences.set_theme_name(other)
        style.apply(app, other)
        if self.view:
            self.view.apply_theme()

    @contextmanager
    def _busy(self, opening: Path | None = None) -> Iterator[None]:
        """Show the busy pointer for the length of the block, and any refusal after it."""
        try:
            with busy_pointer():
                yield
        except Refusal as refusal:
            self._show_welcome_if_empty()
            self.file_commands.show_refusal(refusal, opening)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return self._focus.move(forwards=forwards)

    def event(self, event: QEvent) -> bool:
        """A field says what is wrong with it through a status tip."""
        if isinstance(event, QStatusTipEvent) and event.tip():
            self.toast.warn([event.tip()])
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.view:
            self.view.campaign.reload()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toast.place()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        path = next(Path(u.toLocalFile()) for u in event.mimeData().urls() if u.isLocalFile())
        ending = path.suffix.lower()
        if ending == file_dialogs.ENDING:
            self.open_file(path)
        elif self.view and ending not in _TILED_ENDINGS:
            self.view.show_screen(ArmiesScreen).take_file(path)
        else:
            self.new_campaign(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.file_commands.may_quit():
            event.ignore()
            return
        preferences.set_geometry(self.saveGeometry())
        self._close_campaign()
        if self.manual:
            self.manual.close()

    def _menu(self) -> Menu:
        menu, files = Menu(self), self.file_commands
        menu.command("New campaign…", "Ctrl+N", self.new_campaign)
        menu.command("One-off battle…", "Ctrl+B", self.one_off)
        menu.command("Open…", "Ctrl+O", self.browse)
        menu.command("Close campaign", "Ctrl+W", self.show_welcome, for_campaign=True)
        menu.addSeparator()
        menu.command("Save a copy…", "Ctrl+Shift+S", files.save_copy, for_campaign=True)
        menu.command("Restore a backup…", "Ctrl+Shift+R", files.restore_backup)
        menu.command("Export the map…", "Ctrl+E", self.export_map, for_campaign=True)
        menu.command("Order codes from the chat…", "", self.take_order_codes, for_campaign=True)
        menu.command("Export the journal…", "", files.export_journal, for_campaign=True)
        menu.command("Import a journal…", "Ctrl+Shift+J", files.import_journal)
        menu.addSeparator()
        menu.command("Help", "F1", self.show_manual)
        menu.command("Epic rules reference", "Ctrl+R", self.show_reference)
        menu.command("Dark or light theme", "Ctrl+T", self.switch_theme)
        menu.addSeparator()
        menu.command("Quit", "Ctrl+Q", self.close)
        return menu

    def _show(self, screen: QWidget, title: str) -> None:
        self._title = title
        self.setCentralWidget(screen)
        screen.setFocus()
        self.setWindowTitle(f"{title} - Hexfront" if title else "Hexfront")
        self.menu.show_commands(campaign_open=self.view is not None)

    def _show_welcome_if_empty(self) -> None:
        """The window is empty after a launch on a file that was refused or cancelled."""
        if not self.centralWidget():
            self.show_welcome()

    def _show_new_campaign_form(self) -> None:
        self._close_campaign()
        self._new_campaign_form = self._new_campaign_form or FormState()
        screen = NewCampaignScreen(
            self._new_campaign_form,
            back=self._leave_new_campaign_form,
            created=self._show_new_campaign,
        )
        self._show(screen, "New campaign")

    def _leave_new_campaign_form(self) -> None:
        self.show_welcome()
        if self._previous_file:
            self.open_file(self._previous_file)

    def _show_new_campaign(self, document: Document) -> None:
        form, self._new_campaign_form = self._new_campaign_form, None
        self.show_campaign(document)
        if self.view and form and form.needs_editing:
            self.view.show_screen(EditorScreen)

    def _start_one_off(self, battle: ArrangeOneOff, dice: list[int] | None) -> None:
        with self._busy():
            with suppress(OSError):  # Creating the file will say what is wrong.
                user_folders.one_offs().mkdir(parents=True, exist_ok=True)
            path = file_dialogs.suggested(
                time.strftime("%d %B %Y"), file_dialogs.ENDING, user_folders.one_offs()
            )
            self.show_campaign(Document.create(path, battle, dice))

    def _finish_typing(self) -> None:
        """Leave the field that has the focus, which saves what was being typed in it."""
        if field := self.focusWidget():
            field.clearFocus()

    def _close_campaign(self) -> None:
        """Close any open campaign, leaving its picture for the welcome screen."""
        document = self.document
        if self.view:
            self._finish_typing()
            self.view.campaign.closing.emit()
        self.toast.hide()
        if document:
            self.view = None
            self.file_commands.close(document)
            recent_campaigns.remember_with_picture(document)
