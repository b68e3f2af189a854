"""The layout that every side panel shares."""

from PySide6.QtWidgets import QWidget

from ui.widgets.layouts import STRETCH, Item, column, grow, row, scrolling
from ui.widgets.text import Prose, hint


def side_panel(
    title: str,
    about: str,
    *body: Item,
    badge: QWidget | None = None,
    foot: QWidget | None = None,
    name: str = "",
) -> QWidget:
    """A heading, a body that scrolls, and a foot that stays in sight.

    A panel with a `name` stays scrolled to where it was when it is rebuilt.
    """
    heading = column(Prose(title, "title"), hint(about) if about else None, gap=1)
    content = column(row(badge, grow(heading), gap=10), *body, STRETCH, gap=10, margin=(14, 12))
    scroller = scrolling(content, name)
    return column(scroller, column(foot, margin=(14, 10)) if foot else None, gap=0)
