"""The news for the club, from which the picture, the chat text and the web page are made."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self

from campaign import names
from campaign.play import map_changes
from campaign.play.timeline import Timeline
from campaign.rules import fielded_armies
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from ui.views import battle_text, map_selection, stakes
from ui.views.battle_sheet import content
from ui.views.battle_sheet.model import Item, Line, Section
from ui.views.map_scene import Marks, Scene
from ui.views.owed import PlayerOwed, by_player, owed_items
from ui.views.roll_of_honour import RollOfHonour
from ui.views.standings import Standings
from ui.views.tile_changes import ChangedTile
from ui.views.unit_details import UnitDetails


@dataclass(frozen=True)
class OpenBattle:
    number: int
    place: str
    sides: str
    attacker: Empire
    mission: str
    system: str
    limits: str
    state: str
    overdue: bool
    briefing: tuple[Section, ...]
    """The battle sheet's sections, with nothing in them but lines of text."""


@dataclass(frozen=True)
class Result:
    number: int
    place: str
    sides: str
    victor: Empire | None
    headline: str
    settled_by: str
    """Such as ``Forfeit``. It is empty for a game that was played."""
    details: tuple[str, ...]
    story: str
    """What the organiser wrote about the battle."""


@dataclass(frozen=True)
class TurnResults:
    turn: int
    results: tuple[Result, ...]

    @property
    def count(self) -> str:
        return names.counted(len(self.results), "battle")


@dataclass(frozen=True)
class News:
    turn: int
    """The turn that is reported. It is the previous turn if the present one has only just begun."""
    standings: Standings
    changes: tuple[ChangedTile, ...]
    open_battles: tuple[OpenBattle, ...]
    turns: tuple[TurnResults, ...]
    """The results of every turn, with the latest turn first."""
    veterans: tuple[UnitDetails, ...]
    scene: Scene
    marks: Marks
    owed: tuple[PlayerOwed, ...]

    @classmethod
    def of(cls, timeline: Timeline) -> Self:
        position, (turn, changed) = timeline.state, map_changes.latest(timeline)
        changes = tuple(ChangedTile.of(position, each) for each in changed.values())
        labels = {change.tile: change.label for change in changes}
        return cls(
            turn,
            Standings.of(position, _gains(changed.values())),
            changes,
            tuple(_open_battle(position, battle) for battle in position.open_battles()),
            tuple(_turns(position)),
            RollOfHonour.of(position).veterans,
            Scene.of(position),
            Marks(fronts=map_selection.open_fronts(position), changes=labels),
            by_player(owed_items(position)),
        )

    @property
    def changes_title(self) -> str:
        return f"Changes in turn {self.turn}"

    @property
    def latest_results(self) -> list[Result]:
        return [each for turn in self.turns if turn.turn >= self.turn for each in turn.results]


def _gains(changes: Iterable[map_changes.TileChange]) -> Counter[int | None]:
    gains: Counter[int | None] = Counter()
    for before, now, _ in changes:
        gains[now.owner] += 1
        gains[before.owner if before else None] -= 1
    return gains


def _open_battle(position: Position, battle: Battle) -> OpenBattle:
    briefing = fielded_armies.briefing(position, battle)
    sections = content.sheet(position, battle).sections
    return OpenBattle(
        battle.id,
        battle_text.place(position, battle),
        battle_text.sides(position, battle),
        position.empires[battle.attacker],
        briefing.title,
        briefing.system,
        battle_text.limits(briefing),
        battle_text.outcome(position, battle),
        position.is_overdue(battle),
        tuple(_text_only(section) for section in sections if section.in_chat),
    )


def _text_only(section: Section) -> Section:
    def lines(items: Iterable[Item]) -> tuple[Line, ...]:
        return tuple(item for item in items if isinstance(item, Line))

    columns = tuple(replace(column, items=lines(column.items)) for column in section.columns)
    return replace(section, columns=columns, footing=lines(section.footing))


def _turns(position: Position) -> Iterator[TurnResults]:
    settled = [each for each in position.battles.values() if each.status is not Status.OPEN]
    settled.sort(key=lambda each: (-(each.settled or 0), each.id))
    for turn, battles in groupby(settled, key=lambda each: each.settled or 0):
        yield TurnResults(turn, tuple(_result(position, battle) for battle in battles))


def _result(position: Position, battle: Battle) -> Result:
    lead = battle.lead(battle.winner) if battle.winner else None
    return Result(
        battle.id,
        battle_text.place(position, battle),
        battle_text.sides(position, battle),
        None if lead is None else position.empires[lead],
        battle_text.outcome(position, battle),
        "" if battle.status is Status.PLAYED else battle.status.capitalize(),
        tuple(_details(position, battle)),
        battle.story,
    )


def _details(position: Position, battle: Battle) -> Iterator[str]:
    if not (report := battle.report):
        return
    if battle.status is not Status.PLAYED:
        yield f"No game was played. {report.reason}".strip()
    score = "scores {}–{}".format(*report.scores) if report.scores else ""
    if grade := ", ".join(filter(None, (report.margin, score))):
        yield f"{grade.capitalize()}."
    if roll := battle.capture_roll:
        yield f"Capture roll: {stakes.capture_sum(roll)}."
    if counter := battle.counter_attack:
        fate = "took" if counter.roll.success else "failed to take"
        yield f"{position.name_of(battle.defender)} struck back, and {fate} {counter.tile}."
    for done in position.trainings_after(battle.id):
        if done.passed:
            skill = f", with {done.skill}" if done.skill else ""
            unit = position.unit(done.unit).title
            yield f"New veterans for {position.name_of(done.empire)}: {unit}{skill}."
