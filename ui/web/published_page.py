"""The news as one web page that needs no script and no other file."""

from base64 import b64encode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

import resources
from campaign import names
from campaign.planet import Building, Site
from campaign.rules import fielded_armies
from campaign.rules.empire import Empire
from ui.views import colours, emblems, theme_colours, wording
from ui.views.battle_sheet import content
from ui.views.battle_sheet.model import Line
from ui.views.news import News, career


def html(news: News, map_png: bytes, width: int, height: int) -> str:
    pages = Environment(
        loader=FileSystemLoader(resources.path("pages")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(counted=names.counted, listed=names.listed, career=career, paint=_paint)
    pages.filters["name_of"] = news.position.name_of
    pages.tests["line"] = lambda item: isinstance(item, Line)
    return pages.get_template("index.html").render(
        news=news,
        position=news.position,
        picture=b64encode(map_png).decode(),
        width=width,
        height=height,
        themes={name: theme_colours.load(name)._asdict() for name in theme_colours.NAMES},
        features=(*Building, *Site),
        wording=wording,
        briefing=fielded_armies.briefing,
        sheet=content.sheet,
        icon=_icon,
        emblem_of=emblems.icon_of,
    )


def _paint(empire: Empire) -> str:
    """An empire's colours as CSS. A file may hold anything for a colour, so it is read first."""
    colour = colours.checked(empire.colour)
    return f"--empire:{colour};--on-empire:{colours.legible_on(colour)}"


def _icon(name: str) -> Markup:
    drawing = resources.text(f"icons/{name.replace(' ', '-')}.svg")
    return Markup(drawing.replace('xmlns="http://www.w3.org/2000/svg"', 'aria-hidden="true"'))
