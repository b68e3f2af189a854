"""A battle as one player sees it: its briefing, what has been reported, and the result form."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from campaign.battle import Side
from campaign.dice import Throw
from campaign.rules import capture, fielded_armies
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from ui.views import news
from ui.views.battle_sheet.model import Section
from ui.views.battle_summary import BattleSummary, battle_summary
from ui.views.player_reports import ShownReport, shown_reports


@dataclass(frozen=True)
class ArmyChoice:
    id: int
    name: str
    units: dict[int, str]


@dataclass(frozen=True)
class Losses:
    """An empire in the battle, with the army that it fielded or else all that it might have."""

    empire: Empire
    armies: tuple[ArmyChoice, ...]


@dataclass(frozen=True)
class ResultForm:
    losses: tuple[Losses, ...]
    throws: tuple[Throw, ...]
    """The dice for an attacker's win."""
    honours_at_stake: bool
    """Whether a lost unit may call for more dice."""

    @classmethod
    def of(cls, position: Position, battle: Battle) -> Self:
        briefing = fielded_armies.briefing(position, battle)
        return cls(
            tuple(each for each in _losses(position, battle) if each.armies),
            capture.throws(battle.capture) if battle.capture else (),
            any(unit.honours for side in Side for unit in briefing.force(side).units),
        )


@dataclass(frozen=True)
class PlayerBattle:
    summary: BattleSummary
    briefing: tuple[Section, ...] = ()
    result: news.Result | None = None
    next_step: str = ""
    mine: ShownReport | None = None
    theirs: ShownReport | None = None
    form: ResultForm | None = None
    """None unless the battle is open and the player is in it."""

    @property
    def number(self) -> int:
        return self.summary.number

    @classmethod
    def of(cls, position: Position, empire: int | None, number: int) -> Self:
        battle = position.battle(number)
        summary = battle_summary(position, battle)
        if battle.status is not Status.OPEN:
            return cls(summary, result=news.result(position, battle))
        briefing = news.briefing_text(position, battle)
        side = None if empire is None else battle.side_of(empire)
        if side is None:
            return cls(summary, briefing)
        said = {battle.side_of(each.author.id): each for each in shown_reports(position, battle)}
        mine, theirs = said.get(side), said.get(side.other)
        step = _next_step(position, battle, side, mine, theirs)
        return cls(summary, briefing, None, step, mine, theirs, ResultForm.of(position, battle))


def _next_step(
    position: Position,
    battle: Battle,
    side: Side,
    mine: ShownReport | None,
    theirs: ShownReport | None,
) -> str:
    if mine and theirs:
        return (
            "The two reports differ. The organiser decides, unless one of you confirms the other's."
        )
    if theirs:
        return f"{theirs.author.name} has reported the result. Confirm it, or dispute it."
    if mine and battle.defender is None:
        return "Your report is waiting for the organiser to accept it."
    if mine:
        return (
            f"Your report is waiting for {position.name_of(battle.lead(side.other))} to confirm it."
        )
    return "Play the game, and then report its result."


def _losses(position: Position, battle: Battle) -> Iterator[Losses]:
    for side in Side:
        for each in battle.participants(side):
            armies = [a for a in position.armies_of(each.empire) if each.army in (None, a.id)]
            choices = []
            for army in armies:
                lineup = fielded_armies.with_army(position, battle, army.id)
                titles = fielded_armies.briefing(position, lineup).force(side).titles
                units = {unit.id: titles[unit.id] for unit in army.units if unit.id in titles}
                choices.append(ArmyChoice(army.id, army.name, units))
            yield Losses(position.empires[each.empire], tuple(choices))
