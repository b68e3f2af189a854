"""The gazette as one web page that needs no script and no other file. Importing this loads Qt."""

from base64 import b64encode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from PySide6.QtGui import QColor

import resources
from campaign import names
from campaign.planet import Building, Site
from campaign.rules import muster
from campaign.rules.empire import Empire
from ui import emblems, theme, wording
from ui.battle.sheet import content
from ui.battle.sheet.model import Line
from ui.map import ink
from ui.publish import postcard
from ui.publish.gazette import Gazette, career


def html(gazette: Gazette) -> str:
    pages = Environment(
        loader=FileSystemLoader(resources.path("pages")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters.update(counted=names.counted, listed=names.listed, career=career, paint=_paint)
    pages.filters["name_of"] = gazette.position.name_of
    pages.tests["line"] = lambda item: isinstance(item, Line)
    picture = postcard.map_alone(gazette)
    return pages.get_template("index.html").render(
        gazette=gazette,
        position=gazette.position,
        picture=b64encode(postcard.png_bytes(picture)).decode(),
        size=picture.size(),
        themes={name: theme.load(name)._asdict() for name in theme.NAMES},
        features=(*Building, *Site),
        wording=wording,
        briefing=muster.briefing,
        sheet=content.sheet,
        icon=_icon,
        emblem_of=emblems.icon_of,
    )


def _paint(empire: Empire) -> str:
    """An empire's colours as CSS. A file may hold anything for a colour, so it is read first."""
    colour = QColor(empire.colour).name()
    return f"--empire:{colour};--on-empire:{ink.legible_on(colour)}"


def _icon(name: str) -> Markup:
    drawing = resources.text(f"icons/{name.replace(' ', '-')}.svg")
    return Markup(drawing.replace('xmlns="http://www.w3.org/2000/svg"', 'aria-hidden="true"'))
