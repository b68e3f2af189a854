"""The tabs of an open battle, from its briefing to its result."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from campaign.battle.epic_40000.game import EpicGame
from campaign.battle.forty_k.game import FortyKGame
from campaign.battle.space_marine.game import SpaceMarineGame
from ui.screens.battles import briefing_page, finish_page, forces_page
from ui.screens.battles.epic_40000 import pages as epic
from ui.screens.battles.forty_k import pages as forty_k
from ui.screens.battles.open_battle import OpenBattle
from ui.screens.battles.result_form import ResultForm
from ui.screens.battles.space_marine import pages as space_marine
from ui.views import battle_text
from ui.widgets.banner import GradientPanel
from ui.widgets.battle import briefing
from ui.widgets.battle.report_notice import report_notice
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import STRETCH, column, fill, grow, row, scrolling, section, wide
from ui.widgets.text import Name

QUICK = "Quick result"

PageBuilder = Callable[[], QWidget]


class _SystemPages(NamedTuple):
    """The parts of a battle's pages that depend on its game system."""

    terms: PageBuilder
    """The middle of the Briefing page, which says how the game is won."""
    pages: Mapping[str, PageBuilder]
    """The pages between Forces and Finish. A game starts on the first, and resumes on Play."""
    finishing: PageBuilder
    """What decides the result, to be checked on the Finish page before it is recorded."""


def _system_pages(battle: OpenBattle) -> _SystemPages:
    match battle.game:
        case FortyKGame() as game:
            return _SystemPages(
                partial(forty_k.terms, battle, game),
                forty_k.pages(battle, game),
                partial(forty_k.finishing, battle, game),
            )
        case SpaceMarineGame() as game:
            return _SystemPages(
                partial(space_marine.terms, battle),
                space_marine.pages(battle, game),
                partial(space_marine.finishing, battle, game),
            )
        case EpicGame() as game:
            return _SystemPages(
                partial(epic.terms, battle, game),
                epic.pages(battle, game),
                partial(epic.finishing, battle, game),
            )


def pages(battle: OpenBattle) -> Mapping[str, PageBuilder]:
    if battle.briefing.own_mission:
        return {
            "Briefing": lambda: briefing_page.page(battle, briefing_page.own_mission(), QUICK),
            "Forces": lambda: forces_page.page(battle, QUICK),
            QUICK: lambda: _quick_result(battle),
        }
    system = _system_pages(battle)
    onward = next(iter(system.pages))
    return {
        "Briefing": lambda: briefing_page.page(battle, system.terms(), onward),
        "Forces": lambda: forces_page.page(battle, onward),
        **system.pages,
        "Finish": lambda: finish_page.page(battle, system.finishing()),
        QUICK: lambda: _quick_result(battle),
    }


def where_it_was_left(battle: OpenBattle) -> str:
    """The name of the page at which to open a battle."""
    if battle.briefing.own_mission:
        return "Briefing"
    if battle.game.turn:
        return "Finish" if battle.game.over else "Play"
    return next(iter(_system_pages(battle).pages)) if battle.record.moves else "Briefing"


def page(battle: OpenBattle, wanted: str | None) -> QWidget:
    position, record, offered = battle.campaign.position, battle.record, pages(battle)
    shown = wanted if wanted in offered and wanted else where_it_was_left(battle)
    tabs = Choice({name: Button(name, look="tab") for name in offered}, shown, battle.go)
    about = [
        f"Battle {record.id}",
        battle_text.place(position, record),
        battle_text.outcome(position, record),
    ]
    about = ["A one-off battle"] if position.header.one_off else about
    titles = column(
        Name(battle_text.sides(position, record), "title"),
        Name(" · ".join([*about, record.briefing.title, record.briefing.system]), "small", "muted"),
        gap=0,
    )
    head = fill(
        GradientPanel(position.empires[record.attacker].colour),
        grow(titles),
        tabs,
        across=True,
        margin=(20, 8),
    )
    reported = report_notice(battle.campaign, record.id)
    strip = row(reported, margin=(20, 5), surface="bar") if reported else None
    return column(head, strip, grow(column(grow(offered[shown]()), margin=(20, 8))), gap=0)


def _quick_result(battle: OpenBattle) -> QWidget:
    issued = column(
        section("The briefing", briefing.full(battle.campaign.position, battle.record)), STRETCH
    )
    return row(
        wide(column(scrolling(issued)), 380),
        grow(ResultForm(battle.campaign, battle.record)),
        gap=20,
    )
