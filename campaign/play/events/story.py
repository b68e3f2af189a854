"""The events that change the story and its photos."""

from campaign.play.events.event import Event
from campaign.play.state import State
from campaign.rules.story import Passage, Photo


class PassageSet(Event, frozen=True, tag="passage-set"):
    passage: Passage
    """With no text, it is removed."""

    @property
    def battle(self) -> int | None:
        return self.passage.topic.battle

    def apply(self, state: State) -> None:
        if self.passage.text:
            state.put(self.passage)
        else:
            state.remove(Passage, self.passage.id)


class PhotoSet(Event, frozen=True, tag="photo-set"):
    photo: Photo

    @property
    def battle(self) -> int:
        return self.photo.battle

    def apply(self, state: State) -> None:
        state.put(self.photo)


class PhotoRemoved(Event, frozen=True, tag="photo-removed"):
    battle: int
    photo: int

    def apply(self, state: State) -> None:
        state.remove(Photo, self.photo)
