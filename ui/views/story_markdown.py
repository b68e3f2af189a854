"""The story's Markdown as HTML. It holds no raw HTML, and nothing that a viewer would load."""

from functools import lru_cache

from markdown_it import MarkdownIt

from ui.views.right_to_left import isolated

HINT = "Use *italic*, **bold**, # for a heading, - for a list and > for a quotation."


class _StoryMarkdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        """Any other link could lead to a file on the reader's computer, so it stays as text."""
        return url.lower().startswith(("https://", "http://"))


# People press Enter for a new line, and indent a paragraph without meaning it as code.
_MARKDOWN = _StoryMarkdown("commonmark", {"html": False, "breaks": True})
_MARKDOWN.enable("strikethrough").disable("code")


@lru_cache(maxsize=512)
def html(text: str) -> str:
    """
    >>> html("**Hold** <b>the line</b>")
    '<p><strong>Hold</strong> &lt;b&gt;the line&lt;/b&gt;</p>\\n'
    """
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        if token.type in ("heading_open", "heading_close"):
            token.tag = "h4"  # The page's own headings rank above any of the writer's.
        for part in token.children or ():
            if part.type == "image":
                part.type = "text"  # Its description is shown in its place.
    return isolated(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
