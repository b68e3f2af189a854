"""The rules screen: a page for each part of the rules, and the whole as a file."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.play.actions import ChangeRules
from campaign.rules.ruleset import Ruleset
from campaign.rules.validation import EDITIONS
from ui.screens.rules import (
    bonuses,
    event_tables,
    load_and_save,
    packs,
    places_and_terrain,
    races,
    settings,
    skills,
)
from ui.screens.rules.change_question import change_rules
from ui.screens.rules.rules_editor import RulesEditor
from ui.views.forecast import PRESENT_RULES
from ui.widgets.buttons import Button, Choice
from ui.widgets.forecast.comparison import Subject
from ui.widgets.forecast.page import WithForecast
from ui.widgets.layouts import STRETCH, column, fill, grow, row, scrolling
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.refreshable import Refreshable
from ui.widgets.text import Text, hint

_ABOUT = "A change is logged and applies from now on. Declared battles keep their briefings."
_PAGES: dict[str, Callable[[RulesEditor], QWidget]] = {
    "Settings": settings.page,
    "Building grid": races.page,
    "Places": places_and_terrain.page,
    "Events": event_tables.page,
    "Bonuses": bonuses.page,
    **{f"{edition} skills": partial(skills.page, edition) for edition in EDITIONS},
    "Packs": packs.page,
}


class RulesScreen(QWidget):
    def __init__(self, campaign: OpenCampaign) -> None:
        super().__init__()
        self._campaign = campaign
        self._page = next(iter(_PAGES))
        self._chosen: dict[str, object] = {}
        self._content = Refreshable(self._build, lambda: (self._page, *self._chosen.values()))
        self._area = scrolling(self._content)
        standard = ChangeRules(Ruleset.standard(), source="the standard rules")
        self._standard = Button("Standard rules", lambda: change_rules(self, campaign, standard))
        save = Button(
            "Save rules…",
            lambda: load_and_save.save(campaign),
            about="Save all the rules as a file, with the missions and the Epic tables.",
        )
        load = Button("Load rules…", lambda: load_and_save.load(campaign, self), icon="open")
        forecast = Button(
            "Forecast",
            lambda: self._with_forecast.open_forecast(),
            icon="dice",
            about="See how the campaign may go under these rules, or under others.",
        )
        tabs = Choice(
            {name: Button(name, look="tab") for name in _PAGES}, self._page, self._show_page
        )
        heading = column(
            row(
                Text("Rules", "title"),
                row(tabs, margin=(12, 0)),
                STRETCH,
                self._standard,
                save,
                load,
            ),
            row(grow(hint(_ABOUT)), forecast),
            gap=4,
            margin=(20, 10),
        )
        self._with_forecast = WithForecast(column(heading, self._area, gap=0), self._subject)
        fill(self, self._with_forecast)
        campaign.changed.connect(self._with_forecast.refresh)
        campaign.changed.connect(self._content.refresh)

    def _subject(self) -> Subject:
        position = self._campaign.position
        return Subject(position, PRESENT_RULES, Ruleset.standard(), position.rules)

    def _show_page(self, page: str) -> None:
        self._page = page
        self._content.refresh()
        self._area.verticalScrollBar().setValue(0)

    def _build(self) -> QWidget:
        unchanged = self._campaign.position.rules == Ruleset.standard()
        self._standard.refuse(
            "These are the standard rules." if unchanged else None,
            "Go back to the rules and settings that came with Hexfront.",
        )
        return column(
            _PAGES[self._page](
                RulesEditor(self, self._campaign, self._content.refresh, self._chosen)
            ),
            margin=(20, 4),
        )
