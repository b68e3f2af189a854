"""What ending the turn would leave open or unused."""

from dataclasses import dataclass

from campaign import names
from campaign.rules import end_turn_checks, event_choices, event_rolls, victory
from campaign.rules.owed import FROM_TABLES, OwedKind
from campaign.rules.position import Position
from ui.views.battle_summary import BattleSummary, open_battles
from ui.views.owed import OwedItem, owed_items


@dataclass(frozen=True)
class TurnReview:
    victory: str
    """It is empty unless this turn ends the campaign."""
    open_battles: tuple[BattleSummary, ...]
    if_left_open: str
    yet_to_fight: str
    lapsing: tuple[OwedItem, ...]
    """What is lost unless it is carried over."""
    can_wait: tuple[OwedItem, ...]
    events_waiting: bool


def turn_review(position: Position) -> TurnReview:
    victors = names.listed(map(position.name_of, victory.victors(position)))
    fate = "carried over" if end_turn_checks.can_carry_over(position) else "void"
    owed = owed_items(position)
    can_wait = tuple(each for each in owed if each.kind is OwedKind.CHOOSE_SKILL)
    return TurnReview(
        victors and f"This ends the campaign, with victory for {victors}.",
        tuple(open_battles(position)),
        f"A battle that you leave open will be {fate}.",
        names.listed(empire.name for empire in end_turn_checks.yet_to_fight(position)),
        tuple(each for each in owed if each not in can_wait and each.kind not in FROM_TABLES),
        can_wait,
        bool(event_rolls.due(position) or event_choices.pending(position)),
    )
