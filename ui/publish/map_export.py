"""Exporting the whole map as a file, of the kind that the file's ending names."""

from pathlib import Path

from campaign.exchange.atomic_write import atomic_write
from campaign.progress import Progress, ignore_progress
from campaign.rules.position import Position
from ui.publish import map_formats
from ui.publish.export_options import Kind, check_export
from ui.publish.sheet_export import export_sheet
from ui.views.map_scene import Scene


def export_map(
    position: Position,
    path: Path,
    *,
    width: int | None = None,
    political: bool = False,
    progress: Progress = ignore_progress,
) -> list[str]:
    """Write the map to `path`, whole or not at all. Returns notices for the organiser."""
    kind = Kind.of(path)
    if kind.is_sheet:
        return export_sheet(position, path, width=width, political=political, progress=progress)
    check_export(position, width)
    with atomic_write(path) as file:
        file.write(_picture(position, kind, width, progress, political=political))
    if kind is Kind.PDF and width:
        return ["A PDF is fitted to its page, so the width was not used."]
    return []


def _picture(
    position: Position, kind: Kind, width: int | None, progress: Progress, *, political: bool
) -> bytes:
    map_formats.start_qt()
    scene, title = Scene.of(position), f"{position.header.name}: turn {position.turn}"
    if kind is Kind.PDF:
        return map_formats.pdf(scene, title, progress, political=political)
    draw = map_formats.png if kind is Kind.PNG else map_formats.svg
    return draw(scene, title, width, progress, political=political)
