"""Settling a battle that will not be played, by a forfeit or a dice-off."""

from campaign import names
from campaign.battle import Report, Side, roll_offs
from campaign.dice import Roller
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.rules import capture, fielded_armies
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status


class DiceOff(Action, frozen=True, tag="dice-off"):
    """Each side rolls a D6, and again after a tie.

    `Award` then settles the battle for the winner.
    """

    battle: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        position.require_running()
        battle = fielded_armies.require_open(position, self.battle)
        prize, level = f"battle {battle.id}", dict.fromkeys(Side, 0)
        title, made = roll_offs.roll(battle.briefing, battle.dice_off, prize, level, roller)
        return Outcome(f"Dice-off: {title}", [events.DicedOff(battle.id, made)])


class Award(Action, frozen=True, tag="award"):
    """Settle a battle that was not played: by its dice-off if `winner` won one, else by forfeit.

    It earns no training, counter-attack or expansion.
    """

    battle: int
    winner: Side
    take_anyway: bool | None = None

    def run(self, position: Position, roller: Roller) -> Outcome:
        position.require_running()
        battle = fielded_armies.require_open(position, self.battle)
        diced = battle.dice_off is not None and battle.dice_off.winner is self.winner
        winner, loser = (position.name_of(battle.lead(s)) for s in (self.winner, self.winner.other))
        reason = f"{loser} lost a dice-off." if diced else f"{loser} forfeited."
        roll, captured = None, False
        if self.winner is Side.ATTACKER:
            if spared := _reason_not_captured(position, battle):
                reason += f" {spared}"
            else:
                roll, captured = capture.attempt(position, battle, roller, self.take_anyway)
        status = Status.DICE_OFF if diced else Status.FORFEIT
        happened: list[events.AnyEvent] = [
            events.BattleFought(
                battle.id, Report(self.winner, reason), roll, captured, status=status
            )
        ]
        prize = ", but fails the capture roll" if roll else ""
        if captured:
            happened.append(events.TileTaken(battle.tile, battle.attacker))
            prize = f", and takes {position.planet[battle.tile].title}"
        return Outcome(f"Battle {battle.id}: {winner} wins by {status}{prize}", happened)


def _reason_not_captured(position: Position, battle: Battle) -> str:
    """The reason why a win without a game cannot take the tile, or an empty string if it can."""
    if battle.defender is None:
        return "An unowned hive city falls only to an assault that is really played."
    lost = [
        each.tile
        for status in (Status.FORFEIT, Status.DICE_OFF)
        for each in position.settled_this_turn(status, battle.defender)
        if each.captured and each.defender == battle.defender
    ]
    if lost:
        return f"It has lost {names.listed(lost)} this way, and loses one tile a turn at most."
    return ""
