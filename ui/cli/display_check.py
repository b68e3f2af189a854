"""Whether a window can be shown. Qt aborts the process if it cannot, so we must know first."""

import os
import re
import subprocess
import sys
from pathlib import Path

_INVISIBLE_PLATFORMS = {"offscreen", "minimal"}
_TRIAL = "from PySide6.QtGui import QGuiApplication; QGuiApplication([])"
_TRIAL_SECONDS = 10

TRIAL_OPTION = "--try-display"
"""An installed bundle has no Python to run `_TRIAL` with, so it runs itself with this option."""


def available() -> bool:
    # The variable lists platforms to try in turn, each with its options: "wayland;xcb:option".
    listed = os.environ.get("QT_QPA_PLATFORM", "").lower().split(";")
    return any(_can_show(platform.partition(":")[0]) for platform in listed)


def _can_show(platform: str) -> bool:
    if platform in _INVISIBLE_PLATFORMS:
        return False
    if sys.platform in ("win32", "darwin"):
        return True
    if platform not in ("", "xcb") and not platform.startswith("wayland"):
        return True  # Such as vnc or linuxfb, which need no display server.
    x11 = "" if platform.startswith("wayland") else os.environ.get("DISPLAY", "")
    wayland = "" if platform == "xcb" else os.environ.get("WAYLAND_DISPLAY", "")
    if not x11 and not wayland:
        return False
    return _x11_is_running(x11) or _wayland_is_running(wayland) or _qt_starts()


def _x11_is_running(display: str) -> bool:
    """Whether a local X server has its socket, and was not killed before it could remove it."""
    local = re.fullmatch(r"(?:unix)?:([0-9]+)(?:\.[0-9]+)?", display)
    if not local or not os.path.lexists(f"/tmp/.X11-unix/X{local[1]}"):
        return False
    try:
        server = int(Path(f"/tmp/.X{local[1]}-lock").read_bytes())
    except (OSError, ValueError):
        return True  # A server that was started by a display manager may keep no lock.
    return os.path.lexists(f"/proc/{server}")


def _wayland_is_running(display: str) -> bool:
    return bool(display) and os.path.lexists(Path(os.environ.get("XDG_RUNTIME_DIR", ""), display))


def _qt_starts() -> bool:
    """Start Qt in a process that may abort. This is slow, so it is the last thing tried."""

    arguments = [TRIAL_OPTION] if getattr(sys, "frozen", False) else ["-P", "-c", _TRIAL]
    try:
        trial = subprocess.run(
            [sys.executable, *arguments], capture_output=True, timeout=_TRIAL_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return trial.returncode == 0
