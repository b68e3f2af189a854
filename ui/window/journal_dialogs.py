"""Exporting the whole journal as text, and making a campaign from such a file."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtWidgets import QWidget

from campaign.storage import journal_text
from campaign.storage.journal import Journal
from ui.widgets import file_dialogs, print_and_save
from ui.widgets.open_campaign import OpenCampaign
from ui.widgets.progress_dialog import showing_progress

_ENDING = ".jsonl"
_KIND = "JSON Lines"


def export_journal(campaign: OpenCampaign) -> None:
    start = file_dialogs.suggested(campaign.position.header.name, _ENDING)
    entries, photos = campaign.document.timeline.entries, campaign.document.photos

    def lines() -> Iterator[bytes]:
        return journal_text.lines(entries, list(photos.of(entries)))

    print_and_save.to_file(campaign, "the journal", start, _KIND, lines)


def import_journal(parent: QWidget) -> Path | None:
    """Ask for a journal and a new campaign file, and return that file once it is written."""
    source = file_dialogs.file_to_read(parent, "Import a journal", f"{_KIND} (*{_ENDING})")
    if not source:
        return None
    contents = None
    with showing_progress(parent, f"Reading {source.name}") as progress:
        contents = journal_text.read(source, progress)
    if not contents:
        return None
    path = file_dialogs.new_campaign_file(parent, "Save the imported campaign", source.stem)
    if path:
        Journal.create(path, contents.entries, contents.photos)
    return path
