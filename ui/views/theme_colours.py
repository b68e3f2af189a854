"""The colours of the dark and light themes, from ``resources/themes``."""

import tomllib
from functools import cache
from typing import NamedTuple

import resources

NAMES = ("dark", "light")


class Theme(NamedTuple):
    """Colours by their job, as ``#rrggbb``."""

    name: str
    canvas: str
    panel: str
    card: str
    field: str
    chosen: str
    control: str
    hover: str
    line: str
    text: str
    muted: str
    faint: str
    accent: str
    primary: str
    """The accent as a fill, under `on_accent`."""
    primary_hover: str
    on_accent: str
    accent_text: str
    good: str
    bad: str


@cache
def load(name: str) -> Theme:
    return Theme(name, **tomllib.loads(resources.text(f"themes/{name}.toml")))
