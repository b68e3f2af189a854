"""The state of a game of Epic 40,000."""

from enum import StrEnum
from math import ceil

from campaign import limits, names
from campaign.armies import Unit
from campaign.armies.army import numbered
from campaign.armies.engines import Engines
from campaign.armies.formation import Formation
from campaign.battle.briefing import Briefing
from campaign.battle.epic_40000.optional_state import OptionalState, ScenarioName
from campaign.battle.epic_common.game import EpicScaleGame
from campaign.battle.rule_data.epic_40000 import EpicRules, EpicScenario, Option
from campaign.battle.side import Side
from campaign.errors import Illegal, Invalid
from campaign.value import Value

UNSAVED_UNIT = Unit(0, "")
"""What a saved detachment holds in place of a unit that is on an army list."""


class Order(StrEnum):
    MARCH = "March"
    ASSAULT = "Assault"
    OVERWATCH = "Overwatch"
    SPECIAL = "Special"


class Place(StrEnum):
    TABLE = "on the table"
    RESERVE = "in reserve"
    EVACUATED = "evacuated"
    LEFT = "left the table"
    DESTROYED = "destroyed"


class TurnAction(StrEnum):
    """Something that a detachment may do only once in a turn."""

    FIRED = "fired"
    HOLDING = "holding fire"
    SPOTTED = "spotted"
    CALLED = "called"
    SHED = "shed"


class Detachment(Value, frozen=True):
    side: Side
    key: int
    """The id of its unit, or a negative number if it was added during the game."""
    unit: Unit = UNSAVED_UNIT
    morale_value: int = 0
    """This and `unit` are not saved here, because `detachments` takes them from the army list."""
    place: Place = Place.TABLE
    order: Order | None = None
    blast_markers: int = 0
    losses: int = 0
    """How many units it has lost. An Epic unit is what an army list counts as a model."""
    transferred: int = 0
    """Units that its commander has taken over, less those that another has taken from it."""
    deeds: tuple[TurnAction, ...] = ()
    """What it has done in this turn."""
    spotting_for: int | None = None
    engineering: float = 0
    """The engineer points spent this turn."""
    smoke_rounds: int = 0
    """How many smoke rounds it has fired in this turn."""
    ticked: tuple[int, ...] = ()
    """The indexes of its formation's upgrades that have been used."""
    engines: Engines = Engines()
    """Which of its war engines are among its losses, and which carry its upgrades."""

    @property
    def name(self) -> str:
        return self.unit.title

    @property
    def formation(self) -> Formation:
        return self.unit.formation or Formation()

    @property
    def size(self) -> int:
        return self.unit.size

    @property
    def full_strength(self) -> int:
        """How many units it would have if it had lost none."""
        return self.size + self.transferred

    @property
    def strength(self) -> int:
        """How many units it has left."""
        if self.place is Place.DESTROYED:
            return 0
        return max(0, self.full_strength - self.losses)

    def may_have(self, *abilities: str) -> bool:
        """Whether it has any of these abilities.

        A detachment that was added during the game is trusted to have them all.
        """
        return self.unit.formation is None or any(map(self.formation.has, abilities))

    def having(self, deed: TurnAction) -> "Detachment":
        """The detachment with an action recorded for this turn."""
        return self if deed in self.deeds else self.but(deeds=(*self.deeds, deed))

    def without(self, deed: TurnAction) -> "Detachment":
        return self.but(deeds=tuple(each for each in self.deeds if each is not deed))

    def losing(self, units: int) -> "Detachment":
        """The detachment after it loses some units.

        A negative number brings units back, even to a detachment that was destroyed.
        """
        losses = max(0, self.losses + units)
        if losses >= self.full_strength > 0:
            return self.but(losses=losses, place=Place.DESTROYED)
        place = Place.TABLE if self.place is Place.DESTROYED else self.place
        return self.but(losses=losses, place=place, engines=self.engines.within(losses))


class Barrage(Value, frozen=True):
    """A barrage that an observer has called, whose firepower has yet to be rolled."""

    side: Side
    dice: int
    target: int | None = None


class MoraleChange(Value, frozen=True):
    side: Side
    amount: int
    reason: str = ""
    key: int | None = None
    """The destroyed detachment that caused the change, if one did."""


class EpicGame(EpicScaleGame, frozen=True, tag="epic"):
    options: tuple[Option, ...] = tuple(each for each in Option if not each.needs_consent)
    marked: tuple[Detachment, ...] = ()
    """The detachments to which something has happened. Read them through `detachments`."""
    morale: tuple[MoraleChange, ...] = ()
    clouds: int = 0
    """How many smoke clouds are on the table."""
    smoke_rolled: bool = False
    barrage: Barrage | None = None
    declared_winner: Side | None = None
    """The winner that the players entered, which overrides army morale."""
    declared_draw: bool = False
    operations: OptionalState = OptionalState()

    def reserve_bonus(self, briefing: Briefing, side: Side) -> int:
        imperial = self.operations.leads(ScenarioName.PURGATION, side.other)
        return rules_of(briefing).scenarios.imperial_reserve_bonus if imperial else 0


def scenario_of(briefing: Briefing) -> EpicScenario:
    assert isinstance(briefing.scenario, EpicScenario)
    return briefing.scenario


def rules_of(briefing: Briefing) -> EpicRules:
    return scenario_of(briefing).rules


def require_option(game: EpicGame, option: Option) -> None:
    if option not in game.options:
        raise Illegal(f"{option.label} is switched off for this battle.")


def require_order(found: Detachment, order: Order, what: str) -> None:
    if found.order is not order:
        raise Illegal(f"{what} on {order} orders, but {found.name} had {found.order or 'none'}.")


def require_attack_unused(game: EpicGame, found: Detachment) -> None:
    """Refuse a detachment whose one attack of the turn has been made, or can no longer be."""
    if TurnAction.FIRED in found.deeds:
        raise Illegal(f"{found.name} already fired in this turn.")
    if found.smoke_rounds >= found.strength > 0:
        raise Illegal(f"{found.name} fired smoke rounds in place of its attack.")
    if has_just_teleported(game, found):
        raise Illegal(f"{found.name} teleported in as this turn's shooting phase ended.")


def has_just_teleported(game: EpicGame, found: Detachment) -> bool:
    arrivals = ((each.side, each.key, each.turn) for each in game.operations.teleports)
    return Option.TELEPORTING in game.options and (found.side, found.key, game.turn) in arrivals


def has_landed(game: EpicGame, found: Detachment) -> bool:
    """Whether these are Gargoyles that are fighting on the ground."""
    sortie = game.operations.sortie(found.side, found.key)
    return Option.GARGOYLES in game.options and bool(sortie and sortie.landed)


def places(game: EpicGame) -> list[Place]:
    """The places that this battle's options allow."""
    return [each for each in Place if each is not Place.EVACUATED or Option.EVAC in game.options]


def detachments(briefing: Briefing, game: EpicGame, side: Side) -> tuple[Detachment, ...]:
    """A side's detachments: those on its list, and then those added during the game."""
    marked = {each.key: each for each in game.marked if each.side is side}
    listed = [
        marked.get(unit.id, Detachment(side, unit.id)).but(unit=unit)
        for unit in numbered(briefing.force(side).units)
    ]
    added = [each for each in marked.values() if each.key < 0]
    return tuple(_as_played(each, game, rules_of(briefing)) for each in listed + added)


def _as_played(found: Detachment, game: EpicGame, rules: EpicRules) -> Detachment:
    unit = found.unit
    if Option.HONOURS not in game.options and found.formation.honours:
        unit = unit.but(formation=found.formation.but(honours=()))
    return found.but(unit=unit, morale_value=ceil(max(0, unit.cost) / rules.points_per_morale))


def detachment(briefing: Briefing, game: EpicGame, side: Side, key: int) -> Detachment:
    for each in detachments(briefing, game, side):
        if each.key == key:
            return each
    raise Invalid(f"{briefing.force(side).name} has no such detachment.")


def on_table(briefing: Briefing, game: EpicGame, side: Side, key: int) -> Detachment:
    """Find a detachment, and refuse one that is not on the table."""
    found = detachment(briefing, game, side, key)
    if found.place is not Place.TABLE:
        raise Illegal(f"{found.name} is marked “{found.place}”, and so is not on the table.")
    return found


def unused_key(briefing: Briefing, game: EpicGame, side: Side) -> int:
    """An unused key for a detachment that is added during the game, or a refusal at the limit."""
    if len(detachments(briefing, game, side)) >= limits.UNITS:
        raise Invalid(f"The limit is {limits.UNITS:,} detachments a side.")
    return min([0, *(each.key for each in game.marked)]) - 1


def with_detachment(game: EpicGame, changed: Detachment) -> EpicGame:
    marked = {(each.side, each.key): each for each in game.marked}
    saved = changed.but(unit=changed.unit if changed.key < 0 else UNSAVED_UNIT, morale_value=0)
    marked[changed.side, changed.key] = saved
    untouched = Detachment(changed.side, changed.key)
    return game.but(marked=tuple(each for each in marked.values() if each != untouched))


def with_blast_markers(
    briefing: Briefing, game: EpicGame, side: Side, key: int, count: int
) -> tuple[str, EpicGame]:
    """The game with more blast markers on a target, and a line that says so."""
    target = on_table(briefing, game, side, key)
    total = target.blast_markers + count
    line = f"{target.name} took {names.counted(count, 'blast marker')}, making {total}."
    return line, with_detachment(game, target.but(blast_markers=total))
