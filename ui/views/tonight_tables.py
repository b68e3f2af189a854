"""One table of a club night: who sits at it, for how many points, and how it stands."""

from dataclasses import dataclass
from enum import StrEnum

from campaign import names
from campaign.battle import Side
from campaign.play.actions import DeclareAttack
from campaign.rules import attacks, club_night, fielded_armies, pairings, target_advice
from campaign.rules.club_night import Seating
from campaign.rules.empire import Empire
from campaign.rules.evening import Table
from campaign.rules.pairings import Pairing
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from ui.views import battle_text
from ui.views.battle_summary import BattleSummary, battle_summary
from ui.views.punctuation import dotted
from ui.views.target_advice import why_best
from ui.views.targets import AttackOption, attack_option


class TableState(StrEnum):
    WAITING = "waiting"
    PLAYING = "playing"
    FINISHED = "finished"
    VOID = "void"


@dataclass(frozen=True)
class DeclaredTable:
    number: int
    state: TableState
    battle: BattleSummary
    facts: str
    result: str
    """It is empty while the battle is open."""
    base_points: int
    own_mission: bool
    over_limit: tuple[str, ...]
    delay: str
    """Why an open battle cannot be played yet, or an empty string if it can."""
    missing: dict[Side, Empire]
    """The leaders who are not here."""
    may_forfeit: bool
    """False for a battle from an earlier evening, until one of its leaders turns up."""
    missing_allies: tuple[Empire, ...]


@dataclass(frozen=True)
class SuggestedTable:
    plan: Table
    attacker: Empire
    defender: Empire
    reason: str
    advice: str
    """Why the first of the targets is the best."""
    targets: tuple[AttackOption, ...]
    selected: AttackOption
    declaration: DeclareAttack
    base_points: int
    limits: str
    over_limit: tuple[str, ...]
    swap_refusal: str | None
    other_opponents: dict[int, str]

    @property
    def number(self) -> int:
        return self.plan.number

    @property
    def state(self) -> TableState:
        return TableState.WAITING


def player(empire: Empire) -> str:
    """Who plays an empire tonight. It is empty if only the empire has a name."""
    standing_in = empire.away_since is not None and empire.stand_in
    return empire.stand_in if standing_in else empire.played_by


def player_and_empire(empire: Empire) -> str:
    """Such as ``Asha (Iron Pact)``."""
    return f"{player(empire)} ({empire.name})" if player(empire) else empire.name


def opponents(position: Position, seating: Seating, empire: int) -> dict[int, str]:
    """Those whom the organiser may seat opposite an empire, with their labels."""
    return {
        other: player_and_empire(position.empires[other])
        + (", for another game" if other in seating.resting else "")
        for other in [*sorted(seating.undeclared), *sorted(seating.resting)]
        if other != empire and pairings.can_meet(position, empire, other)
    }


def declared_table(
    position: Position, seating: Seating, table: Table, battle: Battle
) -> DeclaredTable:
    summary, is_open = battle_summary(position, battle), battle.status is Status.OPEN
    absent = club_night.players(battle) - seating.present if is_open else set()
    missing = {side: position.empires[who] for side in Side if (who := battle.lead(side)) in absent}
    state, delay = TableState.VOID if battle.status is Status.VOID else TableState.FINISHED, ""
    if battle.id in seating.playing:
        state = TableState.PLAYING
    elif is_open:
        state, delay = TableState.WAITING, "One of its players is at another table."
    if missing:
        late = names.listed(map(player_and_empire, missing.values()))
        delay = f"{late} {'is' if len(missing) == 1 else 'are'} not here."
    facts = dotted(
        f"Battle {battle.id}",
        summary.place,
        summary.mission,
        summary.limits,
        is_open and (summary.overdue or summary.begun) and summary.outcome,
        is_open and battle.defender is None and "any other player runs the garrison",
    )
    is_new = club_night.is_declared_tonight(club_night.current(position), battle)
    return DeclaredTable(
        table.number,
        state,
        summary,
        facts,
        "" if is_open else dotted(summary.outcome, _score(battle)),
        battle.briefing.base_points,
        battle.briefing.own_mission,
        _over_limit(position, battle) if is_open else (),
        delay,
        missing,
        is_new or bool(table.leads & seating.present),
        tuple(position.empires[each] for each in sorted(absent - table.leads)),
    )


def suggested_table(position: Position, seating: Seating, plan: Table) -> SuggestedTable:
    (defender,) = plan.leads - {plan.attacker}
    pairing = Pairing(plan.attacker, defender)
    offered = target_advice.best_targets(position, pairing.attacker, pairing.defender)
    selected = club_night.selected_target(offered, plan).attack
    action = DeclareAttack(
        selected.attacker, selected.tile, selected.planetstrike, base_points=plan.base_points
    )
    battle, has_dice = action.preview(position), bool(action.throws(position))
    others = opponents(position, seating, plan.attacker)
    return SuggestedTable(
        plan,
        position.empires[pairing.attacker],
        position.empires[pairing.defender],
        _why_paired(position, pairing),
        why_best(position, offered),
        tuple(attack_option(position, target.attack) for target in offered),
        attack_option(position, selected),
        action,
        battle.briefing.base_points,
        "Dice decide the bonuses." if has_dice else battle_text.limits(battle.briefing),
        _over_limit(position, battle, ", before the dice decide the bonuses" if has_dice else ""),
        _swap_refusal(position, pairing),
        {other: label for other, label in others.items() if other != defender},
    )


def _score(battle: Battle) -> str:
    """The attacker's score comes first, as the attacker does at the table."""
    scores = battle.report and battle.report.scores
    return f"{scores[0]:,} to {scores[1]:,}" if scores else ""


def _over_limit(position: Position, battle: Battle, proviso: str = "") -> tuple[str, ...]:
    briefing = fielded_armies.briefing(position, battle)
    return tuple(
        f"The list of {battle_text.side(position, battle, side)} is "
        f"{names.counted(over, 'point')} over the limit of {briefing.points(side):,}{proviso}."
        for side in Side
        if (over := briefing.force(side).points - briefing.points(side)) > 0
    )


def _why_paired(position: Position, pairing: Pairing) -> str:
    empires = pairing.attacker, pairing.defender
    turns = pairings.meetings(position, *empires)
    met = "They have not yet played a game together."
    if turns:
        when = "this turn" if turns[-1] == position.turn else f"turn {turns[-1]}"
        met = f"They have met {len(turns)} times, last" if turns[1:] else "They have met once,"
        met += f" in {when}."
    near = pairing.defender in position.planet.neighbouring_empires(pairing.attacker)
    border = "They share a border. " if near else "They share no border. "
    first, second = (len(pairings.played(position, empire)) for empire in empires)
    if not first and not second:
        return f"{border}Neither has played a game yet."
    attacker, defender = map(position.name_of, empires)
    games = f"{attacker} has played {names.counted(first, 'game')}, and {defender} {second}."
    return f"{border}{met} {games}"


def _swap_refusal(position: Position, pairing: Pairing) -> str | None:
    attacker, defender = map(position.name_of, (pairing.attacker, pairing.defender))
    if not attacks.attacks_left(position, pairing.defender):
        return f"{defender} has no attacks left in this turn."
    if not pairings.can_attack(position, pairing.defender, pairing.attacker):
        return f"{defender} can reach no tile of {attacker}."
    return None
