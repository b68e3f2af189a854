"""QR codes. They are black on white in either theme, as cameras expect."""

from functools import lru_cache

import segno
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath


def paint(painter: QPainter, link: str, square: QRectF) -> None:
    modules, path = _dark_modules(link)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(square, Qt.GlobalColor.white)
    painter.translate(square.topLeft())
    painter.scale(square.width() / modules, square.height() / modules)
    painter.fillPath(path, Qt.GlobalColor.black)
    painter.restore()


@lru_cache(maxsize=8)
def _dark_modules(link: str) -> tuple[int, QPainterPath]:
    """How many modules there are across, with the quiet zone, and the shape of the dark ones."""
    rows = list(segno.make_qr(link, error="m").matrix_iter())
    path = QPainterPath()
    for y, row in enumerate(rows):
        for x, dark in enumerate(row):
            if dark:
                path.addRect(x, y, 1, 1)
    return len(rows), path.simplified()  # One outline, so that a PDF shows no seams.
