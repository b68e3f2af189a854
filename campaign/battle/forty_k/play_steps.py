"""The steps that record what happens to markers and units."""

from campaign import limits, names
from campaign.battle.briefing import Briefing
from campaign.battle.forty_k import engagement, planetstrike
from campaign.battle.forty_k.game import (
    FortyKGame,
    FortyKStep,
    ModelsAtMarker,
    Played,
    engagement_of,
    strike_of,
)
from campaign.battle.objective_markers import letter
from campaign.battle.rule_data.mission_cards import Goal
from campaign.battle.side import Side
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid

_QUARTERS = 4


class CountModels(FortyKStep, frozen=True, tag="count-models"):
    marker: int
    side: Side
    near: ModelsAtMarker

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        engagement_of(briefing)
        if not all(0 <= count <= limits.UNITS for count in (self.near.models, self.near.heavy)):
            raise Invalid(f"A count of models is a number from 0 to {limits.UNITS:,}.")
        marker = game.marker(self.marker).but(**{self.side.value: self.near})
        holder = engagement.controller(marker.attacker, marker.defender)
        counted = game.with_marker(self.marker, holder=holder, **{self.side.value: self.near})
        who = briefing.force(holder).name if holder else "nobody"
        return f"{who} controls marker {letter(self.marker)}", counted


class DestroyMarker(FortyKStep, frozen=True, tag="destroy-marker"):
    marker: int
    side: Side

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        game.marker(self.marker)
        who, name = briefing.force(self.side).name, letter(self.marker)
        if not engagement.has_open_order(
            engagement_of(briefing), self.side, game, Goal.DESTROY, self.marker
        ):
            raise Illegal(f"{who} is not under orders to destroy marker {name}.")
        gone = game.with_marker(self.marker, destroyed_by=self.side, holder=None)
        return f"{who} destroys marker {name}", gone


class RescueData(FortyKStep, frozen=True, tag="rescue-data"):
    marker: int
    side: Side

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        marker, who, name = (
            game.marker(self.marker),
            briefing.force(self.side).name,
            letter(self.marker),
        )
        if self.side in marker.rescued_by:
            raise Illegal(f"{who} has the data from marker {name} already.")
        if not engagement.has_open_order(
            engagement_of(briefing), self.side, game, Goal.RESCUE, self.marker
        ):
            raise Illegal(f"{who} is not under orders to rescue data from marker {name}.")
        rescued = game.with_marker(self.marker, rescued_by=(*marker.rescued_by, self.side))
        return f"{who} rescues the data from marker {name}", rescued


class TouchObjective(FortyKStep, frozen=True, tag="touch"):
    """Record whether an attacking unit touches a Planetstrike objective.

    The attacker holds any objective that it touches, even one that is contested.
    """

    marker: int
    touched: bool

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        game.marker(self.marker)
        holder = Side.ATTACKER if self.touched else Side.DEFENDER
        name = planetstrike.objective_name(strike_of(briefing), self.marker)
        title = f"{briefing.force(holder).name} holds {name[0].lower()}{name[1:]}"
        return title, game.with_marker(self.marker, holder=holder)


class LoseUnit(FortyKStep, frozen=True, tag="lose-unit"):
    side: Side
    unit: int
    destroyed: bool = True

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        force, state = briefing.force(self.side), game.side_state(self.side)
        unit = force.unit(self.unit)
        lost = {*state.destroyed, unit.id} if self.destroyed else set(state.destroyed) - {unit.id}
        slain = self.destroyed if unit.id == state.general else state.general_slain
        title = f"{force.name} {'loses' if self.destroyed else 'still has'} {unit.title}"
        return title, game.with_side_state(
            self.side, destroyed=tuple(sorted(lost)), general_slain=slain
        )


class LoseGeneral(FortyKStep, frozen=True, tag="lose-general"):
    """Record that a general is slain, which can happen while their unit fights on."""

    side: Side
    slain: bool = True

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        title = (
            f"the general of {briefing.force(self.side).name} {'falls' if self.slain else 'lives'}"
        )
        return title, game.with_side_state(self.side, general_slain=self.slain)


class CountGround(FortyKStep, frozen=True, tag="count-ground"):
    """Record the table quarters that a side holds, and its units in the enemy's zone."""

    side: Side
    quarters: int
    in_enemy_zone: int

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        engagement_of(briefing)
        free = _QUARTERS - game.side_state(self.side.other).quarters
        if not 0 <= self.quarters <= free:
            raise Illegal(f"A table has {_QUARTERS} quarters, and the other side leaves {free}.")
        if not 0 <= self.in_enemy_zone <= limits.UNITS:
            raise Invalid(f"A count of units is a number from 0 to {limits.UNITS:,}.")
        title = (
            f"{briefing.force(self.side).name} holds {names.counted(self.quarters, 'quarter')}, "
            f"with {names.counted(self.in_enemy_zone, 'unit')} in the enemy's zone"
        )
        return title, game.with_side_state(
            self.side, quarters=self.quarters, in_enemy_zone=self.in_enemy_zone
        )


class JudgeOrder(FortyKStep, frozen=True, tag="judge"):
    """The players say whether an order is met.

    If they agree with the count, the count decides again.
    """

    side: Side
    order: int
    met: bool

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        if self.order not in (0, 1):
            raise Invalid("A mission has two orders.")
        order = engagement.card(engagement_of(briefing), self.side).orders[self.order]
        booked = engagement.progress(order, self.side, game) >= order.count
        verdicts = list(game.side_state(self.side).verdicts)
        verdicts[self.order] = None if self.met == booked else self.met
        title = f'{briefing.force(self.side).name} {"meets" if self.met else "fails"} "{order}"'
        return title, game.with_side_state(self.side, verdicts=tuple(verdicts))
