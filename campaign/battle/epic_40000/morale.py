"""An army's morale in Epic 40,000: what it starts at, what it is now, and when it breaks."""

from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000.game import Detachment, EpicGame, Place, detachments
from campaign.battle.epic_40000.optional_state import ScenarioName
from campaign.battle.side import Side


def starting_morale(briefing: Briefing, game: EpicGame, side: Side) -> int:
    return sum(each.morale_value for each in detachments(briefing, game, side))


def escaped(briefing: Briefing, game: EpicGame, side: Side) -> tuple[Detachment, ...]:
    """The detachments that escaped in Get Us Out of Here! Each adds its morale value once."""
    if not game.operations.leads(ScenarioName.GET_US_OUT, side):
        return ()
    return tuple(
        each
        for each in detachments(briefing, game, side)
        if each.place in (Place.LEFT, Place.EVACUATED)
        or game.operations.airlift(side, each.key).returned
    )


def army_morale(briefing: Briefing, game: EpicGame, side: Side) -> int:
    changes = sum(change.amount for change in game.morale if change.side is side)
    saved = sum(each.morale_value for each in escaped(briefing, game, side))
    return starting_morale(briefing, game, side) + changes + saved


def is_broken(briefing: Briefing, game: EpicGame, side: Side) -> bool:
    """Whether an army's morale has fallen to 0.

    An army whose morale was never counted is not broken.
    """
    counted = starting_morale(briefing, game, side) or any(c.side is side for c in game.morale)
    return bool(counted) and army_morale(briefing, game, side) <= 0
