"""Exporting the map from the window."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from campaign.errors import Invalid, Refusal
from campaign.rules.position import Position
from ui.publish import map_export
from ui.publish.export_options import Kind
from ui.widgets import file_dialogs
from ui.widgets.progress_dialog import showing_progress
from ui.window.toast import Toast

_FILTERS = {
    "PNG picture (*.png)": Kind.PNG,
    "SVG drawing (*.svg)": Kind.SVG,
    "PDF page (*.pdf)": Kind.PDF,
    "CSV map sheet (*.csv)": Kind.CSV,
    "Excel map sheet (*.xlsx)": Kind.XLSX,
}


def export_map(window: QWidget, toast: Toast, position: Position) -> None:
    """Ask for a file, write the map to it, and say how that went."""
    try:
        if not (path := _ask_for_file(window, f"{position.header.name} turn {position.turn}")):
            return
        with showing_progress(window, f"Exporting the map to {path.name}") as progress:
            notices = map_export.export_map(position, path, progress=progress)
            done = f"The map is in {path}"
            if notices:
                toast.warn([done, *notices])
            else:
                toast.news(done)
    except Refusal as refusal:
        toast.warn(refusal.problems)


def _ask_for_file(window: QWidget, name: str) -> Path | None:
    """A typed ending decides the kind of file. Without one, the chosen filter decides it."""
    # No ending is suggested, because not every dialog changes it along with the filter.
    start = file_dialogs.suggested(name, Kind.PNG).with_suffix("")
    typed, chosen = file_dialogs.name_to_save(window, "Export the map", start, ";;".join(_FILTERS))
    if not typed:
        return None
    if typed.lower().endswith(tuple(Kind)):
        return Path(typed)
    path = Path(typed + _FILTERS.get(chosen, Kind.PNG))
    if path.exists():  # The dialog has asked about replacing only the name as it was typed.
        raise Invalid(f"{path.name} is already there. To replace it, choose it by its full name.")
    return path
