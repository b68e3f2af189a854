"""Lifting troops off the table, and flying them back."""

from fractions import Fraction

from campaign import names
from campaign.armies.formation import FormationKind, Stat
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
    with_detachment,
)
from campaign.battle.epic_40000.optional import cargo, flyers
from campaign.battle.epic_40000.optional_state import Airlift, FlyerMission, ScenarioName, Sortie
from campaign.battle.epic_40000.step import EpicStep
from campaign.battle.epic_common.game import Working
from campaign.battle.rule_data.epic_40000 import Option
from campaign.battle.rule_data.epic_optional import EvacRules
from campaign.battle.side import Side
from campaign.dice import Roller, odds
from campaign.errors import Illegal

TOOL = "evac"


def firepower(rules: EvacRules, usual: int) -> Fraction:
    """The reduced firepower during an Evac.

    The house rule does not say how to round it, so any half is left for the players to settle.
    """
    return Fraction(usual, rules.firepower_divisor)


def require_reach(rules: EvacRules, distance: int) -> None:
    if distance > (reach := rules.retreat - rules.boarding):
        raise Illegal(
            f"Troops retreat {rules.retreat} cm, less {rules.boarding} to board: "
            f"they must be within {reach} cm of the flyer."
        )


def escape_chance(rules: EvacRules) -> Fraction:
    return odds.at_least(rules.escape_on, "D6")


def waiting(game: EpicGame, troops: Detachment) -> int:
    """How many of a detachment's units are on the ground, waiting to be lifted."""
    airborne = troops.formation.kind is FormationKind.FLYER and not has_landed(game, troops)
    if airborne or troops.place is not Place.TABLE:
        return 0
    return max(0, troops.strength - game.operations.airlift(troops.side, troops.key).units)


def on_foot(troops: Detachment) -> bool:
    """Whether troops count as infantry. The only flyers ever lifted are landed Gargoyles."""
    return troops.formation.kind in (FormationKind.INFANTRY, FormationKind.FLYER)


def evacuated(briefing: Briefing, game: EpicGame, side: Side) -> list[Detachment]:
    return [each for each in detachments(briefing, game, side) if each.place is Place.EVACUATED]


class Lift(EpicStep, frozen=True, tag="epic-lift"):
    side: Side
    flyer: int
    troops: int
    units: int
    distance: int = 0

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        require_reach(rules_of(briefing).flyers.evac, self.distance)
        flyer = flyers.flight(briefing, game, self.side, self.flyer)
        troops = _boarding(briefing, game, self.side, self.troops, self.units)
        sortie = _loaded(briefing, game, flyer, FlyerMission.EVAC, troops, self.units)
        airlift = game.operations.airlift(self.side, self.troops)
        game = _with_airlift(game, airlift.but(units=airlift.units + self.units))
        game, lines = _if_all_are_lifted(flyers.with_sortie(game, sortie), troops)
        answer = f"{flyer.name} lifted {names.counted(self.units, 'unit')} of {troops.name}"
        return answer, game.but(working=Working(TOOL, answer, lines))


class HitOnGround(EpicStep, frozen=True, tag="epic-hit-on-ground"):
    """A flyer is destroyed on the ground with `units` aboard.

    `flyer` or `troops` is None if that detachment is not listed.
    """

    side: Side
    flyer: int | None
    troops: int | None
    units: int

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        require_option(game, Option.EVAC)
        needs = rules_of(briefing).flyers.evac.escape_on
        if self.flyer is not None:
            flyer = flyers.flight(briefing, game, self.side, self.flyer)
            if self.troops is not None and self.units:
                troops = detachment(briefing, game, self.side, self.troops)
                _require_room(briefing, game, flyer, troops, self.units)
            game = flyers.with_sortie(
                game, flyers.sortie_for(briefing, game, flyer, FlyerMission.EVAC)
            )
            game = with_detachment(game, flyer.losing(1))
        if not self.units:
            answer = "The flyer is destroyed on the ground, with nobody aboard"
            return answer, game.but(working=Working(TOOL, answer))
        rolls = unit_dice.roll_for_each_unit(
            roller, unit_dice.checked(self.units, "passengers"), "Escape"
        )
        lost = sum(face < needs for roll in rolls for face in roll.faces)
        lines: tuple[str, ...] = ()
        if self.troops is not None:
            troops = _boarding(briefing, game, self.side, self.troops, self.units)
            game = with_detachment(game, troops.losing(lost))
            if (left := detachment(briefing, game, self.side, self.troops)).strength:
                game, lines = _if_all_are_lifted(game, left)
        answer = f"The flyer is destroyed: {self.units - lost} of {self.units} aboard escape"
        return answer, game.but(
            working=Working(TOOL, answer, (f"Each needed {needs}+", *lines), rolls)
        )


class MakeReady(EpicStep, frozen=True, tag="epic-make-ready"):
    """The players say that an evacuated detachment has passed its roll."""

    side: Side
    key: int

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        troops, airlift = _in_reserve(briefing, game, self.side, self.key)
        return f"{troops.name}: ready to return", _with_airlift(game, airlift.but(ready=True))


class FlyBack(EpicStep, frozen=True, tag="epic-fly-back"):
    side: Side
    flyer: int
    troops: int

    def play(self, briefing: Briefing, game: EpicGame, roller: Roller) -> tuple[str, EpicGame]:
        troops, airlift = _in_reserve(briefing, game, self.side, self.troops)
        if not airlift.ready:
            raise Illegal(f"{troops.name} must roll to be ready before returning.")
        flyer = flyers.flight(briefing, game, self.side, self.flyer)
        away = airlift.units or troops.strength
        units = min(away, max(1, _room(game, flyer, away)))
        game = flyers.with_sortie(
            game, _loaded(briefing, game, flyer, FlyerMission.TRANSPORT, troops, units)
        )
        title = f"{flyer.name} brought back {names.counted(units, 'unit')} of {troops.name}"
        if units < away:
            return title, _with_airlift(game, airlift.but(units=away - units))
        game = _with_airlift(game, Airlift(self.side, self.troops, returned=True))
        return title, with_detachment(game, troops.but(place=Place.TABLE))


def _boarding(briefing: Briefing, game: EpicGame, side: Side, key: int, units: int) -> Detachment:
    troops = detachment(briefing, game, side, key)
    if unit_dice.checked(units, "units") > (left := waiting(game, troops)):
        raise Illegal(f"{troops.name}: {names.counted(left, 'unit')} on the ground to lift.")
    return troops


def _require_hold(
    briefing: Briefing, game: EpicGame, flyer: Detachment, troops: Detachment
) -> None:
    if troops.formation.kind.is_titan:
        raise Illegal("No flyer can lift a titan.")
    if on_foot(troops) or Option.CARGO not in game.options:
        return
    rules = rules_of(briefing).flyers
    if not (capacity := flyer.formation.stat(Stat.CAPACITY)):
        raise Illegal(
            f"No capacity is given for {flyer.name}, so only infantry may board: "
            f"anything else needs {rules.cargo_capacity} or more."
        )
    cargo.require_cargo_capacity(rules, capacity)


def _room(game: EpicGame, flyer: Detachment, unlimited: int) -> int:
    """How many more units a flyer can take, or `unlimited` if its list gives no capacity."""
    sortie = game.operations.sortie(flyer.side, flyer.key)
    aboard = sortie.aboard if sortie and sortie.turn == game.turn else 0
    capacity = flyer.formation.stat(Stat.CAPACITY)
    return max(0, capacity * flyer.strength - aboard) if capacity else unlimited


def _require_room(
    briefing: Briefing, game: EpicGame, flyer: Detachment, troops: Detachment, units: int
) -> None:
    _require_hold(briefing, game, flyer, troops)
    if units > (room := _room(game, flyer, units)):
        raise Illegal(f"{flyer.name}: room for {names.counted(room, 'more unit')}.")


def _loaded(
    briefing: Briefing,
    game: EpicGame,
    flyer: Detachment,
    errand: FlyerMission,
    troops: Detachment,
    units: int,
) -> Sortie:
    sortie = flyers.sortie_for(briefing, game, flyer, errand)
    _require_room(briefing, game, flyer, troops, units)
    return sortie.but(aboard=sortie.aboard + units)


def _if_all_are_lifted(game: EpicGame, troops: Detachment) -> tuple[EpicGame, tuple[str, ...]]:
    if left := waiting(game, troops):
        return game, (f"{names.counted(left, 'unit')} still on the ground",)
    airlift = game.operations.airlift(troops.side, troops.key)
    lines = [f"All are away: its blast markers go, and it is in reserve from turn {game.turn + 1}"]
    if game.operations.leads(ScenarioName.GET_US_OUT, troops.side) and not airlift.returned:
        lines.append(f"The scenario adds {troops.morale_value} to army morale")
    game = with_detachment(game, troops.but(place=Place.EVACUATED, blast_markers=0))
    return _with_airlift(game, airlift.but(turn=game.turn, ready=False)), tuple(lines)


def _in_reserve(
    briefing: Briefing, game: EpicGame, side: Side, key: int
) -> tuple[Detachment, Airlift]:
    require_option(game, Option.EVAC)
    troops, airlift = detachment(briefing, game, side, key), game.operations.airlift(side, key)
    if troops.place is not Place.EVACUATED:
        raise Illegal(
            f"That is only for troops who were evacuated, and {troops.name} was not evacuated."
        )
    if game.turn <= airlift.turn:
        raise Illegal(f"{troops.name} will not be in reserve until turn {airlift.turn + 1}.")
    return troops, airlift


def _with_airlift(game: EpicGame, airlift: Airlift) -> EpicGame:
    return game.but(operations=game.operations.with_airlift(airlift))
