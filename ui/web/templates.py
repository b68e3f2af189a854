"""Filling in the pages' templates, which are in ``resources/pages``."""

from functools import cache

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

import resources
from campaign import names
from ui.views import colours, emblems, theme_colours
from ui.views.right_to_left import isolated


def render(template: str, /, **values: object) -> str:
    return _PAGES.get_template(template).render(values)


def compile_served() -> None:
    """Compile the served pages now, so that the first phones do not hold each other up."""
    for name in _PAGES.list_templates(["html"]):
        if not name.startswith("published"):
            _PAGES.get_template(name)


def _isolate_names(value: object) -> object:
    return isolated(value) if isinstance(value, str) and not isinstance(value, Markup) else value


@cache
def _icon(name: str, attributes: str = 'class="icon"') -> Markup:
    drawing = resources.text(f"icons/{name}.svg")
    namespace = 'xmlns="http://www.w3.org/2000/svg"'
    return Markup(drawing.replace(namespace, f'{attributes} aria-hidden="true"').strip())


_PAGES = Environment(
    loader=FileSystemLoader(resources.path("pages")),
    autoescape=True,
    undefined=StrictUndefined,
    finalize=_isolate_names,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_PAGES.filters.update(
    zip=zip,
    capitalised=names.capitalised,
    icon=_icon,
    emblem=emblems.icon_of,
    colour=colours.checked,
    legible_on=colours.legible_on,
    verbatim=Markup.escape,  # For what a form sends back, which must gain no direction marks.
)
_PAGES.globals.update(themes=[theme_colours.load(name) for name in theme_colours.NAMES])
