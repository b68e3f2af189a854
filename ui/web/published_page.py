"""The news as one web page that needs no script and no other file."""

from base64 import b64encode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

import resources
from campaign.planet import Building, Site
from campaign.rules.empire import Empire
from ui.views import colours, emblems, theme_colours
from ui.views.news import News
from ui.views.right_to_left import isolated


def html(news: News, map_png: bytes, width: int, height: int) -> str:
    """`width` and `height` are the size of the map's picture, in pixels."""
    pages = Environment(
        loader=FileSystemLoader(resources.path("pages")),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_isolate_names,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(css_colours=_css_colours, icon=_icon, emblem=emblems.icon_of)
    return pages.get_template("index.html").render(
        news=news,
        standings=news.standings,
        picture=b64encode(map_png).decode(),
        width=width,
        height=height,
        themes={name: theme_colours.load(name)._asdict() for name in theme_colours.NAMES},
        features=(*Building, *Site),
    )


def _isolate_names(value: object) -> object:
    return isolated(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _css_colours(empire: Empire) -> str:
    """A campaign file may hold any text as a colour, so it is checked before it goes into CSS."""
    colour = colours.checked(empire.colour)
    return f"--empire:{colour};--on-empire:{colours.legible_on(colour)}"


def _icon(name: str) -> Markup:
    drawing = resources.text(f"icons/{name.replace(' ', '-')}.svg")
    return Markup(drawing.replace('xmlns="http://www.w3.org/2000/svg"', 'aria-hidden="true"'))
