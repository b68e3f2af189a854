"""Where Hexfront keeps what is not in a campaign file."""

import os
from pathlib import Path

import platformdirs


def data() -> Path:
    """The user's data folder, or ``HEXFRONT_HOME`` if that is set."""
    chosen = os.environ.get("HEXFRONT_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path("Hexfront", appauthor=False)


def one_offs() -> Path:
    return data() / "one-off battles"


def demos() -> Path:
    return data() / "demos"


def backups() -> Path:
    return data() / "backups"
