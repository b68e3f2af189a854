"""An open campaign: the bar along the top, and the screens under it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar, cast

from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from campaign.play import history_log
from campaign.play.timeline import Entry, EntryKind
from ui.screens.armies.screen import ArmiesScreen
from ui.screens.battles.screen import BattlesScreen
from ui.screens.editor.screen import EditorScreen
from ui.screens.history.screen import HistoryScreen
from ui.screens.map.screen import MapScreen
from ui.screens.people.screen import PeopleScreen
from ui.screens.phones.screen import PhonesScreen
from ui.screens.publish.screen import PublishScreen
from ui.screens.rules.screen import RulesScreen
from ui.screens.tonight.screen import TonightScreen
from ui.views import log_rows, player_reports
from ui.views.map_selection import Selection
from ui.views.standings import turn_title
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, column, fill, grow, row
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable, following_change
from ui.widgets.text import RIGHT, Name, Text
from ui.window import lost_file_warning, undo_question
from ui.window.menu import Menu
from ui.window.toast import Toast

S = TypeVar("S", bound=QWidget)

_SCREENS: dict[str, Callable[[OpenCampaign], QWidget]] = {
    "Map": MapScreen,
    "Tonight": TonightScreen,
    "Battles": BattlesScreen,
    "Armies": ArmiesScreen,
    "People": PeopleScreen,
    "History": HistoryScreen,
    "Rules": RulesScreen,
    "Editor": EditorScreen,
    "Publish": PublishScreen,
    "Phones": PhonesScreen,
}
"""The name on each tab and the screen that it shows, from left to right."""

_ONE_OFF_SCREENS = ["Battles", "Armies", "History"]
_ROOM_FOR_WORDS = 1300
"""In a narrower window, Undo and Redo show only their icons, so that the tabs fit."""


class CampaignTabs(QWidget):
    def __init__(
        self, campaign: OpenCampaign, menu: Menu, toast: Toast, save_copy: Callable[[], object]
    ) -> None:
        super().__init__()
        self.campaign = campaign
        campaign.setParent(self)
        self._toast = toast
        self._screens: dict[str, QWidget] = {}
        self.current = "Map"
        self._stack = QStackedWidget()
        self._name = Name("", "figure")
        self._name.setMaximumWidth(300)
        self._status = Text("", "small", "muted", RIGHT)
        self._sharing = Text("Sharing is on", "small", "good", RIGHT)
        self._sharing.hide()
        one_off = campaign.position.header.one_off
        offered = _ONE_OFF_SCREENS if one_off else list(_SCREENS)
        self._tabs = Choice(
            {name: Button(name, look="tab") for name in offered}, None, self._tab_clicked
        )
        cast(QLayout, self._tabs.layout()).setSpacing(0)
        self._undo = Button("Undo", self._undo_last, icon="undo", repeats=True)
        self._redo = Button("Redo", campaign.redo, icon="redo", repeats=True)
        self._end_turn = Button("End turn", self._end_turn_clicked)
        bar = row(
            menu.button(),
            self._name,
            row(self._tabs, margin=(4, 0)),
            STRETCH,
            column(self._status, self._sharing, gap=0, margin=(6, 0)),
            self._undo,
            self._redo,
            None if one_off else self._end_turn,
            gap=6,
            margin=(10, 8),
            surface="bar",
        )
        self._lost_file_warning = Refreshable(
            lambda: lost_file_warning.warning(campaign.document, save_copy)
        )
        fill(self, bar, self._lost_file_warning, grow(self._stack), gap=0)

        keys = QKeySequence.StandardKey
        QShortcut(keys.Undo, self, self._undo_last)
        redo = {*QKeySequence.keyBindings(keys.Redo), QKeySequence("Ctrl+Y")}
        QShortcut(keys.Redo, self, campaign.redo).setKeys(list(redo))
        for number, name in enumerate(offered[:9], 1):
            QShortcut(QKeySequence(f"Ctrl+{number}"), self, partial(self._tab_clicked, name))

        campaign.changed.connect(self._refresh)
        campaign.file_checked.connect(self._refresh)
        campaign.recorded.connect(self._announce)
        campaign.player_acted.connect(self._mention)
        campaign.sharing_switched.connect(self._sharing.setVisible)
        campaign.warning.connect(toast.warn)
        campaign.message.connect(toast.news)
        campaign.edit_wanted.connect(lambda place: self.show_screen(EditorScreen).edit(place))
        campaign.screen_wanted.connect(self.show_tab)
        campaign.correction_wanted.connect(
            lambda number: self.show_screen(HistoryScreen).correct(number)
        )
        campaign.story_wanted.connect(
            lambda number: self.show_screen(HistoryScreen).show_story(number)
        )
        campaign.map_wanted.connect(self._show_map)
        campaign.battle_wanted.connect(
            lambda number: self.show_screen(BattlesScreen).show_battle(number)
        )
        campaign.play_wanted.connect(lambda number: self.show_screen(BattlesScreen).play(number))
        campaign.reports_wanted.connect(
            lambda number: self.show_screen(PhonesScreen).show_reports(number)
        )
        campaign.army_wanted.connect(
            lambda empire: self.show_screen(ArmiesScreen).show_empire(empire)
        )
        self.setFocusProxy(self.show_tab(offered[0]))
        self._refresh()

    def show_screen(self, kind: Callable[[OpenCampaign], S]) -> S:
        """Bring the screen of a class to the front, and return it."""
        name = next(name for name, each in _SCREENS.items() if each is kind)
        return cast(S, self.show_tab(name))

    def show_tab(self, name: str) -> QWidget:
        """Bring a tab's screen to the front. A screen is built when it is first shown."""
        if name not in self._screens:
            self._screens[name] = _SCREENS[name](self.campaign)
            self._stack.addWidget(self._screens[name])
        screen = self._screens[name]
        if screen is not self._stack.currentWidget():
            self._stack.setCurrentWidget(screen)
            screen.setFocus()
            self._toast.hide()
        self._tabs.choose(name)
        self.current = name
        return screen

    def apply_theme(self) -> None:
        """The news picture is drawn in the theme's colours, so its preview is made again."""
        if publish := self._screens.get("Publish"):
            with following_change():
                for part in publish.findChildren(Refreshable):
                    part.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for button in (self._undo, self._redo):
            button.setText(f" {button.accessibleName()}" if self.width() >= _ROOM_FOR_WORDS else "")

    def _tab_clicked(self, name: str) -> None:
        screen = self.show_tab(name)
        if isinstance(screen, BattlesScreen) and not self.campaign.position.header.one_off:
            screen.show_battle(None)

    def _show_map(self, focus: Selection | None) -> None:
        self.show_screen(MapScreen).look_at(focus or Selection())

    def _end_turn_clicked(self) -> None:
        self.show_screen(MapScreen).end_turn()

    def _undo_last(self) -> None:
        undo_question.undo(self, self.campaign)

    def _mention(self, entry: Entry) -> None:
        if not history_log.is_secret(self.campaign.document.timeline, entry):
            self._toast.mention(log_rows.signed(self.campaign.position, entry))

    def _announce(self, entry: Entry | None) -> None:
        if entry is None:
            self._toast.hide()
        elif entry.kind is EntryKind.UNDO:
            self._toast.news(entry.headline, ("Redo", self.campaign.redo))
        else:
            self._toast.news(entry.headline, ("Undo", self._undo_last))

    def _refresh(self) -> None:
        document, position = self.campaign.document, self.campaign.position
        over = "The campaign is over." if position.header.victors else None
        turn = "Finished" if over else turn_title(position)
        saved = "NOT SAVED" if document.lost else "read-only" if document.read_only else "saved"
        self._lost_file_warning.refresh()
        self._name.setText(position.header.name)
        self._status.setText(saved.capitalize() if position.header.one_off else f"{turn} · {saved}")
        self._end_turn.refuse(over)
        if phones := self._tabs.buttons.get("Phones"):
            waiting = player_reports.count(position)
            phones.setText(f"Phones ({waiting})" if waiting else "Phones")
            phones.setProperty("waiting", bool(waiting))
            phones.style().polish(phones)
            phones.refuse(None, f"Battles with a report waiting: {waiting}" if waiting else "")
        for button, verb, entry in (
            (self._undo, "undo", document.timeline.undoable),
            (self._redo, "redo", document.timeline.redoable),
        ):
            if entry:
                button.refuse(None, f"{verb.capitalize()}: {log_rows.signed(position, entry)}")
            else:
                button.refuse(f"There is nothing to {verb}.")
