"""Frames of the map at 10,000 tiles, against the screen's refresh and the same at 300 tiles."""

import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks import planets
from tests.benchmarks.measure import Result
from ui.views.map_scene import Scene
from ui.widgets.map.map_view import MapView

FRAME, RESPONSE = 0.016, 0.05
FRAMES = 120
LEFT, NONE = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
CLOSE_UP = 68
"""The pixels between two neighbours at which tiles are lettered, and 300 still fill the view."""


def run():
    app = QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        large = shown(planets.found(Path(folder, "large.hexfront"), 100, 100))
        small = shown(planets.found(Path(folder, "small.hexfront"), 20, 15))
    yield from frames("whole", large, small)
    zooms = [zoom(large, steps) for steps in [1] * 10 + [-1] * 10]
    yield Result("Zoom step, 10,000 tiles, slowest", max(zooms), "a prompt reply", RESPONSE, 1)
    for canvas in (large, small):
        while spacing(canvas) < CLOSE_UP:
            canvas.zoom(0.25)
    yield from frames("close", large, small)
    for canvas in (large, small):
        canvas.close()
    app.processEvents()


def shown(document):
    canvas = MapView()
    canvas.resize(1000, 700)
    canvas.set_scene(Scene.of(document.position))
    canvas.show()
    QTest.qWaitForWindowExposed(canvas)
    return canvas


def spacing(canvas):
    place = canvas.hex_at(canvas.rect().center())
    return (canvas.point_of(place._replace(column=place.column + 1)) - canvas.point_of(place)).x()


def settle(canvas):
    canvas.update()
    while not canvas.settled:
        QApplication.processEvents()
    QApplication.processEvents()


def frames(view, large, small):
    """The two maps take turns, frame by frame, so a busy spell slows them alike."""
    for gesture, buttons in (("Hover", NONE), ("Pan", LEFT)):
        times = {large: [], small: []}
        for canvas in times:
            settle(canvas)
            if buttons == LEFT:
                send(canvas, QEvent.Type.MouseButtonPress, pointer(0), LEFT, LEFT)
        for step in range(1, FRAMES + 1):
            for canvas, taken in times.items():
                start = time.perf_counter()
                send(canvas, QEvent.Type.MouseMove, pointer(step), NONE, buttons)
                canvas.repaint()
                taken.append(time.perf_counter() - start)
                QApplication.processEvents()
        for canvas in times:
            send(canvas, QEvent.Type.MouseButtonRelease, pointer(0), LEFT, NONE)
        what = f"{gesture}, 10,000 tiles, {view}"
        slow = statistics.quantiles(times[large], n=20)[-1]
        ours, baseline = map(statistics.median, times.values())
        yield Result(f"{what}, p95", slow, "a frame at 60 Hz", FRAME, 1)
        yield Result(what, ours, "the same at 300 tiles", baseline, 1.5)


def pointer(step):
    """Across the view and back."""
    along = FRAMES / 2 - abs(step - FRAMES / 2)
    return QPointF(300 + 6 * along, 250 + 3 * along)


def send(canvas, kind, point, button, buttons):
    keys = Qt.KeyboardModifier.NoModifier
    event = QMouseEvent(kind, point, canvas.mapToGlobal(point), button, buttons, keys)
    QApplication.sendEvent(canvas, event)


def zoom(canvas, steps):
    settle(canvas)
    start = time.perf_counter()
    canvas.zoom(steps)
    canvas.repaint()
    return time.perf_counter() - start
