"""Which detachments may use each tool, and what they may do with it."""

from collections.abc import Collection, Iterable

from campaign.armies import Army
from campaign.armies.formation import FormationKind
from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000 import observers
from campaign.battle.epic_40000.game import (
    Detachment,
    EpicGame,
    Order,
    Place,
    TurnAction,
    detachments,
    rules_of,
)
from campaign.battle.epic_40000.optional import evac, flyers
from campaign.battle.rule_data.epic_40000 import Call
from campaign.battle.side import Side


def on_the_table(briefing: Briefing, game: EpicGame, side: Side) -> list[Detachment]:
    return [each for each in detachments(briefing, game, side) if each.place is Place.TABLE]


def may_fire_artillery(detachment: Detachment) -> bool:
    """Any detachment on the ground may, since war engines and mixed ones carry artillery too."""
    return detachment.formation.kind is not FormationKind.FLYER


def may_dig_in(detachment: Detachment) -> bool:
    return detachment.order is Order.OVERWATCH


def may_shed_blast_markers(detachment: Detachment) -> bool:
    """A detachment on the table sheds them once a turn."""
    rolled = TurnAction.SHED in detachment.deeds
    return bool(detachment.blast_markers) and not rolled and detachment.place is Place.TABLE


def observer_calls(briefing: Briefing, observer: Detachment | None) -> list[Call]:
    """The attacks that an observer may call, highest first. An unlisted one may call any."""
    calls = reversed(rules_of(briefing).abilities.calls)
    return [call for call in calls if observer is None or call.level <= observers.level(observer)]


def are_allied(armies: Iterable[Army], keys: Collection[int]) -> bool:
    """Whether detachments of one side belong to more than one empire."""
    return len({army.empire for army in armies for unit in army.units if unit.id in keys}) > 1


def transports(briefing: Briefing, game: EpicGame, side: Side) -> list[Detachment]:
    """The flights that may lift troops out, or bring them back."""
    able = (flyers.Readiness.READY, flyers.Readiness.FLYING)
    flights = flyers.flights(briefing, game, side)
    return [each for each in flights if flyers.readiness(briefing, game, each) in able]


def passengers(briefing: Briefing, game: EpicGame, side: Side) -> list[Detachment]:
    """The detachments that have units to be lifted, with those on foot first."""
    return [
        each
        for each in sorted(detachments(briefing, game, side), key=evac.on_foot, reverse=True)
        if evac.waiting(game, each) and not each.formation.kind.is_titan
    ]
