"""A QR code on the screen."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.drawing import qr_code


class QrCode(QWidget):
    def __init__(self, name: str, link: str, size: int) -> None:
        super().__init__()
        self._link = link
        self.setAccessibleName(name)
        self.setFixedSize(size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            qr_code.paint(painter, self._link, QRectF(self.rect()))
