"""The data that ships with Hexfront: rule tables, icons, themes and the demo campaign."""

from pathlib import Path


def path(name: str) -> Path:
    """Where the resource called `name`, such as ``rules/campaign.toml``, is installed."""
    return Path(__file__).parent / name


def text(name: str) -> str:
    """The text of the resource called `name`."""
    return path(name).read_text(encoding="utf-8")


def manual() -> Path:
    """The folder of the manual's pages: a checkout's ``docs``, which a wheel carries in here."""
    installed = path("manual")
    return installed if installed.is_dir() else Path(__file__).parents[1] / "docs"
