"""A listed unit as it stands in a game: its orders, its losses and its worth."""

from dataclasses import dataclass

from campaign import names
from campaign.armies import Unit
from campaign.armies.army import numbered
from campaign.armies.formation import BreakRule, Formation, FormationKind
from campaign.battle.briefing import Briefing
from campaign.battle.rule_data.space_marine import Damage, SpaceMarineScenario
from campaign.battle.side import Side
from campaign.battle.space_marine import break_points, formation_worth
from campaign.battle.space_marine.game import FormationState, Order, SpaceMarineGame
from campaign.errors import Invalid

_ORDINARY_INFANTRY = Formation()


def scenario_of(briefing: Briefing) -> SpaceMarineScenario:
    assert isinstance(briefing.scenario, SpaceMarineScenario)
    return briefing.scenario


@dataclass(frozen=True)
class FieldedFormation:
    briefing: Briefing
    game: SpaceMarineGame
    side: Side
    unit: Unit

    @property
    def formation(self) -> Formation:
        return self.unit.formation or _ORDINARY_INFANTRY

    @property
    def standing(self) -> FormationState:
        return self.game.standing(self.unit.id)

    @property
    def size(self) -> int:
        return self.unit.size

    @property
    def left(self) -> int:
        return max(0, self.size - self.standing.lost)

    @property
    def commands(self) -> bool:
        return self.formation.breaking is BreakRule.COMMAND

    @property
    def break_point(self) -> int:
        return break_points.break_point(self.size, self.formation.breaking)

    @property
    def broken(self) -> bool:
        kind, standing = self.formation.breaking, self.standing
        return break_points.is_broken(
            self.size, kind, standing.lost, stand_lost=standing.stand_lost
        )

    @property
    def worth(self) -> float:
        """What the enemy scores for breaking it."""
        card = self.formation.clan_card
        if card is None:
            return self._own_worth
        return formation_worth.boyz_worth(card, self._rest_of_clan)

    @property
    def working(self) -> str:
        """A few words that explain how its worth is worked out."""
        if (card := self.formation.clan_card) is not None:
            rest = formation_worth.points_text(self._rest_of_clan)
            return f"clan card {card} less {rest} for the others"
        rate = scenario_of(self.briefing).rules.cost_per_point
        return f"{self.unit.cost:,} ÷ {rate}, rounded up{', halved' if self._halved else ''}"

    @property
    def passengers(self) -> "FieldedFormation | None":
        """The formation that it transports, for as long as any of those models are alive."""
        carried = self._carried
        return carried if carried and carried.left else None

    @property
    def order(self) -> Order | None:
        """Its order. A transport shares the order of its passengers."""
        return (self.passengers or self).standing.order

    @property
    def orders_when_moving(self) -> bool:
        """Whether its orders are placed when it moves.

        That is so for a command unit, and for one that carries or rides in a command unit. A
        transport whose command infantry is dead never counts, however it is listed.
        """
        carried = self._carried
        if carried and carried.commands and not carried.left:
            return False
        group = [self, *filter(None, [self.passengers])]
        if any(standing.passengers == self.unit.id for standing in self.game.formations.values()):
            group += [f for f in self._allies if f.standing.passengers == self.unit.id and f.left]
        return any(each.commands for each in group)

    @property
    def left_out(self) -> str:
        """The reason why it does not count at an objective, or an empty string if it counts."""
        if not self.left:
            return "destroyed"
        if self.order is Order.FALL_BACK:
            return "on Fall Back"
        return (
            "at high level"
            if self.standing.high and self.formation.kind is FormationKind.FLYER
            else ""
        )

    def harms(self, model: int) -> tuple[Damage, ...]:
        """The damage that one of its tanks has suffered. Models are numbered from 1."""
        return self.standing.damage.get(model, ()) if self.left else (Damage.DESTROYED,)

    @property
    def _allies(self) -> list["FieldedFormation"]:
        return [f for f in army(self.briefing, self.game, self.side) if f.unit.id != self.unit.id]

    @property
    def _carried(self) -> "FieldedFormation | None":
        if self.standing.passengers is None:
            return None
        return next((f for f in self._allies if f.unit.id == self.standing.passengers), None)

    @property
    def _halved(self) -> bool:
        races = scenario_of(self.briefing).rules.cheap_commands
        cheap = self.briefing.force(self.side).race in races
        return cheap and self.commands

    @property
    def _own_worth(self) -> float:
        rate = scenario_of(self.briefing).rules.cost_per_point
        return formation_worth.worth(self.unit.cost, rate, halved=self._halved)

    @property
    def _rest_of_clan(self) -> float:
        clan = names.fold(self.formation.company)
        kin = (f for f in self._allies if clan and names.fold(f.formation.company) == clan)
        return sum(each._own_worth for each in kin)


def army(briefing: Briefing, game: SpaceMarineGame, side: Side) -> list[FieldedFormation]:
    units = numbered(briefing.force(side).units)
    return [FieldedFormation(briefing, game, side, unit) for unit in units]


def everyone(briefing: Briefing, game: SpaceMarineGame) -> list[FieldedFormation]:
    return [each for side in Side for each in army(briefing, game, side)]


def find(briefing: Briefing, game: SpaceMarineGame, unit_id: int) -> FieldedFormation:
    for each in everyone(briefing, game):
        if each.unit.id == unit_id:
            return each
    raise Invalid("Neither side fields that formation.")
