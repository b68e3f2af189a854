"""The whole campaign as one web page that needs no other file. Its forms make order codes."""

import gzip
import hashlib
from base64 import b64encode
from functools import partial

from markupsafe import Markup

import resources
from campaign.exchange import order_codes
from campaign.play.timeline import Timeline
from campaign.progress import Progress, ignore_progress
from ui.views.house_rules import HouseRules
from ui.views.news import News
from ui.views.player.home import PlayerHome
from ui.views.player.targets import PlayerTargets
from ui.web import map_svg, static_files, templates
from ui.web.forms import SentForm
from ui.web.published_story import PublishedStory

_SCRIPTS = ("map.js", "order_code.js", "published.js")
_MOST_BYTES = 490_000
"""The story's text fills the page only so far, so that it stays small enough to pass around."""
_LEAST_STORY = 20_000
"""A huge map passes that size by itself, and still gets this much."""


def html(
    news: News,
    present: Timeline | None,
    progress: Progress = ignore_progress,
    story: PublishedStory | None = None,
) -> str:
    """`present` is None for the news of an earlier turn, whose page takes no orders."""
    empires, parts = [], list[str]()
    if present:
        empires = [each for each in present.state.empires.values() if not each.withdrawn]
        for empire in empires:
            progress(len(parts) / len(empires))
            parts.append(_empire_part(present, empire.id))
    script = "\n".join(resources.text(f"pages/{name}") for name in _SCRIPTS)
    page = partial(
        templates.render,
        "published.html",
        root="",
        news=news,
        rules=HouseRules.of(present.state) if present else None,
        map=map_svg.svg(news.scene, news.marks),
        empires=empires,
        # Every empire has a list of targets for every other, which is too long to leave unpacked.
        packed_empires=_base64(gzip.compress("".join(parts).encode(), mtime=0)),
        script=Markup(script),
        script_hash=_base64(hashlib.sha256(script.encode()).digest()),
        font_address=static_files.embedded_font,
    )
    bare = page(story="")
    if not (story and story.story):
        return bare
    return page(story=story.excerpt(max(_MOST_BYTES - len(bare.encode()), _LEAST_STORY), progress))


def _empire_part(timeline: Timeline, empire: int) -> str:
    position = timeline.state
    return templates.render(
        "published_empire.html",
        root="",
        me=position.empires[empire],
        home=PlayerHome.of(position, empire),
        targets=PlayerTargets.of(position, empire),
        sent=SentForm(),
        sealed_orders=position.settings.sealed_orders,
        code_prefix=order_codes.prefix(timeline, empire),
    )


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
