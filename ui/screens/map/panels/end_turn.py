"""The panel that ends a turn with something still open or unused."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign import names
from campaign.errors import Refusal
from campaign.play.actions import EndTurn
from campaign.rules import absences, victory
from campaign.rules.owed import OwedKind, still_owed
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from ui.screens.map import sidebar
from ui.screens.map.panels.unplayed_battle import UnplayedBattle, half_settled
from ui.views import wording
from ui.views.map_selection import Selection
from ui.widgets.buttons import Button
from ui.widgets.layouts import card, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import framed
from ui.widgets.text import Name, Prose, hint


def is_plain(position: Position) -> bool:
    """Whether the turn can end with nothing to decide and nobody left out."""
    playing = [empire for empire in position.empires.values() if not empire.absent]
    left_out = 0 < len(_yet_to_fight(position)) < len(playing)
    return not (
        position.open_battles() or still_owed(position) or victory.victors(position) or left_out
    )


def panel(campaign: OpenCampaign) -> QWidget:
    position = campaign.position
    battles = [_battle(campaign, battle) for battle in position.open_battles()]
    lapsing = [
        Prose(f"{position.name_of(due.empire)} may still {due.privilege}.", "small")
        for due in still_owed(position)
        if due.privilege is not OwedKind.CHOOSE_SKILL
    ]
    unskilled = [
        Button(f"Choose a veteran's skill, from battle {due.battle}", go)
        for due in still_owed(position)
        if due.privilege is OwedKind.CHOOSE_SKILL
        for go in [partial(campaign.battle_wanted.emit, due.battle)]
    ]
    victors = names.listed(map(position.name_of, victory.victors(position)))
    idle = names.listed(_yet_to_fight(position))
    fate = "void" if victors else "carried over"
    end = Button(f"End turn {position.turn}", partial(_end, campaign), "primary")
    back = Button("Not yet", lambda: campaign.map_wanted.emit(Selection()))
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
        sidebar.reminders(campaign),
        foot=row(grow(end), back, gap=6),
        name="end turn",
    )


def _yet_to_fight(position: Position) -> list[str]:
    return [
        empire.name
        for empire in absences.in_play(position)
        if not (empire.absent or position.has_bye(empire.id))
        and not position.settled_this_turn(Status.PLAYED, empire.id)
    ]


def _battle(campaign: OpenCampaign, battle: Battle) -> QWidget:
    position = campaign.position
    result = Button(
        "Result",
        lambda: campaign.battle_wanted.emit(battle.id),
        name=f"Result {battle.id}",
        compact=True,
    )
    overdue = position.is_overdue(battle)
    return card(
        row(grow(Name(f"Battle {battle.id}: {wording.place(position, battle)}", "strong")), result),
        hint(wording.sides(position, battle)),
        Prose(wording.outcome(position, battle), "small", "bad") if overdue else None,
        UnplayedBattle(campaign, battle),
        gap=5,
    )


def _end(campaign: OpenCampaign) -> None:
    position = campaign.position
    left = tuple(battle.id for battle in position.open_battles())
    if unfinished := half_settled(campaign):
        campaign.refused.emit(Refusal(*unfinished))
    elif victory.victors(position):
        campaign.do(EndTurn(void=left))
    elif campaign.do(EndTurn(carry=left)):
        campaign.map_wanted.emit(Selection())
