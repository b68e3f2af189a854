"""The flyers' cycle: ready, on a mission, in repair and rearming."""

from enum import StrEnum

from campaign import limits, names
from campaign.armies import Unit
from campaign.armies.formation import Formation, FormationKind, Stat, Upgrade
from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000 import unit_dice
from campaign.battle.epic_40000.game import (
    Detachment,
    EpicGame,
    Place,
    detachment,
    detachments,
    has_landed,
    require_option,
    rules_of,
    unused_key,
    with_detachment,
)
from campaign.battle.epic_40000.optional_state import FlyerMission, ScenarioName, Sortie
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.rule_data.epic_40000 import Option
from campaign.battle.side import Side
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid

LANDING = "landing-gargoyles"
_BY_CONSENT = {FlyerMission.EVAC: Option.EVAC, FlyerMission.COUNTERSTRIKE: Option.COUNTERSTRIKE}


class Readiness(StrEnum):
    READY = "ready"
    FLYING = "on a mission"
    REPAIR = "in repair"
    REARMING = "rearming"
    LANDED = "on the ground"
    AWAY = "out of the battle"


def flights(briefing: Briefing, game: EpicGame, side: Side) -> list[Detachment]:
    return [
        each
        for each in detachments(briefing, game, side)
        if each.formation.kind is FormationKind.FLYER
    ]


def flight(briefing: Briefing, game: EpicGame, side: Side, key: int) -> Detachment:
    found = detachment(briefing, game, side, key)
    if found.formation.kind is not FormationKind.FLYER:
        raise Illegal(f"{found.name} is not a flyer.")
    return found


def ready_in(briefing: Briefing, sortie: Sortie) -> int:
    """The turn in which a flight can fly again."""
    rules = rules_of(briefing).flyers
    return sortie.turn + sortie.driven_off * rules.repair_turns + rules.rearming_turns + 1


def readiness(briefing: Briefing, game: EpicGame, flyer: Detachment) -> Readiness:
    sortie = game.operations.sortie(flyer.side, flyer.key)
    if flyer.place is not Place.TABLE:
        return Readiness.AWAY
    if has_landed(game, flyer):
        return Readiness.LANDED
    if (
        sortie is None
        or Option.FLYERS not in game.options
        or game.turn >= ready_in(briefing, sortie)
    ):
        return Readiness.READY
    if game.turn <= sortie.turn:
        return Readiness.FLYING
    rearming_from = ready_in(briefing, sortie) - rules_of(briefing).flyers.rearming_turns
    return Readiness.REARMING if game.turn >= rearming_from else Readiness.REPAIR


def allowed_missions(game: EpicGame) -> list[FlyerMission]:
    """The missions that this battle's options allow."""
    if Option.FLYERS not in game.options:
        return []
    return [each for each in FlyerMission if _BY_CONSENT.get(each, Option.FLYERS) in game.options]


def sortie_for(
    briefing: Briefing, game: EpicGame, flyer: Detachment, errand: FlyerMission
) -> Sortie:
    """The mission of this kind that a flight is on, or a new one if it is ready."""
    require_option(game, Option.FLYERS)
    require_option(game, _BY_CONSENT.get(errand, Option.FLYERS))
    if not game.turn:
        raise Illegal("Missions are flown from turn 1: start the game first.")
    sortie = game.operations.sortie(flyer.side, flyer.key)
    match readiness(briefing, game, flyer):
        case Readiness.READY:
            return Sortie(flyer.side, flyer.key, errand, game.turn)
        case Readiness.AWAY:
            raise Illegal(f"{flyer.name} cannot fly a mission: {flyer.place}.")
        case Readiness.LANDED:
            raise Illegal("Gargoyles that have landed leave only by Evac.")
        case Readiness.FLYING if sortie and sortie.errand is errand and not sortie.driven_off:
            return sortie
        case state:
            assert sortie
            again = ready_in(briefing, sortie)
            raise Illegal(f"{flyer.name} cannot fly again until turn {again}: {state}.")


def with_sortie(game: EpicGame, sortie: Sortie) -> EpicGame:
    return game.but(operations=game.operations.with_sortie(sortie))


class AddFlight(EpicStep, frozen=True, tag="epic-add-flight"):
    """Add a flight of flyers that is on no army list."""

    side: Side
    name: str
    size: int = 1
    points: int = 0
    intercept: int = 0
    capacity: int = 0
    may_land: bool = False

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        require_option(game, Option.FLYERS)
        name = names.checked(self.name, "A flight's name")
        if not all(0 <= n <= limits.POINTS for n in (self.points, self.intercept, self.capacity)):
            raise Invalid(f"Points, Intercept and capacity run from 0 to {limits.POINTS:,}.")
        key = unused_key(briefing, game, self.side)
        formation = Formation(
            FormationKind.FLYER,
            stats={Stat.INTERCEPT: self.intercept, Stat.CAPACITY: self.capacity},
            abilities=(Upgrade(LANDING, "Landing Gargoyles"),) if self.may_land else (),
        )
        size = unit_dice.checked(self.size, "flyers")
        unit = Unit(key, name, self.points, size, formation=formation)
        held = not game.turn and game.operations.leads(ScenarioName.GET_US_OUT, self.side)
        added = Detachment(self.side, key, unit, place=Place.RESERVE if held else Place.TABLE)
        return f"{name} joined the battle", with_detachment(game, added)


class Fly(EpicStep, frozen=True, tag="epic-fly"):
    side: Side
    key: int
    errand: FlyerMission

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        flyer = flight(briefing, game, self.side, self.key)
        sortie = sortie_for(briefing, game, flyer, self.errand)
        if readiness(briefing, game, flyer) is Readiness.FLYING:
            raise Illegal(f"{flyer.name} is already on this turn's mission.")
        return f"{flyer.name} flew a mission: {self.errand}", with_sortie(game, sortie)


class DriveOff(EpicStep, frozen=True, tag="epic-drive-off"):
    side: Side
    key: int

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        require_option(game, Option.FLYERS)
        flyer = flight(briefing, game, self.side, self.key)
        sortie = game.operations.sortie(self.side, self.key)
        if sortie is None or readiness(briefing, game, flyer) is not Readiness.FLYING:
            raise Illegal("Only a flyer on a mission can be driven off.")
        return f"{flyer.name}: driven off", with_sortie(game, sortie.but(driven_off=True))
