"""Events of a battle, from its declaration to what follows its result."""

from campaign.battle import Briefing, Report, Side
from campaign.battle.game_systems import Move
from campaign.battle.roll_offs import RollOff
from campaign.play.events.event import Event
from campaign.play.state import State
from campaign.rules.honours_kept import HonoursKept
from campaign.rules.records import Battle, CaptureRoll, CounterAttack, PlayerReport, Status


class AttackDeclared(Event, frozen=True, tag="attack-declared"):
    battle: Battle

    def apply(self, state: State) -> None:
        state.put(self.battle)


class ArmyFielded(Event, frozen=True, tag="army-fielded"):
    battle: int
    empire: int
    army: int
    units: tuple[int, ...] | None = None

    def apply(self, state: State) -> None:
        state.put(state.battles[self.battle].with_army(self.empire, self.army, self.units))


class AllySet(Event, frozen=True, tag="ally-set"):
    battle: int
    empire: int
    side: Side | None

    def apply(self, state: State) -> None:
        state.put(state.battles[self.battle].with_ally(self.empire, self.side))


class BriefingAmended(Event, frozen=True, tag="briefing-amended"):
    battle: int
    briefing: Briefing
    restart: bool = False
    """Whether the steps taken so far are dropped, because they do not fit the new briefing."""

    def apply(self, state: State) -> None:
        battle = state.battles[self.battle]
        state.put(battle.but(briefing=self.briefing, moves=() if self.restart else battle.moves))


class GameMoved(Event, frozen=True, tag="game-moved"):
    """A step was taken in a game of any system. The move holds the game after that step."""

    battle: int
    move: Move

    def apply(self, state: State) -> None:
        battle = state.battles[self.battle]
        state.put(battle.but(moves=(*battle.moves, self.move)))


class MoveTakenBack(Event, frozen=True, tag="move-taken-back"):
    battle: int

    def apply(self, state: State) -> None:
        battle = state.battles[self.battle]
        state.put(battle.but(moves=battle.moves[:-1]))


class BattleNoteSet(Event, frozen=True, tag="story-told"):
    battle: int
    story: str

    def apply(self, state: State) -> None:
        state.put(state.battles[self.battle].but(story=self.story))


class PlayerReportsSet(Event, frozen=True, tag="player-reports-set"):
    battle: int
    reports: tuple[PlayerReport, ...] = ()

    def apply(self, state: State) -> None:
        state.put(state.battles[self.battle].but(player_reports=self.reports))


class BattleFought(Event, frozen=True, tag="battle-fought"):
    battle: int
    report: Report
    capture_roll: CaptureRoll | None = None
    captured: bool = False
    reckonings: tuple[HonoursKept, ...] = ()
    status: Status = Status.PLAYED

    def apply(self, state: State) -> None:
        battle = state.battles[self.battle].but(
            status=self.status, settled=state.turn, reckonings=self.reckonings
        )
        state.put(
            battle.but(report=self.report, capture_roll=self.capture_roll, captured=self.captured)
        )


class ReportAmended(Event, frozen=True, tag="report-amended"):
    """Survivors were named after the result was recorded."""

    battle: int
    report: Report

    def apply(self, state: State) -> None:
        state.put(state.battles[self.battle].but(report=self.report))


class DicedOff(Event, frozen=True, tag="diced-off"):
    battle: int
    roll_off: RollOff

    def apply(self, state: State) -> None:
        state.put(state.battles[self.battle].but(dice_off=self.roll_off))


class BattleVoided(Event, frozen=True, tag="battle-voided"):
    battle: int

    def apply(self, state: State) -> None:
        state.put(state.battles[self.battle].but(status=Status.VOID, settled=state.turn))


class CounterAttacked(Event, frozen=True, tag="counter-attacked"):
    battle: int
    counter_attack: CounterAttack

    def apply(self, state: State) -> None:
        state.put(state.battles[self.battle].but(counter_attack=self.counter_attack))
