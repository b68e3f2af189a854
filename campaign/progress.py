"""How long work reports its progress, without knowing who is watching."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""A function that is told the share done, from 0 to 1.

It may raise `Cancelled` to stop the work.
"""


class Cancelled(Exception):
    """The user has cancelled the work."""


def ignore_progress(share: float) -> None:
    """Ignore progress. This is the default where nothing shows it."""
