"""What carrying over, voiding, a forfeit and a dice-off mean for a battle that is not played."""

from campaign.rules import end_turn_checks
from campaign.rules.position import Position
from campaign.rules.records import Battle

CARRY_OVER = "It stays open with its briefing when the turn ends, and is flagged as overdue."
VOID = "Call the battle off, as if it had never been declared."
VOIDED = "This battle is void, as if it had never been declared."
NO_REWARDS = "It earns no training, counter-attack or expansion."
NO_GAME = f"No game was played, so no unit is lost. {NO_REWARDS}"


def carry_over_refusal(position: Position) -> str | None:
    return (
        None
        if end_turn_checks.can_carry_over(position)
        else "No battle is carried past the last turn."
    )


def dice_off(position: Position, battle: Battle) -> str:
    """How a dice-off is made, or how it went once it has been rolled."""
    if battle.dice_off is None:
        return f"Each side rolls a D6, and the higher wins. {NO_REWARDS}"
    winner = battle.dice_off.winner
    return f"{position.name_of(battle.lead(winner))} wins." if winner else "A tie: roll again."
