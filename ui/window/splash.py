"""The small window that shows while the program loads. It must import nothing that is slow."""

from PySide6.QtCore import QEventLoop, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.drawing import icons, theme
from ui.drawing.hex_pattern import paint_hex_pattern
from ui.views import theme_colours
from ui.window import preferences
from ui.window.qt_application import application

_LONGEST_WAIT_MS = 500


class Splash(QWidget):
    painted = Signal()

    def __init__(self) -> None:
        super().__init__(None, Qt.WindowType.SplashScreen)
        self._colours = theme_colours.load(preferences.theme_name())
        self.setWindowTitle("Hexfront")
        self.setAccessibleName("Hexfront is starting")
        self.setFixedSize(520, 300)
        self.move(self.screen().availableGeometry().center() - self.rect().center())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, whole, centred = self._colours, QRectF(self.rect()), Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.fillRect(whole, QColor(colours.panel))
            paint_hex_pattern(painter, whole, colours, radius=30)
            painter.setPen(QColor(colours.line))
            painter.drawRect(whole.adjusted(0.5, 0.5, -0.5, -0.5))
            icons.paint(painter, "hexfront", QRectF(whole.center().x() - 40, 58, 80, 80), "")
            painter.setPen(QColor(colours.text))
            painter.setFont(theme.font(38, bold=True))
            painter.drawText(QRectF(0, 146, whole.width(), 52), centred, "Hexfront")
            painter.setPen(QColor(colours.muted))
            painter.setFont(theme.font(14))
            painter.drawText(QRectF(0, 202, whole.width(), 24), centred, "Starting…")
        self.painted.emit()


def show() -> Splash:
    """Start Qt and show the splash. Nothing is painted while Python imports, so this waits."""
    application()
    splash, waiting = Splash(), QEventLoop()
    splash.painted.connect(waiting.quit, Qt.ConnectionType.QueuedConnection)
    QTimer.singleShot(_LONGEST_WAIT_MS, waiting, waiting.quit)  # A locked screen paints nothing.
    splash.show()
    waiting.exec()
    return splash
