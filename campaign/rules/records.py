"""What a campaign remembers of its battles, trainings, expansions and turns."""

from datetime import date
from enum import StrEnum

from campaign.battle import Briefing, Report, Side, game_systems
from campaign.battle.roll_offs import RollOff
from campaign.dice import Roll
from campaign.planet import Hex, Layout
from campaign.planet.backdrop import Backdrop
from campaign.rules.counter_records import Movement
from campaign.rules.evening import Evening
from campaign.rules.honours_kept import HonoursKept
from campaign.rules.ruleset import Ruleset
from campaign.value import Value


class Shield(Value, frozen=True):
    """A generator that protects a tile, and what it adds to a capture roll."""

    generator: Hex
    strength: str
    source: str = "shield generator"


class Capture(Value, frozen=True):
    """The terms of a capture roll."""

    target: int
    long_range: bool = False
    shields: tuple[Shield, ...] = ()


class CaptureRoll(Value, frozen=True):
    terms: Capture
    dice: Roll
    shields: tuple[Roll, ...]
    success: bool

    @property
    def total(self) -> int:
        return self.dice.total + sum(shield.total for shield in self.shields)


class CounterAttack(Value, frozen=True):
    tile: Hex
    roll: CaptureRoll


class Participant(Value, frozen=True):
    empire: int
    army: int | None = None
    units: tuple[int, ...] | None = None
    """The ids of the units that take part, or None for the army's present list."""
    counter: int | None = None
    """The army on the map that fights, if armies march."""


class PlayerReport(Value, frozen=True):
    """What a player says happened in a battle. It is not a result until it is agreed."""

    empire: int
    winner: Side | None
    destroyed: tuple[int, ...] = ()
    armies: tuple[int, ...] = ()
    scores: tuple[int, int] | None = None
    dice: tuple[int, ...] | None = None
    """The dice that were really rolled, or None if Hexfront is to roll."""

    def repeats(self, earlier: "PlayerReport") -> bool:
        """Whether it says the same as an earlier report. It need not repeat the dice."""
        dice = earlier.dice if self.dice is None else self.dice
        return self.but(empire=earlier.empire, dice=dice) == earlier


class Status(StrEnum):
    OPEN = "open"
    PLAYED = "played"
    FORFEIT = "forfeit"
    DICE_OFF = "dice-off"
    VOID = "void"


class Battle(Value, frozen=True):
    id: int
    turn: int
    """The turn in which it was declared."""
    tile: Hex
    attackers: tuple[Participant, ...]
    """The attacking empires, with the one that leads them first."""
    defenders: tuple[Participant, ...]
    """The defending empires, with the one that leads them first. A garrison has none."""
    briefing: Briefing
    planetstrike: bool = False
    capture: Capture | None = None
    """The terms of the capture roll, or None if a win takes the tile with no roll."""
    status: Status = Status.OPEN
    settled: int | None = None
    """The turn in which it stopped being open."""
    report: Report | None = None
    capture_roll: CaptureRoll | None = None
    captured: bool = False
    counter_attack: CounterAttack | None = None
    story: str = ""
    moves: tuple[game_systems.Move, ...] = ()
    """The steps of the game on the table, if it is played with Hexfront's help."""
    dice_off: RollOff | None = None
    reckonings: tuple[HonoursKept, ...] = ()
    """What the losses did to battle honours."""
    player_reports: tuple[PlayerReport, ...] = ()
    """At most one from each side. They matter only while the battle is open."""
    uses_up: tuple[int, ...] = ()
    """The ids of the events and spoils that last for one battle, and are on its briefing."""

    @property
    def game(self) -> game_systems.AnyGame:
        return self.moves[-1].game if self.moves else game_systems.opening(self.briefing)

    @property
    def attacker(self) -> int:
        return self.attackers[0].empire

    @property
    def defender(self) -> int | None:
        return self.defenders[0].empire if self.defenders else None

    @property
    def winner(self) -> Side | None:
        return self.report.winner if self.report else None

    def participants(self, side: Side) -> tuple[Participant, ...]:
        return self.attackers if side is Side.ATTACKER else self.defenders

    def lead(self, side: Side) -> int | None:
        return self.attacker if side is Side.ATTACKER else self.defender

    def side_of(self, empire: int) -> Side | None:
        return next((s for s in Side for p in self.participants(s) if p.empire == empire), None)

    def report_from(self, side: Side | None) -> PlayerReport | None:
        return next((r for r in self.player_reports if self.side_of(r.empire) is side), None)

    def army_of(self, empire: int) -> int | None:
        return next((p.army for p in self.attackers + self.defenders if p.empire == empire), None)

    def with_ally(self, empire: int, side: Side | None) -> "Battle":
        """The battle with an empire as an ally on one side or, if `side` is None, on neither."""
        attackers, defenders = (
            (
                *(each for each in self.participants(which) if each.empire != empire),
                *([Participant(empire)] if which is side else []),
            )
            for which in Side
        )
        return self.but(attackers=attackers, defenders=defenders)

    def with_army(
        self, empire: int, army: int | None, units: tuple[int, ...] | None = None
    ) -> "Battle":
        def armed(side: tuple[Participant, ...]) -> tuple[Participant, ...]:
            return tuple(
                each.but(army=army, units=units) if each.empire == empire else each for each in side
            )

        return self.but(attackers=armed(self.attackers), defenders=armed(self.defenders))


class Training(Value, frozen=True):
    id: int
    turn: int
    empire: int
    army: int
    battle: int
    unit: int
    survivors: int
    """How many survivors the unit was picked from."""
    roll: Roll
    bonus: int
    target: int
    passed: bool
    skill: str | None = None
    """The rule that the veteran gained.

    It is None until that is chosen or rolled, and empty if there was none left to gain.
    """


class Expansion(Value, frozen=True):
    id: int
    turn: int
    empire: int
    tile: Hex
    building: str | None = None
    """The building that was put up. With no `site` either, the tile was claimed."""
    site: str | None = None


class Bye(Value, frozen=True):
    id: int
    turn: int
    empire: int


class CarriedOver(Value, frozen=True):
    """What empires were still owed when the last turn ended, and may use in this one."""

    counter_attacks: tuple[int, ...] = ()
    """The battles that earned them."""
    trainings: tuple[tuple[int, int], ...] = ()
    """Each is an empire, and the turn in which it earned the training."""
    expansions: tuple[int, ...] = ()
    """An empire is listed once for each expansion."""


class Header(Value, frozen=True):
    """The facts about a campaign as a whole, such as its name, its rules and its turn."""

    name: str
    rules: Ruleset
    layout: Layout = Layout.FLAT
    turn: int = 1
    victors: tuple[int, ...] = ()
    """The empires that have won. Once there are any, the campaign is over."""
    backdrop: Backdrop | None = None
    one_off: bool = False
    """Whether this is a one-off battle, which has no real map."""
    deadline: date | None = None
    """When the organiser means to end this turn."""
    evening: Evening = Evening()
    carried_over: CarriedOver | None = None
    movement: Movement = Movement()
