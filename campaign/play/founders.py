"""What the founding empires started with, which a late joiner is offered too."""

from campaign.play.events import AttackDeclared, TurnEnded
from campaign.play.timeline import Timeline
from campaign.rules.late_joiners import StartingShare, usual_share


def founders_share(timeline: Timeline) -> StartingShare:
    """It is taken as play began, because an organiser may paint the empires after founding."""
    play_begins = (
        index
        for index, step in enumerate(timeline.steps)
        if any(isinstance(event, AttackDeclared | TurnEnded) for event in step.entry.events)
    )
    with timeline.rewound(next(play_begins, len(timeline.steps))) as position:
        return usual_share(position)
