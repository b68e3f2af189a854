"""The strip that stays across the window for as long as a campaign's file cannot be saved to."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from campaign.document import Document
from ui.drawing import theme
from ui.widgets.buttons import Button
from ui.widgets.layouts import grow, row
from ui.widgets.text import Icon, Prose


def warning(document: Document, save_copy: Callable[[], object]) -> QWidget | None:
    if not document.lost:
        return None
    words = (
        f"{document.path.name} is missing, replaced or damaged, so nothing more can be saved in "
        "it. The campaign is whole here: save a copy, and carry on in that."
    )
    strip = row(
        Icon("warning", theme.current().bad, 18),
        grow(Prose(words)),
        Button("Save a copy…", save_copy, "primary"),
        gap=10,
        margin=(12, 6),
        surface="alarm",
    )
    return row(strip, margin=6, surface="bar")
