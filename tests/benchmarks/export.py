"""A 10,000-tile map to PNG as a whole process, against Tiled's tmxrasterizer."""

import math
import os
import shutil
import sys
import tempfile
from pathlib import Path
from unittest import mock

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QImageReader, QPainter
from PySide6.QtWidgets import QApplication

from campaign.planet import Hex, Layout, Terrain, Tile
from tests.benchmarks import planets
from tests.benchmarks.measure import Result, race
from ui.drawing.map import hex_shapes, terrain
from ui.publish.titled_map import TitledMap
from ui.views.map_scene import Scene

SIDE = 100
WIDE, TALL = 56, 64
WIDTH, HEIGHT = SIDE * WIDE + WIDE // 2, SIDE * TALL * 3 // 4 + TALL // 4

TMX = """<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="hexagonal" renderorder="right-down" width="{side}" height="{side}"
 tilewidth="{wide}" tileheight="{tall}" hexsidelength="{edge}" staggeraxis="y" staggerindex="odd">
 <tileset firstgid="1" name="terrain" tilewidth="{wide}" tileheight="{tall}">
  <image source="terrain.png"/>
 </tileset>
 <layer name="ground" width="{side}" height="{side}"><data encoding="csv">{cells}</data></layer>
</map>
"""


def run():
    rasterizer = shutil.which("tmxrasterizer")
    if not rasterizer:
        print(
            "The PNG benchmark is skipped: its baseline, Tiled's tmxrasterizer, is not installed."
        )
        return
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        document = planets.found(folder / "large.hexfront", SIDE, SIDE)
        tmx = write_tmx(document.position.planet, folder)
        ours, theirs = folder / "ours.png", folder / "theirs.png"
        width = str(matching_width(Scene.of(document.position)))
        export = [sys.executable, "-m", "ui", "export", document.path, ours, "--width", width]
        with mock.patch.dict(os.environ, QT_QPA_PLATFORM="offscreen"):
            # An installed program keeps its bytecode, and is not compiled afresh for each run.
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
            os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
            seconds, baseline = race(export, [rasterizer, tmx, theirs], rounds=5)
        yield Result(
            f"10,000 tiles to PNG, {size(ours)}", seconds, f"Tiled, {size(theirs)}", baseline, 2
        )


def matching_width(scene):
    """A title and a legend make our page taller, so it is narrowed to as many pixels as Tiled's."""
    QApplication.instance() or QApplication([])
    return math.ceil(WIDTH * math.sqrt(HEIGHT / TitledMap(scene, "", WIDTH).size.height()))


def size(path):
    return "{}x{}".format(*QImageReader(str(path)).size().toTuple())


def write_tmx(planet, folder):
    """The same terrain in the same art. Tiled is spared the borders, buildings and lettering."""
    terrains = list(Terrain)
    tileset = QImage(WIDE * len(terrains), TALL, QImage.Format.Format_ARGB32_Premultiplied)
    tileset.fill(0)
    with QPainter(tileset) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for number, each in enumerate(terrains):
            tile, middle = Tile(Hex(0, 1), each), QPointF((number + 0.5) * WIDE, TALL / 2)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(terrain.ground(tile)))
            painter.drawPolygon(hex_shapes.hexagon(Layout.POINTY, TALL / 2).translated(middle))
            terrain.paint_motif(painter, tile, middle, TALL / 2)
    tileset.save(str(folder / "terrain.png"))
    tiles = (planet[Hex(column, row + 1)] for row in range(SIDE) for column in range(SIDE))
    cells = ",".join(str(terrains.index(tile.terrain) + 1) for tile in tiles)
    path = folder / "large.tmx"
    path.write_text(TMX.format(side=SIDE, wide=WIDE, tall=TALL, edge=TALL // 2, cells=cells))
    return path
