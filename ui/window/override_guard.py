"""One guard around every method with which a class in `ui` overrides one of Qt's.

On Python 3.11, PySide crashes in `storePythonOverrideErrorOrPrint` if an exception escapes an
override that runs beneath other Python code, as `showEvent` does. The guard hands the exception
to `sys.excepthook` instead, which is what PySide itself does with one that escapes a slot.
"""

import sys
import traceback
from collections.abc import Callable, Iterator
from enum import Flag
from functools import wraps
from inspect import isfunction
from typing import Any, get_type_hints

from shiboken6 import Shiboken

UNPROMPTED = "Qt makes this call by itself, so the error is shown only once."
"""The note on an error that no click, key or drop led to, such as one in painting."""

_PROMPTED = {
    "accept", "closeEvent", "done", "dropEvent", "keyPressEvent", "mouseDoubleClickEvent",
    "mousePressEvent", "mouseReleaseEvent", "reject", "setData", "setModelData",
}  # fmt: skip


def guard_overrides() -> None:
    """Guard the classes that have been imported so far. No method is guarded twice."""
    for kind in set(_subclasses(Shiboken.Object)):
        of_qt = [base for base in kind.__mro__ if base.__module__.startswith("PySide6.")]
        for ours in (base for base in kind.__mro__ if base.__module__.startswith("ui.")):
            for name, method in list(vars(ours).items()):
                unguarded = isfunction(method) and not hasattr(method, "is_guarded")
                if unguarded and name[0] != "_" and any(hasattr(base, name) for base in of_qt):
                    setattr(ours, name, _guarded(method))


def harmless_result(method: Callable[..., object]) -> object:
    """An empty value of the type that `method` is declared to return, such as 0 or `QSize()`."""
    kind = get_type_hints(method).get("return", Any)
    if kind is Any or not isinstance(kind, type):
        return None
    return kind(0) if issubclass(kind, Flag) else kind()


def _guarded(method: Callable[..., object]) -> Callable[..., object]:
    @wraps(method)
    def guarded(*arguments: object, **options: object) -> object:
        try:
            return method(*arguments, **options)
        except Exception as error:
            # The failed frames may hold a painter, which stays active for as long as it lives.
            traceback.clear_frames(error.__traceback__)
            if method.__name__ not in _PROMPTED:
                error.add_note(UNPROMPTED)
            sys.excepthook(type(error), error, error.__traceback__)
            return harmless_result(method)

    vars(guarded)["is_guarded"] = True
    return guarded


def _subclasses(kind: type) -> Iterator[type]:
    direct: list[type] = type.__subclasses__(kind)
    for each in direct:
        yield each
        yield from _subclasses(each)
