"""The titled map as PNG, SVG or PDF. Importing this loads Qt."""

import gc
import sys
from collections.abc import Iterator
from typing import cast

from PySide6.QtCore import QBuffer, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from campaign.errors import Invalid
from campaign.planet import Planet
from campaign.play.setup import Setup
from campaign.progress import Progress, unwatched
from ui.drawing import theme
from ui.publish import second_painter
from ui.publish.paper_size import page_for
from ui.publish.png import Piece, is_large, joined, pieces
from ui.publish.second_painter import Job
from ui.publish.titled_map import TitledMap
from ui.views.map_scene import Scene

_TALLEST = 32_000
_BAND_PIXELS = 2_500_000
_OUR_SHARE = 0.64
"""Of a large picture. The second painter has less, as it must first start."""
_BRUSHLESS_PEN = b'stroke="#000000" stroke-opacity="1" stroke-width="1" stroke-linecap="butt"'
"""Qt writes the empty pen with which it draws an icon as a black outline."""


def start_qt() -> None:
    """Make the application that fonts and painters need, whether or not there is a display."""
    if QApplication.instance() is None:
        # On Windows the offscreen platform finds no fonts, and the native one needs no display.
        platform = "windows" if sys.platform == "win32" else "offscreen"
        QApplication(["hexfront", "-platform", platform])


def png(scene: Scene, title: str, width: int | None, progress: Progress) -> bytes:
    titled = TitledMap(scene, title, width)
    if (height := titled.size.height()) > _TALLEST:
        raise Invalid(
            f"At that width this map is {height:,} pixels tall; the limit is {_TALLEST:,}."
        )
    size = titled.size
    if not (is_large(size) and second_painter.available()):
        return joined(size, _painted(titled, range(height), progress))
    planet, split = scene.planet, round(height * _OUR_SHARE)
    setup = Setup(tuple(planet.values()), tuple(scene.empires.values()), planet.layout)
    job = Job(setup, scene.backdrop, title, size.width(), theme.current().name, split)
    with second_painter.started(job) as theirs:
        head = _painted(titled, range(split), progress)
        return joined(size, head + (theirs() or _painted(titled, range(split, height), progress)))


def svg(scene: Scene, title: str, width: int | None, progress: Progress) -> bytes:
    titled, file, page = TitledMap(scene, title), QBuffer(), QSvgGenerator()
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
    return drawing.replace(_BRUSHLESS_PEN, b'stroke="none"')


def pdf(scene: Scene, title: str, progress: Progress) -> bytes:
    titled, file = TitledMap(scene, title, printed=True), QBuffer()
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


def _painted(titled: TitledMap, rows: range, progress: Progress) -> list[Piece]:
    return pieces(titled.size, _bands(titled, rows, progress))


def _do(job: Job) -> list[Piece]:
    gc.disable()
    start_qt()
    cast(QApplication, QApplication.instance()).setProperty("theme", job.theme)
    empires = {empire.id: empire for empire in job.setup.empires}
    scene = Scene(Planet(job.setup.tiles, job.setup.layout), empires, job.backdrop)
    titled = TitledMap(scene, job.title, job.width)
    return _painted(titled, range(job.top, titled.size.height()), unwatched)


def _bands(titled: TitledMap, rows: range, progress: Progress) -> Iterator[QImage]:
    """Rows of the page from the top down, so that a large one is never all in memory."""
    width = titled.size.width()
    step = _BAND_PIXELS // width
    for top in rows[::step]:
        progress(top / rows.stop)
        band = QImage(width, min(step, rows.stop - top), QImage.Format.Format_RGB32)
        with QPainter(band) as painter:
            painter.translate(0, -top)
            titled.paint(painter, QRectF(0, top, width, band.height()))
        yield band


if __name__ == "__main__":
    second_painter.serve(_do)
