"""Exporting the map as a CSV or Excel sheet, which needs no Qt."""

from pathlib import Path

from campaign.exchange import map_sheet_writing, sheet_writing
from campaign.exchange.atomic_write import atomic_write
from campaign.progress import Progress, ignore_progress
from campaign.rules.position import Position
from ui.publish.export_options import Kind, check_export


def export_sheet(
    position: Position,
    path: Path,
    *,
    width: int | None = None,
    political: bool = False,
    progress: Progress = ignore_progress,
) -> list[str]:
    """Write the map to `path`, whole or not at all. Returns notices for the organiser."""
    check_export(position, width)
    rows = map_sheet_writing.map_rows(position)
    with atomic_write(path) as file:
        if Kind.of(path) is Kind.CSV:
            file.write(sheet_writing.csv_bytes(rows))
        else:
            file.write(sheet_writing.xlsx_bytes(rows, "Map", progress))
    unused = ["A sheet has no width, so that was not used."] if width else []
    if political:
        unused.append("A sheet has no political view, so that was not used.")
    return unused + map_sheet_writing.left_out(position)
