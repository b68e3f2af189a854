"""The kinds of file that a map is exported as, and the checks that every export makes."""

from enum import StrEnum
from pathlib import Path

from campaign import names
from campaign.errors import Invalid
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


def check_export(position: Position, width: int | None) -> None:
    if width is not None and width not in WIDTHS:
        raise Invalid(f"The width must be from {WIDTHS[0]} to {WIDTHS[-1]:,} pixels, not {width}.")
    if not position.planet:
        raise Invalid("The map has no tiles, so there is nothing to export.")
