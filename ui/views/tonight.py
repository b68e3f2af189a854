"""A club night: who has turned up, the tables, and whoever is left without a game."""

from dataclasses import dataclass

from campaign import names
from campaign.battle import Side
from campaign.play.actions import DeclareAttack, SetAlly, TakeBye
from campaign.rules import attacks, club_night, pairings
from campaign.rules.club_night import Wishes
from campaign.rules.empire import Empire
from campaign.rules.pairings import Night, Pairing
from campaign.rules.position import Position
from campaign.rules.records import Battle
from ui.views import battle_text
from ui.views.battle_summary import BattleSummary, battle_summary
from ui.views.punctuation import dotted
from ui.views.targets import AttackOption, attack_option

HOW_PLAYERS_ARE_PAIRED = (
    "Those who have played least get a game first, against someone they have not met "
    "lately. Players who already have a battle declared are kept together."
)


@dataclass(frozen=True)
class Attendee:
    empire: Empire
    here: bool
    detail: str
    refusal: str | None = None
    """Why the empire cannot be ticked as present."""


@dataclass(frozen=True)
class DeclaredTable:
    battle: BattleSummary
    facts: str


@dataclass(frozen=True)
class SuggestedTable:
    pairing: Pairing
    attacker: Empire
    defender: Empire
    reason: str
    targets: tuple[AttackOption, ...]
    selected: AttackOption
    declaration: DeclareAttack
    limits: str
    kept: bool
    swap_refusal: str | None
    other_opponents: tuple[Empire, ...]


@dataclass(frozen=True)
class LeftOut:
    empire: Empire
    advice: str
    bye_refusal: str | None
    sides_to_join: dict[SetAlly, str]


@dataclass(frozen=True)
class Tonight:
    summary: str
    declared: tuple[DeclaredTable, ...]
    suggested: tuple[SuggestedTable, ...]
    left_out: tuple[LeftOut, ...]
    other_pairings_refusal: str | None


def attendees(position: Position, present: set[int]) -> list[Attendee]:
    """Every empire, with those that have withdrawn at the end."""
    empires = sorted(position.empires.values(), key=lambda empire: empire.withdrawn)
    return [_attendee(position, empire, empire.id in present) for empire in empires]


def tonight(position: Position, present: set[int], wishes: Wishes) -> Tonight:
    night = club_night.arrange(position, present, wishes)
    tables = names.counted(len(night.battles) + len(night.pairings), "table")
    refusal = None
    if not night.pairings:
        refusal = "There are no suggested pairings."
    elif len(night.undeclared.difference(*wishes.kept)) < 3:
        refusal = "Other pairings need three or more players whose pairing is not kept."
    return Tonight(
        f"{len(present & club_night.available(position))} here · {tables}",
        tuple(_declared(position, battle) for battle in night.battles),
        tuple(_suggested(position, wishes, night, pairing) for pairing in night.pairings),
        tuple(_left_out(position, night, empire) for empire in night.left_out),
        refusal,
    )


def _attendee(position: Position, empire: Empire, ticked: bool) -> Attendee:
    if empire.withdrawn:
        refusal = f"{empire.name} has withdrawn from the campaign."
        return Attendee(empire, False, "Withdrawn", refusal)
    if empire.absent:
        refusal = f"{empire.name} is away. Under People, mark it back or name a stand-in."
        return Attendee(empire, False, f"Away since turn {empire.away_since}", refusal)
    player = empire.player if empire.away_since is None else f"{empire.stand_in}, standing in"
    games = names.counted(len(pairings.played(position, empire.id)), "game")
    return Attendee(empire, ticked, dotted(player, games, empire.team))


def _declared(position: Position, battle: Battle) -> DeclaredTable:
    summary = battle_summary(position, battle)
    facts = [f"Battle {battle.id}", summary.place, summary.mission, summary.limits, summary.outcome]
    if battle.defender is None:
        facts.append("any other player runs the garrison")
    return DeclaredTable(summary, " · ".join(facts))


def _suggested(
    position: Position, wishes: Wishes, night: Night, pairing: Pairing
) -> SuggestedTable:
    offered = pairings.best_targets(position, pairing)
    selected = club_night.selected_target(offered, wishes.targets.get(pairing))
    action = DeclareAttack(selected.attacker, selected.tile, selected.planetstrike)
    reason = _why_paired(position, pairing)
    if any(attack.planetstrike for attack in offered):
        reason += " A Planetstrike gives up the attacker's bonuses."
    limits = battle_text.limits(action.preview(position).briefing)
    return SuggestedTable(
        pairing,
        position.empires[pairing.attacker],
        position.empires[pairing.defender],
        reason,
        tuple(attack_option(position, attack) for attack in offered),
        attack_option(position, selected),
        action,
        "Dice decide the bonuses." if action.throws(position) else limits,
        pairing.pair in wishes.kept,
        _swap_refusal(position, pairing),
        tuple(
            position.empires[empire]
            for empire in sorted(night.undeclared - pairing.pair)
            if pairings.can_meet(position, pairing.attacker, empire)
        ),
    )


def _why_paired(position: Position, pairing: Pairing) -> str:
    empires = pairing.attacker, pairing.defender
    turns = pairings.meetings(position, *empires)
    met = "They have not yet played a game together."
    if turns:
        when = "this turn" if turns[-1] == position.turn else f"turn {turns[-1]}"
        met = f"They have met {len(turns)} times, last" if turns[1:] else "They have met once,"
        met += f" in {when}."
    first, second = (len(pairings.played(position, empire)) for empire in empires)
    attacker, defender = map(position.name_of, empires)
    return f"{met} {attacker} has played {names.counted(first, 'game')}, and {defender} {second}."


def _swap_refusal(position: Position, pairing: Pairing) -> str | None:
    attacker, defender = map(position.name_of, (pairing.attacker, pairing.defender))
    if not attacks.attacks_left(position, pairing.defender):
        return f"{defender} has no attacks left in this turn."
    if not pairings.can_attack(position, pairing.defender, pairing.attacker):
        return f"{defender} can reach no tile of {attacker}."
    return None


def _left_out(position: Position, night: Night, empire: int) -> LeftOut:
    bye_refusal = TakeBye(empire).refusal(position)
    if position.has_bye(empire):
        advice = "This empire has a bye in this turn, and so has earned its expansion."
    elif night.left_out[1:]:
        advice = (
            "This empire has no opponent. The others who are free are team-mates, "
            "out of reach or out of attacks."
        )
    else:
        advice = (
            "This empire is the odd one out. Once a battle is declared, it can join a side "
            "and share that side's points."
        )
        advice += "" if bye_refusal else " Or it can take a bye, which earns its expansion."
    sides = {
        join: f"With {position.name_of(battle.lead(side))}, in battle {battle.id}"
        for battle in night.battles
        for side in Side
        if not (join := SetAlly(battle.id, empire, side)).refusal(position)
    }
    return LeftOut(position.empires[empire], advice, bye_refusal, sides)
