"""Finding a place for an odd player: as an ally, or with a bye."""

from campaign.battle import Side
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.rules import absences, fielded_armies
from campaign.rules.position import Position
from campaign.rules.records import Bye, Status


class SetAlly(Action, frozen=True, tag="set-ally"):
    """An empire joins one side of a battle as an ally or, if `side` is None, leaves it.

    An ally shares the side's points limit and its leader's bonuses.
    """

    battle: int
    empire: int
    side: Side | None

    def run(self, position: Position, roller: Roller) -> Outcome:
        position.require_running()
        battle, name = (
            fielded_armies.require_open(position, self.battle),
            position.empire(self.empire).name,
        )
        if self.empire in map(battle.lead, Side):
            raise Illegal(f"{name} leads a side in battle {battle.id}.")
        if battle.side_of(self.empire) is self.side:
            raise Invalid(f"That leaves battle {battle.id} as it is.")
        title = f"Battle {battle.id}: {name} stands down"
        if self.side:
            absences.require_present(position, self.empire)
            if not battle.participants(self.side):
                raise Illegal("A garrison has no allies: any other player runs it, for no gain.")
            for opponent in battle.participants(self.side.other):
                absences.require_opponents(position, self.empire, opponent.empire)
            title = f"Battle {battle.id}: {name} joins {position.name_of(battle.lead(self.side))}"
        return Outcome(title, [events.AllySet(battle.id, self.empire, self.side)])


class TakeBye(Action, frozen=True, tag="take-bye"):
    """A player who has no opponent this turn earns their expansion without a game."""

    empire: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        position.require_running()
        absences.require_present(position, self.empire)
        name = position.name_of(self.empire)
        if position.has_bye(self.empire) or position.settled_this_turn(Status.PLAYED, self.empire):
            raise Illegal(f"{name} has had a game or a bye in this turn already.")
        bye = Bye(position.byes.next_id, position.turn, self.empire)
        return Outcome(f"{name} takes a bye", [events.ByeTaken(bye)])
