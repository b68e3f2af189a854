"""A battle as a line in a list: who fights, where, for how many points, and how it stands."""

from dataclasses import dataclass

from campaign.battle import Side
from campaign.planet import Hex
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from ui.views import battle_text


@dataclass(frozen=True)
class BattleSide:
    name: str
    empires: tuple[Empire, ...]
    """The lead comes first. A garrison has none."""

    @property
    def lead(self) -> Empire | None:
        return self.empires[0] if self.empires else None

    @property
    def colour(self) -> str | None:
        return self.lead.colour if self.lead else None


@dataclass(frozen=True)
class BattleSummary:
    number: int
    turn: int
    status: Status
    tile: Hex
    place: str
    mission: str
    attacker: BattleSide
    defender: BattleSide
    sides: str
    """Such as ``Iron Pact against Ashen Veil``."""
    limits: str
    outcome: str
    overdue: bool
    begun: bool

    @property
    def title(self) -> str:
        return f"Battle {self.number}: {self.place}"


def battle_summary(position: Position, battle: Battle) -> BattleSummary:
    attacker, defender = (
        BattleSide(
            battle_text.side(position, battle, side),
            tuple(position.empires[each.empire] for each in battle.participants(side)),
        )
        for side in Side
    )
    return BattleSummary(
        battle.id,
        battle.turn,
        battle.status,
        battle.tile,
        battle_text.place(position, battle),
        battle.briefing.title,
        attacker,
        defender,
        battle_text.sides(position, battle),
        battle_text.limits(battle.briefing),
        battle_text.outcome(position, battle),
        overdue=position.is_overdue(battle),
        begun=bool(battle.moves),
    )


def all_battles(position: Position) -> list[BattleSummary]:
    """The open battles come first, and the newest first among equals."""
    battles = sorted(position.battles.values(), key=lambda b: (b.status != Status.OPEN, -b.id))
    return [battle_summary(position, battle) for battle in battles]


def open_battles(position: Position) -> list[BattleSummary]:
    return [battle_summary(position, battle) for battle in position.open_battles()]


def leads(position: Position, battle: Battle) -> dict[Side, Empire | None]:
    """The empire at the head of each side, or None for a garrison."""
    return {side: position.empires.get(battle.lead(side) or 0) for side in Side}
