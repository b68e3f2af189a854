"""The story on the published pages: as much as fits in the news, and all of it on its own page."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Self

from markupsafe import Markup

from campaign.errors import Invalid
from campaign.exchange import photos
from campaign.progress import Progress
from ui.views.story import Story
from ui.web import static_files, templates

PAGE, FOLDER = "story.html", "photos"
PHOTO_BYTES = 3_000_000
"""The most that small copies of the newest photos may add to the news."""
_SMALL_SIDE = 640


@dataclass(frozen=True)
class PublishedStory:
    story: Story
    jpegs: Mapping[str, bytes]
    """By their hashes, the oldest first. A damaged photo is left out."""

    @classmethod
    def of(cls, story: Story, jpeg: Callable[[str], bytes | None]) -> Self:
        digests = (photo.picture.digest for photo in story.photos)
        return cls(story, {digest: found for digest in digests if (found := jpeg(digest))})

    def page(self, campaign: str) -> str:
        """The whole story, whose photos are files in a folder beside it."""
        return templates.render(
            "published_story.html",
            campaign_name=campaign,
            story=self.story,
            addresses={digest: f"{FOLDER}/{digest}.jpg" for digest in self.jpegs},
            font_address=static_files.embedded_font,
        )

    def excerpt(self, room: int, progress: Progress) -> Markup:
        """The introduction and the latest turns, in at most `room` bytes besides their photos."""
        shown = Story(self.story.introduction)
        if self._size(shown) > room:
            shown = Story()
        for chapter in reversed(self.story.chapters):
            longer = replace(shown, chapters=(chapter, *shown.chapters))
            if self._size(longer) > room:
                break
            shown = longer
        return Markup(self._section(shown, self._small_copies(shown, progress)))

    def _size(self, shown: Story) -> int:
        return len(self._section(shown, {}).encode())

    def _section(self, shown: Story, addresses: Mapping[str, str]) -> str:
        return templates.render(
            "published_excerpt.html",
            story=shown,
            addresses=addresses,
            is_whole=shown == self.story,
            page=PAGE,
        )

    def _small_copies(self, shown: Story, progress: Progress) -> dict[str, str]:
        addresses, room = {}, PHOTO_BYTES
        for digest in (photo.picture.digest for photo in reversed(shown.photos)):
            progress(1 - room / PHOTO_BYTES)
            try:
                small = photos.prepare(self.jpegs.get(digest, b""), "It", _SMALL_SIDE).jpeg
            except Invalid:
                continue
            address = f"data:image/jpeg;base64,{b64encode(small).decode()}"
            if (room := room - len(address)) < 0:
                break
            addresses[digest] = address
        return addresses
