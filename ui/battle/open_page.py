"""An open battle: its pages, from the briefing to the result."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from campaign.battle.epic.game import EpicGame
from campaign.battle.guided.game import GuidedGame
from campaign.battle.space_marine.state import SpaceMarineGame
from ui import wording
from ui.battle import briefing, briefing_page, finish_page, muster
from ui.battle.banner import Wash
from ui.battle.epic import pages as epic
from ui.battle.guided import pages as guided
from ui.battle.result_form import ResultForm
from ui.battle.seat import Seat
from ui.battle.space_marine import pages as space_marine
from ui.widgets.boxes import STRETCH, column, fill, grow, row, scrolling, section, wide
from ui.widgets.buttons import Button, Choice
from ui.widgets.text import Name

QUICK = "Quick result"

# Each of these modules offers `pages`, `terms` and `finishing`.
_SYSTEMS: dict[type, Any] = {GuidedGame: guided, SpaceMarineGame: space_marine, EpicGame: epic}


def pages(seat: Seat) -> Mapping[str, Callable[[], QWidget]]:
    system = _SYSTEMS[type(seat.game)]
    own = system.pages(seat, seat.game)
    onward = next(iter(own))
    return {
        "Briefing": lambda: briefing_page.page(seat, system.terms(seat, seat.game), onward),
        "Forces": lambda: muster.page(seat, onward),
        **own,
        "Finish": lambda: finish_page.page(seat, system.finishing(seat, seat.game)),
        QUICK: lambda: _quick(seat),
    }


def where_it_was_left(seat: Seat) -> str:
    if seat.game.turn:
        return "Finish" if seat.game.over else "Play"
    return list(pages(seat))[2] if seat.battle.moves else "Briefing"


def page(seat: Seat, wanted: str | None) -> QWidget:
    position, battle, offered = seat.desk.position, seat.battle, pages(seat)
    shown = wanted if wanted in offered and wanted else where_it_was_left(seat)
    tabs = Choice({name: Button(name, look="tab") for name in offered}, shown, seat.go)
    about = [
        f"Battle {battle.id}",
        wording.place(position, battle),
        wording.outcome(position, battle),
    ]
    about = ["A one-off battle"] if position.header.one_off else about
    titles = column(
        Name(wording.sides(position, battle), "title"),
        Name(
            " · ".join([*about, battle.briefing.title, battle.briefing.system]),
            "small",
            "muted",
        ),
        gap=0,
    )
    head = fill(
        Wash(position.empires[battle.attacker].colour),
        grow(titles),
        tabs,
        across=True,
        margin=(20, 8),
    )
    return column(head, grow(column(grow(offered[shown]()), margin=(20, 8))), gap=0)


def _quick(seat: Seat) -> QWidget:
    issued = column(
        section("The briefing", briefing.full(seat.desk.position, seat.battle)), STRETCH
    )
    return row(
        wide(column(scrolling(issued)), 380), grow(ResultForm(seat.desk, seat.battle)), gap=20
    )
