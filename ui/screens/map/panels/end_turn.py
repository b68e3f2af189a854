"""The panel that ends a turn with something still open or unused."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.errors import Refusal
from campaign.play.actions import EndTurn
from campaign.rules import end_turn_checks
from ui.screens.map import sidebar
from ui.screens.map.panels.unplayed_battle import UnplayedBattle, awards_not_finished
from ui.views.battle_summary import BattleSummary
from ui.views.map_selection import Selection
from ui.views.owed import by_player
from ui.views.turn_review import turn_review
from ui.widgets import event_cards
from ui.widgets.battle.report_notice import report_notice
from ui.widgets.buttons import Button, Choice
from ui.widgets.layouts import card, column, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.owed_list import owed_card, owed_section
from ui.widgets.side_panel import side_panel
from ui.widgets.text import Name, Prose, hint
from ui.widgets.waiting_card import attacks_card, waiting_card


@dataclass
class _OwedChoice:
    carry: bool = False


def panel(campaign: OpenCampaign) -> QWidget:
    position = campaign.position
    review = turn_review(position)
    battles = [_battle(campaign, battle) for battle in review.open_battles]
    unskilled = by_player(review.can_wait)
    idle = review.yet_to_fight
    end = Button(f"End turn {position.turn}", partial(_end, campaign), "primary")
    back = Button("Not yet", lambda: campaign.map_wanted.emit(Selection()))
    return side_panel(
        f"End turn {position.turn}",
        "This can be undone.",
        waiting_card(campaign),
        attacks_card(campaign),
        _events(campaign) if review.events_waiting else None,
        card(Prose(review.victory, tone="accent")) if review.victory else None,
        section("Still open", hint(review.if_left_open), *battles) if battles else None,
        section("Yet to fight", card(Prose(f"{idle}.", "small"))) if idle else None,
        owed_section(campaign, "Still owed", review.lapsing),
        section("Can wait", owed_card(campaign, unskilled)) if unskilled else None,
        sidebar.reminders(campaign),
        foot=column(
            _fate_of_owed(campaign) if review.lapsing else None, row(grow(end), back, gap=6)
        ),
        name="end turn",
    )


def _events(campaign: OpenCampaign) -> QWidget:
    fate = "Ending the turn rolls any spoils, and chance makes the choices for this turn's events."
    return column(event_cards.summary_card(campaign), hint(fate), gap=4)


def _owed_choice(campaign: OpenCampaign) -> _OwedChoice:
    return campaign.unsaved(("carry what is owed", campaign.position.turn), _OwedChoice)


def _fate_of_owed(campaign: OpenCampaign) -> QWidget:
    if not end_turn_checks.can_carry_over(campaign.position):
        return hint("What is still owed lapses, because the campaign ends.")
    chosen = _owed_choice(campaign)
    options = {
        False: Button("Let it lapse"),
        True: Button(f"Carry it to turn {campaign.position.turn + 1}"),
    }
    choice = Choice(options, chosen.carry, partial(setattr, chosen, "carry"))
    return section("What is still owed", choice)


def _battle(campaign: OpenCampaign, battle: BattleSummary) -> QWidget:
    enter = partial(campaign.battle_wanted.emit, battle.number)
    result = Button("Result", enter, name=f"Result {battle.number}", compact=True)
    return card(
        row(grow(Name(battle.title, "strong")), result),
        hint(battle.sides),
        Prose(battle.outcome, "small", "bad") if battle.overdue else None,
        report_notice(campaign, battle.number),
        UnplayedBattle(campaign, campaign.position.battles[battle.number]),
        gap=5,
    )


def _end(campaign: OpenCampaign) -> None:
    position = campaign.position
    left = tuple(battle.id for battle in position.open_battles())
    if unfinished := awards_not_finished(campaign):
        campaign.refused.emit(Refusal(*unfinished))
    elif not end_turn_checks.can_carry_over(position):
        campaign.do(EndTurn(void=left))
    elif campaign.do(EndTurn(carry=left, carry_owed=_owed_choice(campaign).carry)):
        campaign.map_wanted.emit(Selection.at_start_of_turn(position))
