"""The panel that ends a turn with something still open or unused."""

from functools import partial

from PySide6.QtWidgets import QWidget

from campaign.errors import Refusal
from campaign.play.actions import EndTurn
from campaign.rules import end_turn_checks
from ui.screens.map import sidebar
from ui.screens.map.panels.unplayed_battle import UnplayedBattle, awards_not_finished
from ui.views.battle_summary import BattleSummary
from ui.views.map_selection import Selection
from ui.views.turn_review import turn_review
from ui.widgets.buttons import Button
from ui.widgets.layouts import card, grow, row, section
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.side_panel import side_panel
from ui.widgets.text import Name, Prose, hint


def panel(campaign: OpenCampaign) -> QWidget:
    position = campaign.position
    review = turn_review(position)
    battles = [_battle(campaign, battle) for battle in review.open_battles]
    lapsing = [Prose(sentence, "small") for sentence in review.lapsing]
    unskilled = [
        Button(
            f"Choose a veteran's skill, from battle {owed.battle}",
            partial(campaign.battle_wanted.emit, owed.battle),
        )
        for owed in review.can_wait
    ]
    idle = review.yet_to_fight
    end = Button(f"End turn {position.turn}", partial(_end, campaign), "primary")
    back = Button("Not yet", lambda: campaign.map_wanted.emit(Selection()))
    return side_panel(
        f"End turn {position.turn}",
        "This can be undone.",
        card(Prose(review.victory, tone="accent")) if review.victory else None,
        section("Still open", hint(review.if_left_open), *battles) if battles else None,
        section("Yet to fight", card(Prose(f"{idle}.", "small"))) if idle else None,
        section("Lost when the turn ends", card(*lapsing)) if lapsing else None,
        section("Can wait", *unskilled) if unskilled else None,
        sidebar.reminders(campaign),
        foot=row(grow(end), back, gap=6),
        name="end turn",
    )


def _battle(campaign: OpenCampaign, battle: BattleSummary) -> QWidget:
    enter = partial(campaign.battle_wanted.emit, battle.number)
    result = Button("Result", enter, name=f"Result {battle.number}", compact=True)
    return card(
        row(grow(Name(battle.title, "strong")), result),
        hint(battle.sides),
        Prose(battle.outcome, "small", "bad") if battle.overdue else None,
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
    elif campaign.do(EndTurn(carry=left)):
        campaign.map_wanted.emit(Selection())
