"""Filling in the pages' templates, which are in ``resources/pages``."""

from jinja2 import Environment, FileSystemLoader, StrictUndefined

import resources

_PAGES = Environment(
    loader=FileSystemLoader(resources.path("pages")), autoescape=True, undefined=StrictUndefined
)


def render(name: str, **values: object) -> str:
    return _PAGES.get_template(name).render(values)
