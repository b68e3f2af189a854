"""Where Hexfront keeps what is not in a campaign file."""

from pathlib import Path

from campaign.storage import data_folder


def data() -> Path:
    return data_folder.path()


def one_offs() -> Path:
    return data() / "one-off battles"


def demos() -> Path:
    return data() / "demos"


def backups() -> Path:
    return data_folder.backups()
