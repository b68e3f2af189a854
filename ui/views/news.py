"""The news for the club, from which the picture, the chat text and the web page are made."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Self

from campaign import names
from campaign.play import map_changes
from campaign.play.past_turns import corrected_in, until_end_of
from campaign.play.timeline import Timeline
from campaign.progress import Progress, ignore_progress
from campaign.rules import fielded_armies
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from ui.views import battle_text, map_selection, stakes, tile_changes
from ui.views.battle_sheet import content
from ui.views.battle_sheet.model import Item, Line, Section
from ui.views.map_scene import Marks, Scene
from ui.views.next_steps import next_steps
from ui.views.owed import PlayerOwed, by_player, owed_items
from ui.views.roll_of_honour import RollOfHonour
from ui.views.standings import Standings
from ui.views.table_results import Events, ShownResult
from ui.views.tile_changes import ChangedTile
from ui.views.unit_details import UnitDetails


@dataclass(frozen=True)
class OpenBattle:
    number: int
    place: str
    sides: str
    players: str
    """Such as ``Sam against Jo``. It is empty if the empires' names say as much."""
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
    players: str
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

    corrections: tuple[str, ...]
    """A sentence for each result that was corrected during the turn that is reported, or since."""
    next_steps: tuple[str, ...]
    events: tuple[ShownResult, ...]
    """The events and spoils since the reported turn began, and all that are waiting or in force."""

    @classmethod
    def of(
        cls, timeline: Timeline, turn: int | None = None, progress: Progress = ignore_progress
    ) -> Self:
        """The latest news, or the news as it stood at the end of `turn`."""
        corrected = corrected_in(timeline)
        if turn is None:
            turn, changed = map_changes.latest(timeline)
        else:
            timeline = until_end_of(timeline, turn, progress)
            changed = map_changes.this_turn(timeline)
        position = timeline.state
        changes, labels = tile_changes.for_the_news(position, changed.values())
        return cls(
            turn,
            Standings.of(position, gains(changed.values())),
            changes,
            tuple(_open_battle(position, battle) for battle in position.open_battles()),
            tuple(_turns(position, corrected, progress)),
            RollOfHonour.of(position).veterans,
            Scene.of(position),
            Marks(fronts=map_selection.open_fronts(position), changes=labels),
            by_player(owed_items(position)),
            tuple(
                _correction(position, battle)
                for number, when in corrected.items()
                if when >= turn and (battle := position.battles.get(number)) and battle.report
            ),
            tuple(next_steps(position)),
            Events.of(position, turn).results,
        )

    @property
    def changes_title(self) -> str:
        return f"Changes in turn {self.turn}"

    @property
    def latest_results(self) -> list[Result]:
        return [each for turn in self.turns if turn.turn >= self.turn for each in turn.results]


def gains(changes: Iterable[map_changes.TileChange]) -> Counter[int | None]:
    gained: Counter[int | None] = Counter()
    for before, now, *_ in changes:
        gained[now.owner] += 1
        gained[before.owner if before else None] -= 1
    return gained


def _open_battle(position: Position, battle: Battle) -> OpenBattle:
    briefing = fielded_armies.briefing(position, battle)
    return OpenBattle(
        battle.id,
        battle_text.place(position, battle),
        battle_text.sides(position, battle),
        battle_text.players(position, battle),
        position.empires[battle.attacker],
        briefing.title,
        briefing.system,
        battle_text.limits(briefing),
        battle_text.outcome(position, battle),
        position.is_overdue(battle),
        briefing_text(position, battle),
    )


def briefing_text(position: Position, battle: Battle) -> tuple[Section, ...]:
    sections = content.sheet(position, battle).sections
    return tuple(_text_only(section) for section in sections if section.in_chat)


def _text_only(section: Section) -> Section:
    def lines(items: Iterable[Item]) -> tuple[Line, ...]:
        return tuple(item for item in items if isinstance(item, Line))

    columns = tuple(replace(column, items=lines(column.items)) for column in section.columns)
    return replace(section, columns=columns, footing=lines(section.footing))


def _turns(
    position: Position, corrected: Mapping[int, int], progress: Progress
) -> Iterator[TurnResults]:
    settled = [each for each in position.battles.values() if each.status is not Status.OPEN]
    settled.sort(key=lambda each: (-(each.settled or 0), each.id))
    for turn, battles in groupby(settled, key=lambda each: each.settled or 0):
        progress(1 - turn / position.turn / 2)
        results = (result(position, battle, corrected.get(battle.id)) for battle in battles)
        yield TurnResults(turn, tuple(results))


def result(position: Position, battle: Battle, corrected: int | None = None) -> Result:
    lead = battle.lead(battle.winner) if battle.winner else None
    correction = [f"This result was corrected in turn {corrected}."] if corrected else []
    return Result(
        battle.id,
        battle_text.place(position, battle),
        battle_text.sides(position, battle),
        battle_text.players(position, battle),
        None if lead is None else position.empires[lead],
        battle_text.outcome(position, battle),
        "" if battle.status is Status.PLAYED else battle.status.capitalize(),
        (*_details(position, battle), *correction),
        battle.story,
    )


def spoils(position: Position, battle: int) -> list[str]:
    won = position.table_results.labelled(("after", battle))
    return [f"Spoils for {position.name_of(each.empire)}: {each.row.name}." for each in won]


def _correction(position: Position, battle: Battle) -> str:
    return f"Battle {battle.id} was corrected: {battle_text.outcome(position, battle)}"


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
    yield from spoils(position, battle.id)
    for done in position.trainings_after(battle.id):
        if done.passed:
            skill = f", with {done.skill}" if done.skill else ""
            unit = position.unit_title(done.unit)
            yield f"New veterans for {position.name_of(done.empire)}: {unit}{skill}."
