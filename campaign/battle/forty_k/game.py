"""The state of a guided 40k game. The players may leave any part of it unused."""

from typing import Any

from campaign.battle.briefing import Briefing
from campaign.battle.objective_markers import letter
from campaign.battle.report import Losses
from campaign.battle.roll_offs import Contest, RollOff
from campaign.battle.rule_data.forty_k import Engagement, Strike
from campaign.battle.side import Side
from campaign.battle.step import Game, Step, StepResult
from campaign.battle.table import Edge, Point, Table
from campaign.dice import Roll, Roller
from campaign.errors import Illegal, Invalid
from campaign.value import Value


class ModelsAtMarker(Value, frozen=True):
    """How many of one side's models are near a marker, in units that can seize it."""

    models: int = 0
    heavy: int = 0
    """Vehicles with front armour 12 or more, which are not among `models`."""


class Marker(Value, frozen=True):
    point: Point
    owner: Side | None = None
    """The side that placed it, in Rules of Engagement."""
    placed_at: Point | None = None
    """Where it stood before it scattered, or None until the scatter is rolled."""
    attacker: ModelsAtMarker = ModelsAtMarker()
    defender: ModelsAtMarker = ModelsAtMarker()
    holder: Side | None = None
    destroyed_by: Side | None = None
    rescued_by: tuple[Side, ...] = ()

    def near(self, side: Side) -> ModelsAtMarker:
        return self.attacker if side is Side.ATTACKER else self.defender


class Reserve(Value, frozen=True):
    name: str
    unit: int | None = None
    """The unit's id, or None if it is on no list."""
    tried: int = 0
    """The last turn in which it rolled to arrive."""
    roll: Roll | None = None
    arrived: int = 0
    entry: str = ""
    """The edge by which a Planetstrike's defender came on."""


class SideState(Value, frozen=True):
    """One side's part of the game."""

    general: int | None = None
    general_name: str = ""
    general_slain: bool = False
    reserves: tuple[Reserve, ...] = ()
    destroyed: tuple[int, ...] = ()
    quarters: int = 0
    in_enemy_zone: int = 0
    verdicts: tuple[bool | None, bool | None] = (None, None)
    """Whether the players say that each order is met, or None to go by the count."""


class FortyKGame(Game, frozen=True, tag="40k"):
    table: Table
    markers: tuple[Marker, ...]
    attacker: SideState = SideState()
    defender: SideState = SideState()
    first_zone: Side = Side.ATTACKER
    deployment: RollOff | None = None
    first_turn: RollOff | None = None
    drop_edge: Edge | None = None
    firestorm: Roll | None = None
    turn: int = 0
    """The turn is 0 while the players are setting up."""
    over: bool = False

    def side_state(self, side: Side) -> SideState:
        return self.attacker if side is Side.ATTACKER else self.defender

    def with_side_state(self, side: Side, **changes: Any) -> "FortyKGame":
        return self.but(**{side.value: self.side_state(side).but(**changes)})

    def marker(self, index: int) -> Marker:
        if not 0 <= index < len(self.markers):
            raise Invalid("There is no such marker on the table.")
        if self.markers[index].destroyed_by:
            raise Illegal(f"Marker {letter(index)} has been destroyed.")
        return self.markers[index]

    def with_marker(self, index: int, **changes: Any) -> "FortyKGame":
        changed = self.markers[index].but(**changes)
        return self.but(markers=(*self.markers[:index], changed, *self.markers[index + 1 :]))

    def roll_off(self, contest: Contest) -> RollOff | None:
        return self.deployment if contest is Contest.DEPLOYMENT else self.first_turn

    def losses(self, briefing: Briefing, side: Side) -> Losses:
        return Losses.of(briefing.force(side).units, self.side_state(side).destroyed)


Played = tuple[str, FortyKGame]
"""A step's line for the log, and the game after the step."""


class FortyKStep(Step, frozen=True):
    def take(self, briefing: Briefing, game: Game, roller: Roller) -> StepResult:
        if not isinstance(game, FortyKGame):
            raise Illegal("That step belongs to a game of 40k.")
        return StepResult(*self.play(briefing, game, roller))

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        raise NotImplementedError


def engagement_of(briefing: Briefing) -> Engagement:
    if not isinstance(briefing.scenario, Engagement):
        raise Illegal(f"That step belongs to Rules of Engagement, not {briefing.title}.")
    return briefing.scenario


def strike_of(briefing: Briefing) -> Strike:
    if not isinstance(briefing.scenario, Strike):
        raise Illegal("That step belongs to a Planetstrike or a Hive Assault.")
    return briefing.scenario
