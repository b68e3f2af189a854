"""What has been typed or ticked but not saved, and its passage into a rebuilt page."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import ClassVar, Self

from PySide6.QtWidgets import QWidget


class Draft:
    """A control that can take over from the one of the same name on the page that it replaces."""

    in_use: ClassVar[list["Draft"]] = []
    """The controls whose values are being acted on at this moment."""

    built_with: object = None
    """What it showed at first. If its successor starts with something else, that is shown."""
    unsaved = False

    def is_continued_by(self, successor: "Draft") -> bool:
        return successor.built_with == self.built_with

    def take_over(self, old: Self) -> None:
        raise NotImplementedError


@contextmanager
def using(*controls: Draft) -> Iterator[None]:
    """If the block asks the campaign for a change, that is what these controls were filled for."""
    before, Draft.in_use = Draft.in_use, list(controls)
    try:
        yield
    finally:
        Draft.in_use = before


def hand_in() -> None:
    """The controls in use have been handed to the campaign, so a rebuilt page starts afresh."""
    for control in Draft.in_use:
        control.unsaved = False


def carry_over(old: QWidget, new: QWidget) -> None:
    successors = _by_name(new)
    for name, controls in _by_name(old).items():
        if len(controls) != len(successors[name]):
            continue
        for control, successor in zip(controls, successors[name], strict=True):
            waiting = control.unsaved and control not in Draft.in_use
            if waiting and control.is_continued_by(successor):
                successor.take_over(control)


def silence(old: QWidget) -> None:
    """Keep a page's fields from saving half a word as they lose the keyboard to the next page."""
    for control in old.findChildren(QWidget):
        if isinstance(control, Draft):
            control.blockSignals(True)


def _by_name(page: QWidget) -> dict[tuple[type, str], list[Draft]]:
    found: dict[tuple[type, str], list[Draft]] = defaultdict(list)
    for control in (page, *page.findChildren(QWidget)):
        if isinstance(control, Draft) and (control is page or control.isVisibleTo(page)):
            found[type(control), control.accessibleName() or control.objectName()].append(control)
    return found
