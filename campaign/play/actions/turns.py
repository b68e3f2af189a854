"""Ending a turn, setting its deadline, and playing on past the end."""

from datetime import date

from campaign import names
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.rules import fielded_armies, owed, sealed_orders, settings, victory
from campaign.rules.position import Position


class EndTurn(Action, frozen=True, tag="end-turn"):
    """End the turn. Every battle that is still open must be named in `carry` or in `void`."""

    carry: tuple[int, ...] = ()
    void: tuple[int, ...] = ()
    carry_owed: bool = False
    """Whether what empires are still owed may be used in the next turn, if there is one."""
    drop_orders: bool = False
    """Whether the turn may end with sealed orders that were never revealed."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        position.require_running()
        if not self.drop_orders and sealed_orders.waiting(position):
            raise Illegal("A turn cannot end with orders still sealed: reveal them first.")
        for number in self.carry + self.void:
            fielded_armies.require_open(position, number)
        still_open = [battle.id for battle in position.open_battles()]
        if unsettled := [number for number in still_open if number not in self.carry + self.void]:
            raise Illegal(
                f"A turn cannot end with {_battles(unsettled)} open: "
                "give each its result, carry it over or void it."
            )
        void = [number for number in still_open if number in self.void]
        carried = [number for number in still_open if number not in self.void]
        victors = victory.victors(position)
        if carried and victors:
            raise Illegal(
                f"No battle is carried past the last turn: play or void {_battles(carried)}."
            )

        title = f"Turn {position.turn} ends"
        title += f", with {_battles(carried)} carried over" if carried else ""
        title += f"{' and' if carried else ', with'} {_battles(void)} void" if void else ""
        happened: list[events.AnyEvent] = [events.BattleVoided(number) for number in void]
        if victors:
            leaders = [row.name for row in victory.leaders(position)]
            verb = "wins the campaign" if len(leaders) == 1 else "share the victory"
            title += f": {names.listed(leaders)} {verb}"
            return Outcome(title, [*happened, events.CampaignWon(victors)])
        kept = owed.to_carry_over(position) if self.carry_owed else None
        title += "; what is still owed is carried over" if kept else ""
        return Outcome(title, [*happened, events.TurnEnded(position.turn + 1, kept)])


class SetDeadline(Action, frozen=True, tag="set-deadline"):
    """Set a date as a reminder to the club. The turn still ends only when the organiser ends it."""

    deadline: date | None

    def run(self, position: Position, roller: Roller) -> Outcome:
        position.require_running()
        if self.deadline == position.header.deadline:
            raise Invalid("That leaves the deadline as it is.")
        due = f"is due to end on {self.deadline:%d %B %Y}" if self.deadline else "has no deadline"
        return Outcome(f"Turn {position.turn} {due}", [events.DeadlineSet(self.deadline)])


class PlayOn(Action, frozen=True, tag="play-on"):
    """Go on after a victory, for some more turns. A tile target that has been reached is lifted."""

    turns: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        if not position.header.victors:
            raise Illegal("The campaign is not over.")
        if self.turns < 1:
            raise Invalid("Play on for at least one turn.")
        old = position.settings
        most = max((row.tiles for row in victory.contenders(position)), default=0)
        target = old.victory_tiles if most < old.victory_tiles else 0
        new = settings.checked(old.but(last_turn=position.turn + self.turns, victory_tiles=target))
        return Outcome(
            f"The campaign plays on, to turn {new.last_turn}",
            [
                events.CampaignWon(()),
                events.SettingsChanged(new),
                events.TurnEnded(position.turn + 1),
            ],
        )


def _battles(numbers: list[int]) -> str:
    return f"battle{'s' if len(numbers) > 1 else ''} {names.listed(numbers)}"
