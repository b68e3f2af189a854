"""Events of the campaign as a whole: its rules, its empires and its turns."""

from datetime import date

from campaign.play.events.event import Event
from campaign.play.state import State
from campaign.rules.empire import Empire
from campaign.rules.records import Bye, CarriedOver, Header
from campaign.rules.ruleset import Ruleset
from campaign.rules.settings import Settings


class CampaignFounded(Event, frozen=True, tag="campaign-founded"):
    header: Header

    def apply(self, state: State) -> None:
        state.put(self.header)


class RulesChanged(Event, frozen=True, tag="rules-changed"):
    rules: Ruleset

    def apply(self, state: State) -> None:
        state.put(state.header.but(rules=self.rules))


class SettingsChanged(Event, frozen=True, tag="settings-changed"):
    settings: Settings

    def apply(self, state: State) -> None:
        state.put(state.header.but(rules=state.rules.but(settings=self.settings)))


class EmpireSet(Event, frozen=True, tag="empire-set"):
    empire: Empire

    def apply(self, state: State) -> None:
        state.put(self.empire)


class ByeTaken(Event, frozen=True, tag="bye-taken"):
    bye: Bye

    def apply(self, state: State) -> None:
        state.put(self.bye)


class DeadlineSet(Event, frozen=True, tag="deadline-set"):
    deadline: date | None

    def apply(self, state: State) -> None:
        state.put(state.header.but(deadline=self.deadline))


class TurnEnded(Event, frozen=True, tag="turn-ended"):
    next_turn: int
    carried_over: CarriedOver | None = None

    def apply(self, state: State) -> None:
        header = state.header.but(turn=self.next_turn, deadline=None)
        state.put(header.but(carried_over=self.carried_over))


class CampaignWon(Event, frozen=True, tag="campaign-won"):
    victors: tuple[int, ...]
    """The empires that won. An empty tuple cancels a victory, so that the campaign plays on."""

    def apply(self, state: State) -> None:
        state.put(state.header.but(victors=self.victors))
