"""The heading of a battle's page, on a coloured gradient."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QLinearGradient, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.drawing import pens, theme
from ui.widgets.layouts import Item, fill
from ui.widgets.text import CENTRE, Name


def banner(colour: str, above: str, title: str, *below: Item) -> QWidget:
    heading = Name(above.upper(), "small", "muted", CENTRE), Name(title, "hero", align=CENTRE)
    return fill(GradientPanel(colour), *heading, *below, gap=3, margin=(24, 10))


class GradientPanel(QWidget):
    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = colour

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = theme.matching(self._colour)
        wash = QLinearGradient(QPointF(0, 0), QPointF(0, self.height()))
        wash.setColorAt(0, pens.faded(colour, 0.3))
        wash.setColorAt(1, pens.faded(colour, 0))
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), wash)
