"""The steps that pass the turns and bring reserves on."""

from contextlib import suppress

from campaign import limits, names
from campaign.battle.briefing import Briefing
from campaign.battle.forty_k import reserves
from campaign.battle.forty_k.game import FortyKGame, FortyKStep, Played, Reserve
from campaign.battle.rule_data.forty_k import Strike
from campaign.battle.side import Side
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid


def needed_to_go_on(briefing: Briefing, game: FortyKGame) -> int | None:
    """The D6 roll that gives a Planetstrike another turn, or None if no roll is due."""
    if isinstance(briefing.scenario, Strike):
        rules = briefing.scenario.rules
        return dict(enumerate(rules.further_turns, rules.turns)).get(game.turn)
    return None


def in_reserve(briefing: Briefing, game: FortyKGame, side: Side) -> tuple[Reserve, ...]:
    """The units that a side held in reserve, including those that have since arrived.

    A Planetstrike's attacker has its whole army in reserve.
    """
    titles = briefing.force(side).titles
    listed = {None, *titles}
    held = tuple(each for each in game.side_state(side).reserves if each.unit in listed)
    if not reserves.starts_in_reserve(briefing, side):
        return held
    known = {each.unit for each in held}
    return (*held, *(Reserve(title, unit) for unit, title in titles.items() if unit not in known))


class NextTurn(FortyKStep, frozen=True, tag="next-turn"):
    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        if game.over:
            raise Illegal(f"The game ended with turn {game.turn}.")
        needed = needed_to_go_on(briefing, game)
        called = needed and roller.roll("D6", f"Another turn, on {needed}+").total < needed
        if called or game.turn >= reserves.longest_game(briefing):
            return f"the game ends with turn {game.turn}", game.but(over=True)
        game, turn = game.but(turn=game.turn + 1), game.turn + 1
        for side in Side:
            if reserves.must_arrive(briefing, side, turn):
                held = in_reserve(briefing, game, side)
                arrived = tuple(each.but(arrived=each.arrived or turn) for each in held)
                game = game.with_side_state(side, reserves=arrived)
        return f"turn {turn} begins", game


class HoldBack(FortyKStep, frozen=True, tag="hold-back"):
    """Put a unit in reserve: one on the side's list, or any by its name."""

    side: Side
    unit: int | None = None
    name: str = ""

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        force, held = briefing.force(self.side), in_reserve(briefing, game, self.side)
        typed = self.name if self.unit is None else force.titles[force.unit(self.unit).id]
        name = names.checked(typed, "A unit's name")
        if self.unit is not None and any(each.unit == self.unit for each in held):
            raise Illegal(f"{name} is in reserve already.")
        if len(held) >= limits.UNITS:
            raise Invalid(f"The limit is {limits.UNITS:,} units in reserve.")
        more = game.with_side_state(self.side, reserves=(*held, Reserve(name, self.unit)))
        return f"{force.name} holds {name} in reserve", more


class CallReserve(FortyKStep, frozen=True, tag="call-reserve"):
    """Roll for one unit in reserve; in an edition with no rolls, bring it on."""

    side: Side
    index: int

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        held = list(in_reserve(briefing, game, self.side))
        if not 0 <= self.index < len(held):
            raise Invalid("There is no such unit in reserve.")
        unit = held[self.index]
        if unit.arrived:
            raise Illegal(f"{unit.name} arrived in turn {unit.arrived}.")
        if not game.turn or game.over:
            raise Illegal("Reserves come on during a turn.")
        if reserves.scenario_of(briefing).edition.reserve_rolls:
            unit = self._rolled(briefing, game.turn, unit, roller)
        else:
            unit = self._walked_on(briefing, game.turn, unit, held)
        held[self.index] = unit
        what = "arrives" if unit.arrived else "does not arrive"
        return f"{unit.name} {what}", game.with_side_state(self.side, reserves=tuple(held))

    def _rolled(self, briefing: Briefing, turn: int, unit: Reserve, roller: Roller) -> Reserve:
        needed = reserves.needed(briefing, self.side, turn)
        if needed is None:
            raise Illegal(f"No reserves arrive in turn {turn}.")
        if unit.tried == turn:
            raise Illegal(f"{unit.name} has rolled in this turn.")
        if needed == reserves.AUTOMATIC:
            return unit.but(tried=turn, roll=None, arrived=turn)
        roll = roller.roll(reserves.DICE, f"{unit.name}, on {needed}+")
        return unit.but(tried=turn, roll=roll, arrived=turn if roll.total >= needed else 0)

    def _walked_on(
        self, briefing: Briefing, turn: int, unit: Reserve, held: list[Reserve]
    ) -> Reserve:
        usual = reserves.earliest(briefing, self.side, with_bonus=False)
        bonus_spent = any(0 < each.arrived < usual for each in held)
        if turn < reserves.earliest(briefing, self.side, with_bonus=not bonus_spent):
            spent = ", and the bonus has brought its one unit early" if bonus_spent else ""
            raise Illegal(f"Reserves come on from turn {usual}{spent}.")
        return unit.but(arrived=turn)


class CallAllReserves(FortyKStep, frozen=True, tag="call-all-reserves"):
    side: Side

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        titles = []
        for index in range(len(in_reserve(briefing, game, self.side))):
            with suppress(Illegal):
                title, game = CallReserve(self.side, index).play(briefing, game, roller)
                titles.append(title)
        if not titles:
            raise Illegal("No unit in reserve can be called now.")
        return "; ".join(titles), game


class RollEntry(FortyKStep, frozen=True, tag="roll-entry"):
    """Roll for the table edge by which a Planetstrike defender's reserve unit comes on."""

    index: int

    def play(self, briefing: Briefing, game: FortyKGame, roller: Roller) -> Played:
        held = list(in_reserve(briefing, game, Side.DEFENDER))
        if not isinstance(briefing.scenario, Strike) or not 0 <= self.index < len(held):
            raise Illegal("Only the reserves of a Planetstrike's defender roll for their edge.")
        unit, edges = held[self.index], briefing.scenario.rules.entry
        if not unit.arrived or unit.entry:
            raise Illegal(f"{unit.name} rolls for its edge once, when it arrives.")
        edge = edges[roller.roll(f"D{len(edges)}", f"The edge for {unit.name}").total - 1]
        held[self.index] = unit.but(entry=edge)
        return f"{unit.name} comes on by {edge}", game.with_side_state(
            Side.DEFENDER, reserves=tuple(held)
        )
