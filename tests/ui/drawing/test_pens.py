from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPainter, QPainterPath

from ui.drawing.pens import edged_stroke

SIDE = 128


def test_dashes_are_in_step_whichever_part_of_a_line_is_drawn(qapp):
    path = QPainterPath()
    path.addPolygon([QPointF(x, 20 + x * x / 900) for x in range(0, 900, 23)])

    def drawn(corner, side):
        image = QImage(side, side, QImage.Format.Format_Grayscale8)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(-corner[0], -corner[1])
            edged_stroke(painter, path, "#ffffff", 7, dashed=True)
        return image

    whole = drawn((0, 0), 1000)
    for corner in ((256, 90), (512, 320), (700, 580)):
        part, wanted = drawn(corner, SIDE), whole.copy(*corner, SIDE, SIDE)
        shades = list(zip(bytes(part.constBits()), bytes(wanted.constBits()), strict=True))
        assert (255, 255) in shades
        assert max(abs(one - other) for one, other in shades) < 64
