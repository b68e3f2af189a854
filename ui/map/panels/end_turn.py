"""The panel that ends a turn with something still open or unused."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.errors import Refusal
from campaign.play.actions import EndTurn
from campaign.rules import presence, victory
from campaign.rules.agenda import Privilege, agenda
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from ui import wording
from ui.desk import Desk
from ui.map import sidebar
from ui.map.focus import Focus
from ui.map.panels.settling import Settling, half_settled
from ui.widgets.boxes import card, grow, row, section
from ui.widgets.buttons import Button
from ui.widgets.panel import framed
from ui.widgets.text import Name, Prose, hint


def is_plain(position: Position) -> bool:
    """Whether the turn can end with nothing to decide and nobody left out."""
    playing = [empire for empire in position.empires.values() if not empire.absent]
    left_out = 0 < len(_yet_to_fight(position)) < len(playing)
    return not (
        position.open_battles() or agenda(position) or victory.victors(position) or left_out
    )


def panel(desk: Desk) -> QWidget:
    position = desk.position
    battles = [_battle(desk, battle) for battle in position.open_battles()]
    lapsing = [
        Prose(f"{position.name_of(due.empire)} may still {due.privilege}.", "small")
        for due in agenda(position)
        if due.privilege is not Privilege.CHOOSE_SKILL
    ]
    unskilled = [
        Button(f"Choose a veteran's skill, from battle {due.battle}", go)
        for due in agenda(position)
        if due.privilege is Privilege.CHOOSE_SKILL
        for go in [partial(desk.battle_wanted.emit, due.battle)]
    ]
    victors = names.listed(map(position.name_of, victory.victors(position)))
    idle = names.listed(_yet_to_fight(position))
    fate = "void" if victors else "carried over"
    end = Button(f"End turn {position.turn}", partial(_end, desk), "primary")
    back = Button("Not yet", lambda: desk.map_wanted.emit(Focus()))
    return framed(
        f"End turn {position.turn}",
        "This can be undone.",
        card(Prose(f"This ends the campaign, with victory for {victors}.", tone="accent"))
        if victors
        else None,
        section("Still open", hint(f"A battle that you leave open will be {fate}."), *battles)
        if battles
        else None,
        section("Yet to fight", card(Prose(f"{idle}.", "small"))) if idle else None,
        section("Lost when the turn ends", card(*lapsing)) if lapsing else None,
        section("Can wait", *unskilled) if unskilled else None,
        sidebar.reminders(desk),
        foot=row(grow(end), back, gap=6),
        name="end turn",
    )


def _yet_to_fight(position: Position) -> list[str]:
    return [
        empire.name
        for empire in presence.in_play(position)
        if not (empire.absent or position.has_bye(empire.id))
        and not position.settled_this_turn(Status.PLAYED, empire.id)
    ]


def _battle(desk: Desk, battle: Battle) -> QWidget:
    position = desk.position
    result = Button(
        "Result",
        lambda: desk.battle_wanted.emit(battle.id),
        name=f"Result {battle.id}",
        compact=True,
    )
    overdue = position.is_overdue(battle)
    return card(
        row(grow(Name(f"Battle {battle.id}: {wording.place(position, battle)}", "strong")), result),
        hint(wording.sides(position, battle)),
        Prose(wording.outcome(position, battle), "small", "bad") if overdue else None,
        Settling(desk, battle),
        gap=5,
    )


def _end(desk: Desk) -> None:
    position = desk.position
    left = tuple(battle.id for battle in position.open_battles())
    if unfinished := half_settled(desk):
        desk.refused.emit(Refusal(*unfinished))
    elif victory.victors(position):
        desk.do(EndTurn(void=left))
    elif desk.do(EndTurn(carry=left)):
        desk.map_wanted.emit(Focus())
