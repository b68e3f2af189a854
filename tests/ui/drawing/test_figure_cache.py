import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from ui.drawing.figure_cache import FigureCache


def square(painter, colour):
    painter.fillRect(QRectF(-4, -4, 8, 8), QColor(colour))


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_a_cached_figure_looks_like_one_drawn_in_place(qapp, scale):
    def drawn(cached):
        image = QImage(60, 60, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-7, 3)
            painter.scale(scale, scale)
            if cached:
                FigureCache(painter, 6, steps=4).draw(QPointF(20.5, 12), square, "#ff0000")
            else:
                painter.translate(20.5, 12)
                square(painter, "#ff0000")
        return [image.pixelColor(x, y).red() for x in range(60) for y in range(60)]

    assert drawn(True) == pytest.approx(drawn(False), abs=2)
