"""The list from which the organiser chooses the encoding of an imported text file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from campaign.errors import Invalid
from campaign.exchange import encodings, files
from ui.widgets.fields import Picker
from ui.widgets.layouts import STRETCH, column, row, wide
from ui.widgets.text import Prose, Text


def encoding_picker(
    path: Path,
    choose: Callable[[str | None], object],
    *,
    chosen: str | None,
    guessed: str | None,
    refused: bool,
) -> QWidget | None:
    """The list with a notice above it, or None if the file's encoding is not in question.

    `chosen` is the organiser's earlier choice, `guessed` is the encoding that the reader guessed,
    and `refused` says that the file could not be read.
    """
    if guessed:
        advice = "If any letters look wrong, choose another encoding."
        notice = f"{encodings.guess_notice(path.name, guessed)} {advice}"
    elif chosen:
        notice = ""
    elif refused and _is_in_doubt(path):
        notice = f"{path.name} was not saved as UTF-8. Choosing its encoding may help."
    else:
        return None
    options: dict[str | None, str] = {None: "Automatic"}
    options.update(encodings.TITLES.items())
    picker = wide(Picker("Encoding", options, chosen or guessed, choose), 236)
    return column(
        Prose(notice, "small", "accent") if notice else None,
        row(Text("Encoding", tone="muted"), picker, STRETCH),
        gap=6,
    )


def _is_in_doubt(path: Path) -> bool:
    try:
        return encodings.is_in_doubt(files.read_bytes(path))
    except Invalid:
        return False
