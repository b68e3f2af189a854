"""Writing the story, and adding photos to it. This can go on after the campaign has ended."""

from typing import Self

from campaign import limits, names
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.player_reports import require_side
from campaign.rules import story
from campaign.rules.position import Position
from campaign.rules.story import Passage, Photo, Picture, Topic


class WritePassage(Action, frozen=True, tag="write-passage"):
    """Write or rewrite the introduction, a dispatch or a battle report. No text removes it."""

    is_rerun = False

    topic: Topic
    text: str = ""

    def run(self, position: Position, roller: Roller) -> Outcome:
        old, text = position.passage(self.topic), story.checked_text(self.text)
        if old is None:
            _require_topic(position, self.topic)
        if text == (old.text if old else ""):
            raise Invalid("That leaves the text as it is." if old else "Write something first.")
        passage = Passage(old.id if old else position.passages.next_id, self.topic, text)
        done = "written" if old is None else "rewritten" if text else "removed"
        return Outcome(f"{_title(position, self.topic)} is {done}", [events.PassageSet(passage)])

    def intent(self) -> Self:
        return self.but(text="")


class AddPhotos(Action, frozen=True, tag="add-photos"):
    """Add photos to a battle, passing over any that it has already."""

    is_rerun = False

    battle: int
    pictures: tuple[Picture, ...] = ()
    jpegs: tuple[bytes, ...] = ()
    """What the pictures stand for. `campaign.exchange.photos` makes both from a camera's files."""
    caption: str = ""
    author: int | None = None

    def run(self, position: Position, roller: Roller) -> Outcome:
        _require_topic(position, Topic(battle=self.battle, author=self.author))
        if not self.pictures:
            raise Invalid("Choose a photo first.")
        there = [photo.picture for photo in position.photos.labelled(self.battle)]
        new = [each.checked() for each in dict.fromkeys(self.pictures) if each not in there]
        if not new:
            which = "those photos" if self.pictures[1:] else "that photo"
            raise Illegal(f"Battle {self.battle} has {which} already.")
        if (count := len(there) + len(new)) > limits.PHOTOS_OF_A_BATTLE:
            raise Invalid(
                f"That makes {count} photos of battle {self.battle}; the limit is "
                f"{limits.PHOTOS_OF_A_BATTLE}."
            )
        first, caption = position.photos.next_id, story.checked_caption(self.caption)
        if first - 1 + len(new) > limits.PHOTOS:
            raise Invalid(
                f"A campaign holds at most {limits.PHOTOS:,} photos, counting removed ones."
            )
        added = [
            events.PhotoSet(Photo(number, self.battle, picture, caption, self.author))
            for number, picture in enumerate(new, first)
        ]
        return Outcome(f"Battle {self.battle} gains {names.counted(len(new), 'photo')}", added)

    def intent(self) -> Self:
        return self.but(pictures=(), jpegs=())


class CaptionPhoto(Action, frozen=True, tag="caption-photo"):
    is_rerun = False

    photo: int
    caption: str

    def run(self, position: Position, roller: Roller) -> Outcome:
        photo, caption = position.photo(self.photo), story.checked_caption(self.caption)
        if caption == photo.caption:
            raise Invalid("That leaves the caption as it is.")
        title = f"Battle {photo.battle}: a photo's caption is changed"
        return Outcome(title, [events.PhotoSet(photo.but(caption=caption))])


class RemovePhoto(Action, frozen=True, tag="remove-photo"):
    is_rerun = False

    photo: int

    def run(self, position: Position, roller: Roller) -> Outcome:
        battle = position.photo(self.photo).battle
        title = f"Battle {battle}: a photo is removed"
        return Outcome(title, [events.PhotoRemoved(battle, self.photo)])


def _require_topic(position: Position, topic: Topic) -> None:
    match topic:
        case Topic(turn=None, battle=None, author=None):
            pass
        case Topic(turn=int(turn), battle=None, author=None):
            if not 1 <= turn <= position.turn:
                raise Invalid(f"There is no turn {turn}: the campaign is in turn {position.turn}.")
        case Topic(turn=None, battle=int(number), author=author):
            battle = position.battle(number)
            if author is not None:
                require_side(position, battle, author)
        case _:
            raise Invalid("A passage is the introduction, a dispatch or a report of a battle.")


def _title(position: Position, topic: Topic) -> str:
    if topic.battle:
        author = position.name_of(topic.author) if topic.author else "the organiser"
        return f"Battle {topic.battle}: the battle report by {author}"
    return f"The dispatch for turn {topic.turn}" if topic.turn else "The introduction"
