"""Decoding a photo at the size that it is to be shown."""

from PySide6.QtCore import QBuffer, QByteArray, QSize, Qt
from PySide6.QtGui import QImage, QImageReader

DAMAGED = "This photo is damaged."


def fitted(jpeg: bytes | None, room: QSize) -> QImage:
    """The photo, shrunk if it is larger than `room`. It is null if there is nothing to show."""
    file = QBuffer()
    file.setData(QByteArray(jpeg or b""))
    reader = QImageReader(file, b"jpeg")
    reader.setAutoDetectImageFormat(False)
    whole = reader.size()
    reader.setScaledSize(whole.scaled(whole.boundedTo(room), Qt.AspectRatioMode.KeepAspectRatio))
    return reader.read()
