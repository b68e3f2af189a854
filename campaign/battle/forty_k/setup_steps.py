"""The steps before the first turn."""

from campaign import names
from campaign.battle import objective_markers, roll_offs
from campaign.battle.briefing import Briefing
from campaign.battle.forty_k import engagement, planetstrike
from campaign.battle.forty_k.game import FortyKGame, FortyKStep, Played, engagement_of, strike_of
from campaign.battle.objective_markers import letter
from campaign.battle.roll_offs import Contest
from campaign.battle.rule_data.forty_k import Engagement
from campaign.battle.side import Side
from campaign.battle.table import Edge, Point, Table
from campaign.dice import Roller
from campaign.errors import Illegal

_LOWEST_HIT = 5


class RollFor(FortyKStep, frozen=True, tag="roll-off"):
    """One round of a roll-off. After a tie, it is taken again."""

    contest: Contest

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        engagement_of(briefing)
        bonuses = {side: roll_offs.bonus(briefing, side, self.contest) for side in Side}
        earlier = game.roll_off(self.contest)
        title, made = roll_offs.roll(briefing, earlier, self.contest, bonuses, roller)
        return title, game.but(**{self.contest.name.lower(): made})


class SwapZones(FortyKStep, frozen=True, tag="swap-zones"):
    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        engagement_of(briefing)
        _require_setting_up(game, "Zones are chosen")
        swapped = tuple(each.but(owner=each.owner and each.owner.other) for each in game.markers)
        return "the sides swap zones", game.but(first_zone=game.first_zone.other, markers=swapped)


class LayTable(FortyKStep, frozen=True, tag="lay-table"):
    """Put the markers out afresh, on a table of any size."""

    table: Table
    objectives: int | None = None
    """How many objectives the defender names, in a Planetstrike."""

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        _require_setting_up(game, "The table is laid")
        table = self.table.checked()
        if isinstance(briefing.scenario, Engagement):
            seed = objective_markers.draw_seed(roller)
            laid = engagement.starting_markers(briefing.scenario, table, seed, game.first_zone)
            return f"the markers are laid out on {table}", game.but(table=table, markers=laid)
        scenario = strike_of(briefing)
        count = len(game.markers) if self.objectives is None else self.objectives
        fewest, most = scenario.rules.fewest_objectives, scenario.rules.most_objectives
        if not fewest <= count <= most:
            raise Illegal(f"The defender names {fewest} to {most} objectives.")
        laid = planetstrike.starting_markers(scenario, table, count)
        game = game.but(firestorm=game.firestorm if count == len(game.markers) else None)
        return f"{count} objectives are laid out on {table}", game.but(table=table, markers=laid)


class MoveMarker(FortyKStep, frozen=True, tag="move-marker"):
    marker: int
    point: Point

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        marker, name, (x, y) = game.marker(self.marker), letter(self.marker), self.point
        scenario, moved = briefing.scenario, game.with_marker(self.marker, point=self.point)
        if not (0 <= x <= game.table.length and 0 <= y <= game.table.width):
            raise Illegal(f"{name} must stand on the table.")
        if not isinstance(scenario, Engagement):
            if self.marker == 0 and (building := strike_of(briefing).building):
                raise Illegal(f"The {building} stands at the centre of the table.")
        elif marker.placed_at is None:  # The spacing binds only before the scatter.
            points = [each.placed_at or each.point for each in moved.markers]
            spacing = scenario.rules.spacing
            if flaw := objective_markers.placement_refusal(
                game.table, scenario.deployment, spacing, points, self.marker
            ):
                raise Illegal(flaw)
        return f"marker {name} moves to {game.table.measured(self.point)}", moved


class Scatter(FortyKStep, frozen=True, tag="scatter"):
    """Scatter a marker with a scatter die and a D6.

    The die's arrow is read as an hour on a clock face, with 12 to the north.
    """

    marker: int
    hit: bool | None = None
    """What a real scatter die showed, or None to roll one."""

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        engagement_of(briefing)
        marker, name = game.marker(self.marker), letter(self.marker)
        if marker.placed_at is not None:
            raise Illegal(f"Marker {name} has scattered already.")
        hit = self.hit
        if hit is None:
            hit = (
                roller.roll("D6", f"Scatter die, with {_LOWEST_HIT} and 6 as hits").total
                >= _LOWEST_HIT
            )
        point, what = marker.point, "is a hit, and stays"
        if not self.hit:
            hour = roller.roll("D12", "The arrow as an hour, with 12 to the north").total
            inches = roller.roll("D6", "Inches").total
            if not hit:
                point = objective_markers.scattered(game.table, marker.point, hour, inches)
                what = f"scatters {inches}\" towards {hour} o'clock"
        scattered = game.with_marker(self.marker, point=point, placed_at=marker.point)
        return f"marker {name} {what}", scattered


class NameGeneral(FortyKStep, frozen=True, tag="name-general"):
    """Choose a side's general: a unit on its list or, if it has no list, just a name."""

    side: Side
    unit: int | None = None
    name: str = ""

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        force = briefing.force(self.side)
        if self.unit is None:
            name = names.checked(self.name, "A general's name")
        else:
            unit = force.unit(self.unit)
            if unit not in force.generals:
                raise Illegal(f"A general is an HQ unit, and {unit.name} is not one.")
            name = unit.name
        named = game.with_side_state(self.side, general=self.unit, general_name=name)
        if self.unit is not None:
            slain = self.unit in game.side_state(self.side).destroyed
            named = named.with_side_state(self.side, general_slain=slain)
        return f"{force.name} names {name} as general", named


class PickEdge(FortyKStep, frozen=True, tag="pick-edge"):
    edge: Edge

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        strike_of(briefing)
        who = briefing.force(planetstrike.picks_the_edge(briefing.mission)).name
        return f"{who} picks the {self.edge} edge as the drop zone", game.but(drop_edge=self.edge)


class Firestorm(FortyKStep, frozen=True, tag="firestorm"):
    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        dice = strike_of(briefing).rules.firestorm
        if game.firestorm:
            raise Illegal("The firestorm has been rolled already.")
        fired = game.but(firestorm=roller.roll(dice, "Firestorm"))
        return f"the firestorm has {firestorm_attacks(fired)} attacks", fired


def firestorm_attacks(game: FortyKGame) -> int | None:
    """The firestorm's attacks: the roll, plus one for each objective. None until it is rolled."""
    return game.firestorm.total + len(game.markers) if game.firestorm else None


def _require_setting_up(game: FortyKGame, what: str) -> None:
    if game.turn:
        raise Illegal(f"{what} before the first turn.")
