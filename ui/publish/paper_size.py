"""The sheet of paper on which a map can be read."""

from PySide6.QtCore import QMarginsF, QSizeF, Qt
from PySide6.QtGui import QPageLayout, QPageSize

_Id = QPageSize.PageSizeId
_SHEETS = (_Id.A4, _Id.A3, _Id.A2, _Id.A1, _Id.A0)

# Lengths are in points.
_MARGIN = 28
_LEAST_RADIUS = 28
"""A tile is then 17 mm across, and its reference about 5 points high."""
_LONGEST_SIDE = 14_400
"""Acrobat opens nothing larger."""


def page_for(picture: QSizeF, radius: float) -> QPageLayout:
    """The smallest sheet that keeps a map legible, given its size and its hexes' in pixels."""
    least = picture * (_LEAST_RADIUS / radius) + QSizeF(2 * _MARGIN, 2 * _MARGIN)
    wide = least.width() > least.height()
    upright = least.transposed() if wide else least
    turn = QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait
    return QPageLayout(_sheet(upright), turn, QMarginsF(_MARGIN, _MARGIN, _MARGIN, _MARGIN))


def _sheet(least: QSizeF) -> QPageSize:
    for sheet in map(QPageSize, _SHEETS):
        size = sheet.sizePoints()
        if size.width() >= least.width() and size.height() >= least.height():
            return sheet
    if least.height() > _LONGEST_SIDE:
        least = least.scaled(_LONGEST_SIDE, _LONGEST_SIDE, Qt.AspectRatioMode.KeepAspectRatio)
    least = least.expandedTo(QPageSize(_SHEETS[0]).sizePoints())
    return QPageSize(least, QPageSize.Unit.Point, "", QPageSize.SizeMatchPolicy.ExactMatch)
