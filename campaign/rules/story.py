"""The story of a campaign: what has been written about it, and the photos of its battles."""

import hashlib
import re

from campaign import limits, names
from campaign.errors import Invalid
from campaign.value import Value

_UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_DIGEST = re.compile("[0-9a-f]{64}")


class Topic(Value, frozen=True):
    """A turn's dispatch, one author's report of a battle or, with neither, the introduction."""

    turn: int | None = None
    battle: int | None = None
    author: int | None = None
    """The empire whose report it is, or None for the organiser."""


INTRODUCTION = Topic()


class Passage(Value, frozen=True):
    """A piece of the story, in Markdown. A topic has at most one."""

    id: int
    topic: Topic
    text: str


class Picture(Value, frozen=True):
    """Stands for a JPEG, which is kept apart from the journal so that opening never reads it."""

    digest: str
    width: int
    height: int

    def checked(self) -> "Picture":
        sides = (1 <= side <= limits.PHOTO_SIDE for side in (self.width, self.height))
        if not (_DIGEST.fullmatch(self.digest) and all(sides)):
            raise Invalid("A photo is not one that Hexfront has prepared.")
        return self


class Photo(Value, frozen=True):
    id: int
    battle: int
    picture: Picture
    caption: str = ""
    author: int | None = None
    """The empire whose player added it, or None for the organiser."""


def digest_of(jpeg: bytes) -> str:
    return hashlib.sha256(jpeg).hexdigest()


def checked_text(text: str) -> str:
    r"""The text with plain line ends and nothing unprintable, or a refusal if it is too long.

    >>> checked_text("\ufeffDawn.\r\n\r\nThey came.\0 \r\n")
    'Dawn.\n\nThey came.'
    """
    text = _UNPRINTABLE.sub("", "\n".join(text.splitlines())).strip()
    if len(text) > limits.STORY_LENGTH:
        raise Invalid(
            f"That text has {len(text):,} characters; the limit is {limits.STORY_LENGTH:,}."
        )
    return text


def checked_caption(caption: str) -> str:
    return names.checked(caption, "A caption", required=False)
