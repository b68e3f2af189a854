import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from ui.drawing.map.viewport import Viewport
from ui.widgets.map.chunk_cache import ChunkCache

VIEW = QRectF(0, 0, 400, 300)


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def chunks(qapp, drawn):
    def draw(painter, radius, area):
        drawn.append(area)
        painter.fillRect(area, Qt.GlobalColor.white)

    return ChunkCache(draw)


def look(chunks, radius, x=0.0, ratio=1.0):
    chunks.look_at(Viewport(radius, QPointF(x, 17.3)), VIEW, ratio)
    chunks.prepare(60)


def is_covered(chunks, x=0.0, ratio=1.0):
    image = QImage((VIEW.size() * ratio).toSize(), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.black)
    with QPainter(image) as painter:
        painter.translate(x, 17.3)
        chunks.paint(painter)
    return set(bytes(image.constBits())) == {255}


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("x", [33, 140.5, -71.3])
def test_chunks_meet_without_a_seam(chunks, ratio, x):
    look(chunks, 20, x, ratio)
    assert is_covered(chunks, x, ratio)


def test_only_what_is_forgotten_is_drawn_again(chunks, drawn):
    look(chunks, 20)
    drawn.clear()
    chunks.forget([QRectF(2, 2, 1, 1)])
    look(chunks, 20)
    assert [area.contains(QPointF(50, 50)) for area in drawn] == [True]


def test_the_old_zoom_stands_in_for_the_new(chunks):
    look(chunks, 20)
    chunks.look_at(Viewport(25, QPointF(0, 17.3)), VIEW, 1)
    assert not chunks.complete
    assert is_covered(chunks)


def test_a_long_journey_does_not_fill_the_memory(chunks, drawn):
    for step in range(200):
        look(chunks, 20 + step // 40, x=step * 400)
    assert len(chunks) < len(drawn) / 3
