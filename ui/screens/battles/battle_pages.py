"""An open battle: its pages, from the briefing to the result."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from campaign.battle.epic_40000.game import EpicGame
from campaign.battle.forty_k.game import FortyKGame
from campaign.battle.space_marine.state import SpaceMarineGame
from ui.screens.battles import briefing_page, finish_page, forces_page
from ui.screens.battles.epic_40000 import pages as epic
from ui.screens.battles.forty_k import pages as guided
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.result_form import ResultForm
from ui.screens.battles.space_marine import pages as space_marine
from ui.views import wording
from ui.widgets.banner import GradientPanel
from ui.widgets.battle import briefing
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, column, fill, grow, row, scrolling, section, wide
from ui.widgets.text import Name

QUICK = "Quick result"

# Each of these modules offers `pages`, `terms` and `finishing`.
_SYSTEMS: dict[type, Any] = {FortyKGame: guided, SpaceMarineGame: space_marine, EpicGame: epic}


def pages(battle: OpenBattle) -> Mapping[str, Callable[[], QWidget]]:
    system = _SYSTEMS[type(battle.game)]
    own = system.pages(battle, battle.game)
    onward = next(iter(own))
    return {
        "Briefing": lambda: briefing_page.page(battle, system.terms(battle, battle.game), onward),
        "Forces": lambda: forces_page.page(battle, onward),
        **own,
        "Finish": lambda: finish_page.page(battle, system.finishing(battle, battle.game)),
        QUICK: lambda: _quick(battle),
    }


def where_it_was_left(battle: OpenBattle) -> str:
    if battle.game.turn:
        return "Finish" if battle.game.over else "Play"
    return list(pages(battle))[2] if battle.record.moves else "Briefing"


def page(battle: OpenBattle, wanted: str | None) -> QWidget:
    position, record, offered = battle.campaign.position, battle.record, pages(battle)
    shown = wanted if wanted in offered and wanted else where_it_was_left(battle)
    tabs = Choice({name: Button(name, look="tab") for name in offered}, shown, battle.go)
    about = [
        f"Battle {record.id}",
        wording.place(position, record),
        wording.outcome(position, record),
    ]
    about = ["A one-off battle"] if position.header.one_off else about
    titles = column(
        Name(wording.sides(position, record), "title"),
        Name(
            " · ".join([*about, record.briefing.title, record.briefing.system]),
            "small",
            "muted",
        ),
        gap=0,
    )
    head = fill(
        GradientPanel(position.empires[record.attacker].colour),
        grow(titles),
        tabs,
        across=True,
        margin=(20, 8),
    )
    return column(head, grow(column(grow(offered[shown]()), margin=(20, 8))), gap=0)


def _quick(battle: OpenBattle) -> QWidget:
    issued = column(
        section("The briefing", briefing.full(battle.campaign.position, battle.record)), STRETCH
    )
    return row(
        wide(column(scrolling(issued)), 380),
        grow(ResultForm(battle.campaign, battle.record)),
        gap=20,
    )
