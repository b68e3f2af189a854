"""An empire's badge: its colour, with its emblem or its initials."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from campaign.rules.empire import Empire
from ui.drawing import icons, pens, text_painter, theme
from ui.views import colours, emblems
from ui.widgets.text import explain


def paint_emblem(painter: QPainter, rect: QRectF, empire: Empire | None) -> None:
    """With no empire, this is a hive city's garrison."""
    colour = empire.colour if empire else theme.current().faint
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(rect)
    if empire and (emblem := emblems.icon_of(empire)):
        place = pens.square(rect.center(), rect.height() * 0.68)
        icons.paint(painter, emblem, place, colours.legible_on(colour))
    elif empire:
        letters = text_painter.sized_text(rect.height() * 0.39)
        letters.write(painter, rect.center(), empire.initials, colours.legible_on(colour))
    else:
        icons.paint(
            painter, "hive-city", pens.square(rect.center(), rect.height() * 0.62), colours.DARK
        )
    painter.restore()


class Emblem(QWidget):
    def __init__(self, empire: Empire | None, size: int = 26) -> None:
        super().__init__()
        self._empire = empire
        self.setFixedSize(size, size)
        self.setAccessibleName(f"Emblem of {empire.name if empire else 'the garrison'}")
        explain(self, empire.name if empire else "The garrison")

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_emblem(painter, QRectF(self.rect()), self._empire)
