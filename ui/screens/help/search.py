"""Finding the sections of the manual that answer a few words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ui.screens.help import pages
from ui.screens.help.pages import Page, Section

_ENDING = re.compile(r"(?<=\w{3})(ing|ed|es|e|s)$")
_STOP_WORD = re.compile(
    "and|are|can|does|for|from|has|have|how|not|the|what|when|where|who|why|with"
)


class Hit(NamedTuple):
    page: Page
    section: Section
    score: tuple[int, ...]


def patterns(query: str) -> list[re.Pattern[str]]:
    """A pattern for each meaningful word of `query`, matching any word with the same stem."""
    words = [
        word for word in re.findall(r"\w{3,}", query.lower()) if not _STOP_WORD.fullmatch(word)
    ]
    return [re.compile(rf"\b{_ENDING.sub('', word)}\w*", re.IGNORECASE) for word in words]


def search(query: str) -> list[Hit]:
    """The sections that hold most of the words, with those whose titles name them first."""
    hits = sorted(_hits(patterns(query)), key=lambda hit: hit.score, reverse=True)
    return [hit for hit in hits if hit.score[0] == hits[0].score[0] > 0]


def _hits(wanted: list[re.Pattern[str]]) -> Iterator[Hit]:
    for listed in pages.contents().values():
        for page in listed:
            for section in page.sections:
                subject = f"{section.title} {pages.other_words(section.address)}"
                counts = [len(word.findall(f"{subject} {section.text}")) for word in wanted]
                about = sum(bool(word.search(subject)) for word in wanted)
                yield Hit(page, section, (sum(map(bool, counts)), about, min(counts, default=0)))
