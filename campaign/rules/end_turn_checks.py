"""What the organiser should look at before a turn ends."""

from campaign.rules import counters, event_choices, sealed_orders, victory
from campaign.rules.empire import Empire
from campaign.rules.owed import still_owed
from campaign.rules.position import Position
from campaign.rules.records import Status


def yet_to_fight(position: Position) -> list[Empire]:
    """The empires that could have played this turn, but have had neither a battle nor a bye."""
    return [
        empire
        for empire in position.empires.values()
        if not (empire.absent or position.has_bye(empire.id))
        and not position.settled_this_turn(Status.PLAYED, empire.id)
    ]


def needs_review(position: Position) -> bool:
    """Whether ending the turn leaves something undone or somebody out, or ends the campaign."""
    playing = [empire for empire in position.empires.values() if not empire.absent]
    left_out = 0 < len(yet_to_fight(position)) < len(playing)
    unmoved = counters.still_to_move(position) or sealed_orders.waiting(position)
    return bool(
        unmoved
        or position.open_battles()
        or still_owed(position)
        or event_choices.pending(position)
        or victory.victors(position)
        or left_out
    )


def can_carry_over(position: Position) -> bool:
    """An open battle is carried into the next turn, unless this turn ends the campaign."""
    return not victory.victors(position)
