"""An open battle's first page: the bonuses, the missions and the armies."""

from PySide6.QtWidgets import QWidget

from campaign.battle import GameSystem, Side, reserves
from campaign.battle.epic_scale.game import EpicScaleGame
from campaign.battle.guided.game import GuidedGame
from campaign.play.actions import ChooseSystem
from campaign.rules import training
from ui import wording
from ui.battle import briefing, muster
from ui.battle.guided import table
from ui.battle.seat import Seat
from ui.widgets.boxes import card, column, columns, grow, row, scrolling, section, wide
from ui.widgets.buttons import Button
from ui.widgets.fields import Picker
from ui.widgets.text import Prose, Text, hint


def page(seat: Seat, missions: QWidget, onward: str) -> QWidget:
    """`onward` is the page that comes next."""
    desk, game, now = seat.desk, seat.game, seat.briefing.system
    system = Picker(
        "Game system of this battle",
        {each: str(each) for each in GameSystem},
        now,
        lambda chosen: chosen is now or desk.do(ChooseSystem(seat.battle.id, chosen)),
    )
    scroller = scrolling(
        columns(
            [section("Bonuses", briefing.full(desk.position, seat.battle))],
            [missions],
            [
                section("The armies", *(_army(seat, side) for side in Side)),
                row(grow(Text("Fought in", "small", "muted")), wide(system, 170)),
                table.picture(seat, game) if isinstance(game, GuidedGame) else None,
            ],
        ),
        "briefing",
    )
    advice = hint("Play it here, or take the sheet to the table and enter a quick result later.")
    go = Button(f"{onward} ›", lambda: seat.go(onward), "primary")
    return column(scroller, row(grow(advice), go))


def _army(seat: Seat, side: Side) -> QWidget:
    position = seat.desk.position
    effects = {each.name: each.effect for each in training.skills(position, seat.battle)}
    veterans = []
    for unit in seat.briefing.force(side).units:
        if unit.veteran:
            veterans.append(Prose(f"{unit.title}: {wording.skills(unit)}", "small", "accent"))
            veterans += [hint(effects[s.name]) for s in unit.skills if effects.get(s.name)]
            honours = dict.fromkeys(f"{each.name}: {each.effect}" for each in unit.honours)
            veterans += map(hint, honours)
    undecided = [
        each.empire
        for each in seat.battle.participants(side)
        if each.army is None and position.armies_of(each.empire)
    ]
    choose = Button("Choose the army", lambda: seat.go("Forces"), name=f"Choose the {side}'s army")
    game = seat.game
    extra = game.reserve_bonus(seat.briefing, side) if isinstance(game, EpicScaleGame) else 0
    return card(
        *muster.heading(seat, side),
        hint(f"Reserves. {reserves.schedule(seat.briefing, side, extra)}"),
        choose if undecided else None,
        *veterans,
        *muster.notices(seat, side),
        gap=5,
    )
