"""The user's data folder, which holds what is not in a campaign file."""

import os
from pathlib import Path

import platformdirs


def path() -> Path:
    """The system's usual place for a program's data, or ``HEXFRONT_HOME`` if that is set."""
    chosen = os.environ.get("HEXFRONT_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Hexfront", appauthor=False)


def backups() -> Path:
    return path() / "backups"
