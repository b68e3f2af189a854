"""The New campaign screen: three steps on the left, and the map that they make on the right."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QStackedWidget, QWidget

from campaign import names
from campaign.document import Document
from campaign.errors import Refusal
from campaign.rules.ruleset import Ruleset
from ui.screens.new_campaign.form_state import FormState, founded
from ui.screens.new_campaign.map_preview import MapPreview
from ui.screens.new_campaign.map_step import MapStep
from ui.screens.new_campaign.players_step import PlayersStep
from ui.screens.new_campaign.rules_step import RulesStep
from ui.widgets import file_dialogs
from ui.widgets.buttons import Button, Choice
from ui.widgets.forecast.comparison import Subject
from ui.widgets.forecast.page import WithForecast
from ui.widgets.layouts import STRETCH, column, fill, grow, row, wide
from ui.widgets.text import RIGHT, Name, Text, error_line

_PANEL = 610
_MAPS = "Map sheets and Tiled maps (*.csv *.tsv *.txt *.xlsx *.tmx *.tmj *.json)"
_PLAYERS, _MAP, _RULES = "Players", "Map and empires", "Rule pack"


class NewCampaignScreen(QWidget):
    def __init__(
        self,
        form: FormState,
        *,
        back: Callable[[], object],
        created: Callable[[Document], object],
    ) -> None:
        super().__init__()
        self._form, self._created = form, created
        self._players = PlayersStep(form)
        self._map = MapStep(form, self._browse, self._reread)
        self._preview = MapPreview(form)
        rules = RulesStep(form)
        self._steps = {_PLAYERS: self._players, _MAP: self._map, _RULES: rules}
        self._stack = QStackedWidget()
        for page in self._steps.values():
            self._stack.addWidget(page)
        tabs = {
            step: Button(f"{number}  {step}", look="tab", name=step)
            for number, step in enumerate(self._steps, 1)
        }
        self._tabs = Choice(tabs, _PLAYERS, self._go_to)
        self._status = Name("", "small", "muted", RIGHT)
        self._complaint = error_line()
        self._next = {
            _PLAYERS: Button("Next: the map", lambda: self._go_to(_MAP), icon="arrow-right"),
            _MAP: Button("Next: the rules", lambda: self._go_to(_RULES), icon="arrow-right"),
        }
        self._next[_MAP].hide()
        self._create = Button("Create campaign", self._create_campaign, "primary")
        self._forecast = Button("Forecast", lambda: self._body.open_forecast(), icon="dice")
        leave = Button("Back", back, about="What you have entered is kept until you quit.")
        bar = row(
            leave,
            row(Text("New campaign", "figure"), margin=(8, 0)),
            self._tabs,
            grow(row(grow(self._status), margin=(6, 0))),
            self._forecast,
            self._create,
            gap=6,
            margin=(10, 8),
            surface="bar",
        )
        onward = row(STRETCH, *self._next.values())
        panel = column(self._complaint, grow(self._stack), onward, margin=12, surface="panel")
        self._body = WithForecast(
            row(wide(panel, _PANEL), grow(self._preview), gap=0), self._subject
        )
        fill(self, bar, grow(self._body), gap=0)
        self._players.changed.connect(self._refresh)
        self._map.changed.connect(self._refresh)
        rules.changed.connect(self._pack_chosen)
        self._preview.picked.connect(self._refresh)
        self.setFocusProxy(self._players)
        self._refresh()

    def take_file(self, path: Path, encoding: str | None = None) -> None:
        """Import a map sheet or a Tiled map, and show what came of it."""
        self._form.read(path, encoding)
        self._go_to(_MAP)
        self._players.refresh()
        self._map.refresh()

    def _browse(self) -> None:
        if path := file_dialogs.file_to_read(self, "Choose a map", _MAPS):
            self.take_file(path)

    def _reread(self, encoding: str | None) -> None:
        assert self._form.imported
        self.take_file(self._form.imported.path, encoding)

    def _go_to(self, step: str) -> None:
        if step != _PLAYERS:
            self._players.add_pasted()
        self._body.close_forecast()
        self._tabs.choose(step)
        self._tabs.buttons[step].setFocus()
        self._stack.setCurrentWidget(self._steps[step])
        for before, button in self._next.items():
            button.setVisible(step == before)

    def _subject(self) -> Subject:
        form, standard = self._form, self._form.answered(Ruleset.standard())
        return Subject(founded(form.action()), form.pack.name, standard, standard)

    def _pack_chosen(self) -> None:
        self._players.show_settings()
        self._players.refresh()
        self._map.refresh()

    def _refresh(self) -> None:
        form = self._form
        self._preview.refresh()
        self._map.outcome.refresh()
        self._map.even_map.refresh()
        self._complaint.say("")
        refusal_reason = form.refusal_reason()
        self._create.refuse(refusal_reason)
        self._forecast.refuse(refusal_reason, "See how this campaign may go, before it begins.")
        empires = names.counted(len(form.entries.named), "empire")
        self._status.setText(
            refusal_reason or f"{empires} on {names.counted(len(form.setup().tiles), 'tile')}"
        )

    def _create_campaign(self) -> None:
        """Ask for a file and create the campaign. One with no name takes the file's name."""
        self._create.setFocus()  # So that a number which is still being typed counts.
        if self._form.refusal_reason():
            return
        action = self._form.action()
        if path := file_dialogs.new_campaign_file(self, "Save the campaign as", action.name):
            name = names.tidy(self._form.name) or path.stem
            try:
                document = Document.create(path, action.but(name=name))
            except Refusal as refusal:
                self._complaint.say(f"No campaign was made. {refusal}")
            else:
                self._created(document)
