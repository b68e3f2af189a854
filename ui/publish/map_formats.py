"""The titled map as PNG, SVG or PDF."""

import sys
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor, wait

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

import resources
from campaign.errors import Invalid
from campaign.progress import Progress
from ui.drawing import theme
from ui.publish.paper_size import page_for
from ui.publish.titled_map import TitledMap
from ui.views.map_scene import Scene

_TALLEST = 32_000
_BAND_PIXELS = 2_500_000
_PAINTING_SHARE = 0.6
"""How much of the progress bar is for painting a PNG. The rest is for compressing it."""
_LARGE_PIXELS = 12_000_000
_LIGHT_COMPRESSION = 11
"""Qt's scale is 0 to 100, and this is zlib's level 1. A large picture is saved much sooner."""
_BRUSHLESS_PEN = b'stroke="#000000" stroke-opacity="1" stroke-width="1" stroke-linecap="butt"'
"""Qt writes the empty pen with which it draws an icon as a black outline."""


def start_qt() -> None:
    """Make the application that fonts and painters need, whether or not there is a display."""
    if QApplication.instance() is None:
        # On Windows the offscreen platform finds no fonts, and the native one needs no display.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        QApplication(["hexfront", "-platform", platform])


def png(
    scene: Scene, title: str, width: int | None, progress: Progress, *, political: bool = False
) -> bytes:
    titled = TitledMap(scene, title, width, political=political)
    if (height := titled.size.height()) > _TALLEST:
        raise Invalid(
            f"At that width this map is {height:,} pixels tall; the limit is {_TALLEST:,}."
        )
    image = QImage(titled.size, QImage.Format.Format_RGB888)
    if image.isNull():
        raise Invalid(
            f"There is not enough memory for a picture of {titled.size.width():,} by {height:,} "
            "pixels. Choose a smaller width, or export an SVG or a PDF."
        )
    _paint_in_bands(titled, image, progress)
    # Qt reports nothing while it compresses, so a thread does that and the window can still cancel.
    thread = ThreadPoolExecutor(1)
    saving = thread.submit(_png_bytes, image)
    thread.shutdown(wait=False)
    while wait([saving], timeout=0.05).not_done:
        progress(_PAINTING_SHARE)
    return saving.result()


def svg(
    scene: Scene, title: str, width: int | None, progress: Progress, *, political: bool = False
) -> bytes:
    titled, file, page = TitledMap(scene, title, political=political), QBuffer(), QSvgGenerator()
    whole = QRectF(QPointF(), titled.size)
    page.setOutputDevice(file)
    page.setTitle(title)
    page.setDescription("A campaign map from Hexfront")
    page.setViewBox(whole)
    with QPainter(page) as painter:
        titled.paint(painter, whole, progress)
    # Qt can state a size only in millimetres, which would come back as the wrong number of pixels.
    size = (whole.size() * (width / whole.width() if width else 1)).toSize()
    opening = f'<svg width="{size.width()}" height="{size.height()}"'.encode()
    drawing = bytes(file.data().data()).replace(b"<svg", opening, 1)
    drawing = drawing.replace(b"<defs>", b"<defs>" + _embedded_font(), 1)
    return drawing.replace(_BRUSHLESS_PEN, b'stroke="none"')


def pdf(scene: Scene, title: str, progress: Progress, *, political: bool = False) -> bytes:
    titled, file = TitledMap(scene, title, printed=True, political=political), QBuffer()
    whole = QRectF(QPointF(), titled.size)
    file.open(QBuffer.OpenModeFlag.WriteOnly)
    page = QPdfWriter(file)
    page.setTitle(title)
    page.setCreator("Hexfront")
    page.setPageLayout(page_for(whole.size(), titled.radius))
    with QPainter(page) as painter:
        room = QSizeF(page.width(), page.height())
        fitted = whole.size().scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        scale, spare = fitted.width() / whole.width(), room - fitted
        painter.translate(spare.width() / 2, spare.height() / 2)
        painter.scale(scale, scale)
        titled.paint(painter, whole, progress)
    return bytes(file.data().data())


def _embedded_font() -> bytes:
    """A style sheet that carries the font, so that a browser shows it on any machine."""
    faces = ""
    for name, weight in (("regular", 400), ("bold", 700)):
        font = b64encode(resources.path(f"fonts/text-{name}.woff2").read_bytes()).decode()
        source = f'url("data:font/woff2;base64,{font}")'
        faces += f"@font-face{{font-family:{theme.FAMILY};font-weight:{weight};src:{source}}}"
    return f"<style>{faces}</style>".encode()


def _paint_in_bands(titled: TitledMap, image: QImage, progress: Progress) -> None:
    """Qt paints fastest at four bytes a pixel, so each band is painted that way and then copied."""
    width, height = image.width(), image.height()
    step = _BAND_PIXELS // width
    for top in range(0, height, step):
        progress(_PAINTING_SHARE * top / height)
        band = QImage(width, min(step, height - top), QImage.Format.Format_RGB32)
        with QPainter(band) as painter:
            painter.translate(0, -top)
            titled.paint(painter, QRectF(0, top, width, band.height()))
        with QPainter(image) as painter:
            painter.drawImage(0, top, band)


def _png_bytes(image: QImage) -> bytes:
    file = QBuffer()
    writer = QImageWriter(file, b"png")
    if image.width() * image.height() > _LARGE_PIXELS:
        writer.setCompression(_LIGHT_COMPRESSION)
    if not writer.write(image):
        raise Invalid(f"Qt could not make the PNG: {writer.errorString()}.")
    return bytes(file.data().data())
