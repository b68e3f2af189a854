"""The base class of every action, and what running one returns."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple, Self

from campaign.dice import Roll, Roller, Throw
from campaign.errors import Refusal
from campaign.play.events import AnyEvent
from campaign.rules.position import Position
from campaign.value import Value


class Outcome(NamedTuple):
    title: str
    """What happened, as the log and the Undo command will say it."""
    events: Sequence[AnyEvent]


class Action(Value, frozen=True, tag_field="action", forbid_unknown_fields=True):
    """Something that a person asks for. It is saved in the journal as the entry's intent.

    A correction reads the intent back, so an action's tag and fields are part of the file format.
    """

    is_rerun: ClassVar[bool] = True
    """Whether a correction runs it again. If not, the correction keeps the events that it made."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        """Check the rules and roll the dice, changing nothing. Raises a `Refusal`.

        Whether an action is refused never depends on how its dice fall.
        """
        raise NotImplementedError

    def intent(self) -> Self:
        """The action as it is saved in the journal.

        A few leave out what their entry already holds.
        """
        return self

    def refusal(self, position: Position) -> str | None:
        """Why this cannot be done now, or None if it can."""
        try:
            self.run(position, Roller())
        except Refusal as refusal:
            return str(refusal)
        return None

    def throws(self, position: Position) -> list[Throw]:
        """The dice that this would call for, in order. The list is empty if it would be refused."""
        rehearsal = Roller()
        try:
            self.run(position, rehearsal)
        except Refusal:
            return []
        rolls = [each for each in rehearsal.record if isinstance(each, Roll)]
        return [Throw(roll.purpose, roll.expression) for roll in rolls]
