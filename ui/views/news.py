"""What there is to tell the club, as data for the picture, the text and the page. No Qt."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.planet import Hex
from campaign.play import map_changes
from campaign.play.timeline import Timeline
from campaign.rules import unit_records, victory
from campaign.rules.battle_counts import count_battles
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from ui.views import people, wording


@dataclass(frozen=True)
class Rank:
    standing: victory.Standing
    gained: int
    """Tiles, in the turn that is reported. Negative for a loss."""
    unplayed_wins: int

    @property
    def trend(self) -> str:
        return f"{'▲' if self.gained > 0 else '▼'}{abs(self.gained)}" if self.gained else ""

    @property
    def wins(self) -> str:
        unplayed = f" ({self.unplayed_wins} without a game)" if self.unplayed_wins else ""
        return names.counted(self.standing.wins, "win") + unplayed

    @property
    def presence(self) -> str:
        """Empty for an empire whose own player is at the table."""
        empire = self.standing.empire
        if empire.withdrawn:
            return "withdrawn"
        if empire.away_since is None:
            return ""
        return f"away, {empire.stand_in} stands in" if empire.stand_in else "away"


@dataclass(frozen=True)
class Change:
    tile: Hex
    owner: Empire | None
    word: str
    """Short enough to go on the tile."""
    sentence: str


@dataclass(frozen=True)
class Result:
    battle: Battle
    victor: Empire | None
    headline: str
    details: tuple[str, ...]


@dataclass(frozen=True)
class News:
    position: Position
    turn: int
    """The turn that is reported: the last one, if this has only just begun."""
    ranks: tuple[Rank, ...]
    teams: tuple[victory.Contender, ...]
    """Empty if nobody is in a team."""
    changes: tuple[Change, ...]
    results: tuple[Result, ...]
    """Those of every turn, the latest turn first."""
    veterans: tuple[unit_records.UnitRecord, ...]

    @classmethod
    def of(cls, timeline: Timeline) -> Self:
        position, (turn, shifts) = timeline.state, map_changes.latest(timeline)
        settled = [each for each in position.battles.values() if each.status is not Status.OPEN]
        settled.sort(key=lambda each: (-(each.settled or 0), each.id))
        return cls(
            position,
            turn,
            tuple(_ranks(position, shifts.values())),
            tuple(victory.contenders(position)) if people.teams(position) else (),
            tuple(_change(position, shift) for shift in shifts.values()),
            tuple(_result(position, battle) for battle in settled),
            tuple(unit_records.roll_of_honour(position)),
        )

    @property
    def name(self) -> str:
        return self.position.header.name

    @property
    def stage(self) -> str:
        if self.position.header.victors:
            return f"Finished in turn {self.position.turn}"
        return f"Turn {self.position.turn} of {self.position.settings.last_turn}"

    @property
    def deadline(self) -> str:
        header = self.position.header
        if header.victors or not (day := header.deadline):
            return ""
        return f"Turn {header.turn} ends on {day:%A} {day.day} {day:%B %Y}."

    @property
    def headline(self) -> str:
        """Who has won, or else who leads."""
        if victors := self.position.header.victors:
            winners = names.listed(map(self.position.name_of, victors))
            return f"Victory for {winners}!"
        rows = victory.contenders(self.position)
        if len(rows) < 2:
            return ""
        level = [row.name for row in rows if row.tiles == rows[0].tiles]
        tiles = names.counted(rows[0].tiles, "tile")
        if len(level) == 1:
            return f"In the lead: {level[0]}, with {tiles}, {rows[0].tiles - rows[1].tiles} clear."
        who = names.listed(level) if len(level) <= 3 else f"{len(level)} rivals"
        return f"{who} are level on {tiles}."

    @property
    def latest_results(self) -> list[Result]:
        return [each for each in self.results if (each.battle.settled or 0) >= self.turn]


def career(record: unit_records.UnitRecord) -> str:
    battles = names.counted(len(record.outings), "battle")
    retired = ", retired" if record.unit.retired else ""
    return f"{battles}, won {record.won}, survived {record.survived}{retired}"


def _ranks(position: Position, shifts: Iterable[map_changes.TileChange]) -> Iterator[Rank]:
    gains: Counter[int | None] = Counter()
    for before, now, _ in shifts:
        gains[now.owner] += 1
        gains[before.owner if before else None] -= 1
    for standing in victory.standings(position):
        empire = standing.empire.id
        battles = count_battles(position, empire)
        yield Rank(standing, gains[empire], battles.forfeits.won + battles.dice_offs.won)


def _change(position: Position, shift: map_changes.TileChange) -> Change:
    before, now, means = shift
    owner = None if now.owner is None else position.empires[now.owner]
    if before is None:
        word, sentence = "New", f"{now.title} was added to the map"
    elif before.owner == now.owner:
        word, sentence = "Edited", f"{now.title} was changed by the organiser"
        if owner and now.building and now.building != before.building:
            word, sentence = "Built", f"{owner.name} built a {now.building} at {now.title}"
    elif owner is None:
        word, sentence = "Left", f"{position.name_of(before.owner)} left {now.title}"
    elif means is map_changes.Cause.JOINING:
        word, sentence = "Joined", f"{owner.name} joined the campaign at {now.title}"
    elif means is map_changes.Cause.GIFT:
        word, sentence = "Given", f"{owner.name} was given {now.title}"
    elif before.owner is None:
        word, sentence = "Claimed", f"{owner.name} claimed {now.title}"
    else:
        loser = position.name_of(before.owner)
        word, sentence = "Taken", f"{owner.name} took {now.title} from {loser}"
    return Change(now.hex, owner, word, sentence)


def _result(position: Position, battle: Battle) -> Result:
    lead = battle.lead(battle.winner) if battle.winner else None
    victor = None if lead is None else position.empires[lead]
    details = tuple(_details(position, battle))
    return Result(battle, victor, wording.outcome(position, battle), details)


def _details(position: Position, battle: Battle) -> Iterator[str]:
    if not (report := battle.report):
        return
    if battle.status is not Status.PLAYED:
        yield f"No game was played. {report.reason}".strip()
    score = "scores {}–{}".format(*report.scores) if report.scores else ""
    if grade := ", ".join(filter(None, (report.margin, score))):
        yield f"{grade.capitalize()}."
    if roll := battle.capture_roll:
        yield f"Capture roll: {wording.capture_sum(roll)}."
    if counter := battle.counter_attack:
        fate = "took" if counter.roll.success else "failed to take"
        yield f"{position.name_of(battle.defender)} struck back, and {fate} {counter.tile}."
    for done in position.trainings_after(battle.id):
        if done.passed:
            skill = f", with {done.skill}" if done.skill else ""
            unit = position.unit(done.unit).title
            yield f"New veterans for {position.name_of(done.empire)}: {unit}{skill}."
