"""The manual's pages, read from their Markdown."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple
from urllib.parse import urljoin

from markdown_it import MarkdownIt
from markdown_it.token import Token

import resources

_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
_FOR_QT = {
    # Qt takes no table width from a style sheet, and can round 100% up to wider than the page.
    "<table>": '<table width="98%">',
    "\n</code>": "</code>",  # Qt would show an empty last line.
    "<p><img": '<p class="picture"><img',  # Qt would space a picture as one tall line.
}


class Section(NamedTuple):
    address: str
    """The page's name, followed by # and the anchor of any heading but the first."""
    title: str
    text: str


class Page(NamedTuple):
    name: str
    """Its path in the manual without the ending, such as ``rules/campaign``."""
    html: str
    sections: list[Section]

    @property
    def title(self) -> str:
        return self.sections[0].title


@cache
def page(name: str) -> Page:
    tokens = _MARKDOWN.parse((resources.manual() / f"{name}.md").read_text(encoding="utf-8"))
    _resolve_paths(tokens, name)
    starts = [index for index, token in enumerate(tokens) if token.type == "heading_open"]
    sections = []
    for start, end in pairwise([*starts, len(tokens)]):
        title = "".join(_words(tokens[start + 1]))
        anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")  # As GitHub makes them.
        tokens[start].attrSet("id", anchor)
        text = " ".join(word for token in tokens[start:end] for word in _words(token))
        sections.append(Section(f"{name}#{anchor}" if start else name, title, text))
    html = _MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {})
    for usual, for_qt in _FOR_QT.items():
        html = html.replace(usual, for_qt)
    return Page(name, html, sections)


def contents() -> dict[str, list[Page]]:
    return {heading: list(map(page, names)) for heading, names in _index()["contents"].items()}


def address_for(screen: str) -> str:
    """Where Help opens from a screen. A screen with no page of its own gets the first page."""
    first = next(iter(_index()["contents"].values()))[0]
    return str(_index()["screens"].get(screen, first))


def other_words(address: str) -> str:
    return str(_index()["other_words"].get(address, ""))


@cache
def _index() -> dict[str, Any]:
    return tomllib.loads(resources.text("help.toml"))


def _resolve_paths(tokens: list[Token], name: str) -> None:
    """Make the page's links and pictures start from the top of the manual, not from its folder."""
    for part in (part for token in tokens for part in token.children or []):
        for key in part.attrs.keys() & {"href", "src"}:
            part.attrs[key] = urljoin(f"{name}.md", str(part.attrs[key]))


def _words(token: Token) -> Iterator[str]:
    for part in token.children or [token]:
        if part.content:
            yield part.content
