"""The whole map as a file, of the kind that its ending names. Only pictures load Qt."""

from enum import StrEnum
from pathlib import Path

from campaign import names
from campaign.errors import Invalid, Refusal
from campaign.exchange import map_sheet_writing, sheet_writing
from campaign.exchange.atomic_write import atomic_write
from campaign.progress import Progress, unwatched
from campaign.rules.position import Position

WIDTHS = range(100, 20_001)


class Kind(StrEnum):
    PNG = ".png"
    SVG = ".svg"
    PDF = ".pdf"
    CSV = ".csv"
    XLSX = ".xlsx"

    @classmethod
    def of(cls, path: Path) -> "Kind":
        try:
            return cls(path.suffix.lower())
        except ValueError:
            raise Invalid(
                f"{path.name or path} has no ending that a map is exported as. "
                f"Use {names.listed(cls, 'or')}."
            ) from None

    @property
    def is_sheet(self) -> bool:
        return self in (Kind.CSV, Kind.XLSX)


def export_map(
    position: Position, path: Path, *, width: int | None = None, progress: Progress = unwatched
) -> list[str]:
    """Write the map to `path`, whole or not at all. Returns notices for the organiser."""
    kind = Kind.of(path)
    if width is not None and width not in WIDTHS:
        raise Invalid(f"The width must be from {WIDTHS[0]} to {WIDTHS[-1]:,} pixels, not {width}.")
    if not position.planet:
        raise Invalid("The map has no tiles, so there is nothing to export.")
    with atomic_write(path) as file:
        if kind is Kind.CSV:
            file.write(sheet_writing.csv_bytes(map_sheet_writing.map_rows(position)))
        elif kind is Kind.XLSX:
            file.write(
                sheet_writing.xlsx_bytes(map_sheet_writing.map_rows(position), "Map", progress)
            )
        else:
            file.write(_picture(position, kind, width, progress))
    if kind is Kind.PDF and width:
        return ["A PDF is fitted to its page, so the width was not used."]
    if not kind.is_sheet:
        return []
    unused = ["A sheet has no width, so that was not used."] if width else []
    return unused + map_sheet_writing.left_out(position)


def _picture(position: Position, kind: Kind, width: int | None, progress: Progress) -> bytes:
    try:
        from ui.publish import map_formats
        from ui.views.map_scene import Scene
    except ImportError as error:
        raise Refusal(f"The map cannot be drawn, because Qt does not load: {error}.") from None
    map_formats.start_qt()
    scene, title = Scene.of(position), f"{position.header.name}: turn {position.turn}"
    if kind is Kind.PDF:
        return map_formats.pdf(scene, title, progress)
    draw = map_formats.png if kind is Kind.PNG else map_formats.svg
    return draw(scene, title, width, progress)
