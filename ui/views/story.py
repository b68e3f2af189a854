"""The story as it is read: an introduction, and a chapter for each turn."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from campaign import names
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, Status
from campaign.rules.story import INTRODUCTION, Photo, Picture, Topic
from ui.views import battle_text, news, story_markdown
from ui.views.punctuation import dotted


@dataclass(frozen=True)
class Writing:
    topic: Topic
    text: str
    author: Empire | None = None

    @classmethod
    def of(cls, position: Position, topic: Topic) -> Self | None:
        passage = position.passage(topic)
        return (
            cls(topic, passage.text, position.empires.get(topic.author or 0)) if passage else None
        )

    @property
    def html(self) -> str:
        return story_markdown.html(self.text)

    @property
    def byline(self) -> str:
        return f"As told by {self.author.name if self.author else 'the organiser'}"


@dataclass(frozen=True)
class ShownPhoto:
    id: int
    picture: Picture
    caption: str
    author: Empire | None
    description: str
    """For a reader who cannot see it."""

    @classmethod
    def of(cls, position: Position, photo: Photo, number: int) -> Self:
        author = position.empires.get(photo.author or 0)
        description = f"Photo {number} of battle {photo.battle}"
        return cls(photo.id, photo.picture, photo.caption, author, description)

    @property
    def legend(self) -> str:
        """Its caption, and whose photo it is."""
        return dotted(self.caption, self.author and f"Photo: {self.author.name}")


@dataclass(frozen=True)
class BattleStory:
    result: news.Result
    empires: tuple[int, ...]
    """Those that fought, and so may add to it."""
    reports: tuple[Writing, ...]
    """The organiser's comes first."""
    photos: tuple[ShownPhoto, ...]
    void: bool

    @classmethod
    def of(cls, position: Position, battle: Battle) -> Self:
        empires = tuple(each.empire for each in battle.attackers + battle.defenders)
        authors = dict.fromkeys(
            (None, *empires, *position.empires)
        )  # An ally may have dropped out.
        reports = (Writing.of(position, Topic(battle=battle.id, author=each)) for each in authors)
        photos = enumerate(position.photos.labelled(battle.id), 1)
        return cls(
            news.result(position, battle),
            empires,
            tuple(filter(None, reports)),
            tuple(ShownPhoto.of(position, photo, number) for number, photo in photos),
            battle.status is Status.VOID,
        )

    @property
    def number(self) -> int:
        return self.result.number

    @property
    def is_told(self) -> bool:
        return bool(self.reports or self.photos)

    def text_by(self, author: int | None) -> str:
        return next((each.text for each in self.reports if each.topic.author == author), "")


@dataclass(frozen=True)
class Chapter:
    turn: int
    dispatch: Writing | None
    battles: tuple[BattleStory, ...]

    @classmethod
    def of(cls, position: Position, turn: int, battles: Iterable[Battle]) -> Self:
        told = tuple(BattleStory.of(position, battle) for battle in battles)
        return cls(turn, Writing.of(position, Topic(turn=turn)), told)

    @property
    def photos(self) -> list[ShownPhoto]:
        return [photo for battle in self.battles for photo in battle.photos]

    @property
    def contents(self) -> str:
        reports = sum(len(battle.reports) for battle in self.battles)
        return contents(bool(self.dispatch), reports, len(self.photos))


@dataclass(frozen=True)
class Story:
    """Only the turns and battles about which there is something to read or to see."""

    introduction: Writing | None = None
    chapters: tuple[Chapter, ...] = ()

    @classmethod
    def of(cls, position: Position, last_turn: int | None = None) -> Self:
        told = {passage.topic.battle for passage in position.passages.values()}
        told |= {photo.battle for photo in position.photos.values()}
        chapters = (
            Chapter.of(position, turn, (each for each in battles if each.id in told))
            for turn, battles in battles_by_turn(position).items()
            if turn <= (last_turn or turn)
        )
        written = tuple(each for each in chapters if each.dispatch or each.battles)
        return cls(Writing.of(position, INTRODUCTION), written)

    def __bool__(self) -> bool:
        return bool(self.introduction or self.chapters)

    @property
    def photos(self) -> list[ShownPhoto]:
        return [photo for chapter in self.chapters for photo in chapter.photos]


def turn_of(battle: Battle) -> int:
    """A battle that was carried over belongs to the turn in which it was fought."""
    return battle.settled or battle.turn


def battles_by_turn(position: Position) -> dict[int, list[Battle]]:
    """Every turn so far is listed, even one with no battle."""
    found = defaultdict(list)
    for battle in position.battles.values():
        found[turn_of(battle)].append(battle)
    return {turn: found[turn] for turn in range(1, position.turn + 1)}


def contents(dispatch: bool, reports: int, photos: int) -> str:
    """
    >>> contents(True, 0, 2)
    'Dispatch · 2 photos'
    """
    counts = (names.counted(n, noun) for n, noun in ((reports, "report"), (photos, "photo")) if n)
    return dotted("Dispatch" if dispatch else "", *counts)


def table_of_contents(position: Position) -> dict[int | None, str]:
    """What has been written for each turn and, under None, for the introduction."""
    rows: dict[int | None, str] = {None: "Written" if position.passage(INTRODUCTION) else ""}
    reported = [passage.topic.battle for passage in position.passages.values()]
    for turn, battles in battles_by_turn(position).items():
        rows[turn] = contents(
            position.passage(Topic(turn=turn)) is not None,
            sum(reported.count(battle.id) for battle in battles),
            sum(position.photos.count(battle.id) for battle in battles),
        )
    return rows


def battles_of(position: Position, empire: int) -> list[tuple[int, str]]:
    """The number and title of each battle that an empire may write about, the latest first."""
    return [
        (battle.id, f"Battle {battle.id}: {battle_text.place(position, battle)}")
        for battle in reversed(position.battles_of(empire))
    ]
