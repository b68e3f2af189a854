"""How long work says how far it has got, without knowing who is watching."""

from collections.abc import Callable

Progress = Callable[[float], None]
"""Is told the share that is done, from 0 to 1. It may raise `Cancelled` to stop the work."""


class Cancelled(Exception):
    """The user would rather not wait."""


def unwatched(share: float) -> None:
    """The progress of work that nobody is watching."""
