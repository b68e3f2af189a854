"""Declaring a battle, settling it, and the counter-attack that may follow."""

from campaign import limits
from campaign.armies.engines import Engines
from campaign.battle import Mission, Report, Side, quick_result
from campaign.dice import Roller
from campaign.errors import Invalid
from campaign.planet import Hex
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.rules import (
    army_presence,
    attacks,
    bonuses,
    capture,
    counter_attacks,
    events_in_battle,
    fielded_armies,
    honours,
)
from campaign.rules.position import Position
from campaign.rules.records import Battle, CounterAttack, Participant


class DeclareAttack(Action, frozen=True, tag="declare-attack"):
    attacker: int
    tile: Hex
    planetstrike: bool = False
    army: int | None = None
    base_points: int | None = None
    """The size of this battle, or None for the campaign's usual size."""

    def preview(self, position: Position) -> Battle:
        """The battle that this would open, with any dice in its briefing still to be rolled."""
        attack = attacks.legal_attack(
            position, self.attacker, self.tile, planetstrike=self.planetstrike
        )
        if self.base_points is not None:
            require_base_points(self.base_points)
        briefing = attacks.briefing(position, attack, self.base_points)
        if voided := attacks.voided_before(position, attack):
            briefing = bonuses.keep_dice(briefing, voided.briefing, position.rules)
            if briefing.mission is Mission.ENGAGEMENT:  # Or voiding would be a redraw.
                briefing = position.rules.battles.carried_over(voided.briefing, briefing)
        battle = Battle(
            position.battles.next_id,
            position.turn,
            self.tile,
            attackers=(Participant(self.attacker),),
            defenders=() if attack.defender is None else (Participant(attack.defender),),
            briefing=briefing,
            planetstrike=self.planetstrike,
            capture=attack.capture,
        )
        battle = army_presence.with_counters(position, battle, self.army)
        battle = events_in_battle.added_to(position, battle)
        return (
            battle if self.army is None else fielded_armies.with_army(position, battle, self.army)
        )

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = self.preview(position)
        rules = position.rules
        briefing = bonuses.roll(battle.briefing, rules, roller)
        if briefing.scenario is None:
            briefing = rules.draw(briefing, roller, attacks.stronghold(position.planet[self.tile]))
        battle = battle.but(briefing=briefing)
        if self.planetstrike:
            verb = "launches a Planetstrike on"
        else:
            verb = "assaults" if battle.briefing.mission is Mission.HIVE_ASSAULT else "attacks"
        holder = "a garrison" if battle.defender is None else position.name_of(battle.defender)
        title = (
            f"Battle {battle.id}: {position.name_of(self.attacker)} {verb} "
            f"{position.planet[self.tile].title}, held by {holder}"
        )
        return Outcome(title, [events.AttackDeclared(battle)])


def require_base_points(points: int) -> None:
    if not 1 <= points <= limits.POINTS:
        raise Invalid(f"Base points are a number from 1 to {limits.POINTS:,}.")


class RecordResult(Action, frozen=True, tag="record-result"):
    """Enter a battle's result directly, and make any capture roll."""

    battle: int
    winner: Side | None
    """The winner is None after a draw."""
    destroyed: tuple[int, ...] = ()
    armies: tuple[int, ...] = ()
    """The armies that fought. An empire's only army need not be named."""
    scores: tuple[int, int] | None = None
    take_anyway: bool | None = None
    """Whether a win takes a tile that the organiser has since given to someone else."""
    casualties: tuple[tuple[int, int], ...] = ()
    """Units that lost only some of their models: the id of each, and how many."""
    engines: tuple[tuple[int, Engines], ...] = ()
    """Detachments of war engines: the id of each, and which of its engines were lost."""

    def lineup(self, position: Position) -> Battle:
        """The open battle, with the armies that fight it filled in."""
        battle = fielded_armies.require_open(position, self.battle)
        for army in self.armies:
            battle = fielded_armies.with_army(position, battle, army)
        return fielded_armies.with_usual_armies(position, battle)

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = self.lineup(position)
        briefing = fielded_armies.briefing(position, battle)
        report = quick_result.report(
            briefing,
            self.winner,
            destroyed=self.destroyed,
            scores=self.scores,
            casualties=dict(self.casualties),
            engines=dict(self.engines),
        )
        return settle(position, battle, report, roller, self.take_anyway)


def settle(
    position: Position, battle: Battle, report: Report, roller: Roller, take_anyway: bool | None
) -> Outcome:
    """Record a battle's report, make its capture roll and work out which honours are kept."""
    position.require_running()
    roll, captured = None, False
    if report.winner is Side.ATTACKER:
        roll, captured = capture.attempt(position, battle, roller, take_anyway)
    happened: list[events.AnyEvent] = [
        events.ArmyFielded(battle.id, each.empire, each.army, each.units)
        for each in battle.attackers + battle.defenders
        if each.army is not None
    ]
    reckonings = honours.kept_after_battle(position, battle, report, roller)
    happened.append(events.BattleFought(battle.id, report, roll, captured, reckonings))
    for each in reckonings:
        army = position.army_with(each.unit)
        happened.append(events.UnitSet(army.id, army.unit(each.unit).with_honours(each.kept)))
    if captured:
        happened.append(events.TileTaken(battle.tile, battle.attacker))

    attacker, place = position.name_of(battle.attacker), position.planet[battle.tile].title
    defender = "the garrison" if battle.defender is None else position.name_of(battle.defender)
    if position.header.one_off:
        what = f"{position.name_of(battle.lead(report.winner))} wins" if report.winner else "a draw"
    elif report.winner is None:
        what = f"{attacker} and {defender} draw at {place}"
    elif report.winner is Side.DEFENDER:
        what = f"{defender} holds {place} against {attacker}"
    else:
        prize = "and takes" if captured else "but does not take"
        what = f"{attacker} beats {defender} {prize} {place}"
    return Outcome(f"Battle {battle.id}: {what}", happened)


class VoidBattle(Action, frozen=True, tag="void-battle"):
    battle: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = fielded_armies.require_open(position, self.battle)
        title = f"Battle {battle.id}, for {battle.tile}, is void"
        return Outcome(title, [events.BattleVoided(battle.id)])


class CounterAttackTile(Action, frozen=True, tag="counter-attack"):
    battle: int
    tile: Hex

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = position.battle(self.battle)
        defender = counter_attacks.require_earned(position, battle)
        roll = capture.roll(counter_attacks.terms(position, battle, self.tile), roller)
        happened: list[events.AnyEvent] = [
            events.CounterAttacked(battle.id, CounterAttack(self.tile, roll))
        ]
        if roll.success:
            happened.append(events.TileTaken(self.tile, defender))
        title = (
            f"{position.name_of(defender)} counter-attacks and "
            f"{'takes' if roll.success else 'fails to take'} {position.planet[self.tile].title} "
            f"from {position.name_of(battle.attacker)}"
        )
        return Outcome(title, happened)
