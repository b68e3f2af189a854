"""An empire's battles, counted by how each was settled."""

from typing import NamedTuple

from campaign.rules.position import Position
from campaign.rules.records import Status


class Score(NamedTuple):
    won: int
    lost: int

    def __str__(self) -> str:
        return f"{self.won} won, {self.lost} lost" if any(self) else "–"


class BattleCounts(NamedTuple):
    played: int
    """Games that were really played, as a lead or as an ally."""
    won: int
    """How many of the played games it won."""
    forfeits: Score
    dice_offs: Score
    overdue: int
    void: int


def count_battles(position: Position, empire: int) -> BattleCounts:
    battles = position.battles_of(empire)

    def score(status: Status) -> Score:
        wins = [b.winner is b.side_of(empire) for b in battles if b.status is status and b.winner]
        return Score(wins.count(True), wins.count(False))

    return BattleCounts(
        played=sum(each.status is Status.PLAYED for each in battles),
        won=score(Status.PLAYED).won,
        forfeits=score(Status.FORFEIT),
        dice_offs=score(Status.DICE_OFF),
        overdue=sum(map(position.is_overdue, battles)),
        void=sum(each.status is Status.VOID for each in battles),
    )
