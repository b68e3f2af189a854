"""Exporting the map from the window."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from campaign.errors import Invalid, Refusal
from campaign.rules.position import Position
from ui.publish import map_export
from ui.publish.export_options import Kind
from ui.widgets import file_dialogs
from ui.widgets.map import political_preference
from ui.widgets.progress_dialog import showing_progress
from ui.window.toast import Toast

_TERRAIN = {
    "PNG picture (*.png)": Kind.PNG,
    "SVG drawing (*.svg)": Kind.SVG,
    "PDF page (*.pdf)": Kind.PDF,
}
_POLITICAL = {f"Political {name}": kind for name, kind in _TERRAIN.items()}
_SHEETS = {"CSV map sheet (*.csv)": Kind.CSV, "Excel map sheet (*.xlsx)": Kind.XLSX}


def export_map(window: QWidget, toast: Toast, position: Position) -> None:
    """Ask for a file, write the map to it, and say how that went."""
    try:
        path, political = _ask_for_file(window, f"{position.header.name} turn {position.turn}")
        if not path:
            return
        with showing_progress(window, f"Exporting the map to {path.name}") as progress:
            notices = map_export.export_map(position, path, political=political, progress=progress)
            done = f"The map is in {path}"
            if notices:
                toast.warn([done, *notices])
            else:
                toast.news(done)
    except Refusal as refusal:
        toast.warn(refusal.problems)


def _ask_for_file(window: QWidget, name: str) -> tuple[Path | None, bool]:
    """The file, and whether the chosen filter is a political one.

    A typed ending decides the kind of file. Without one, the chosen filter decides it.
    """
    # The dialog starts on its first filter, which is the view that the Map screen shows.
    pictures = _POLITICAL | _TERRAIN if political_preference.is_on() else _TERRAIN | _POLITICAL
    filters = pictures | _SHEETS
    # No ending is suggested, because not every dialog changes it along with the filter.
    start = file_dialogs.suggested(name, Kind.PNG).with_suffix("")
    typed, chosen = file_dialogs.name_to_save(window, "Export the map", start, ";;".join(filters))
    if not typed:
        return None, False
    if typed.lower().endswith(tuple(Kind)):
        return Path(typed), chosen in _POLITICAL
    path = Path(typed + filters.get(chosen, Kind.PNG))
    if path.exists():  # The dialog has asked about replacing only the name as it was typed.
        raise Invalid(f"{path.name} is already there. To replace it, choose it by its full name.")
    return path, chosen in _POLITICAL
