import struct
import sys
import zlib

import pytest
from PySide6.QtGui import QImage

from campaign.document import Document
from campaign.progress import unwatched
from ui.publish import map_formats, second_painter
from ui.views.map_scene import Scene


def inflated(png):
    """The rows, by the standard library's zlib, which checks the stream's Adler-32."""
    at, data = 8, []
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        data += [png[at + 8 : at + 8 + length]] * (kind == b"IDAT")
        at += length + 12
    return zlib.decompress(b"".join(data))


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a program that always fails.")
def test_a_large_picture_is_the_same_whoever_paints_its_foot(qapp, veridian, monkeypatch):
    scene = Scene.of(Document(veridian).position)
    monkeypatch.setattr(second_painter, "available", lambda: True)
    painted_here, paint = [], map_formats._painted
    monkeypatch.setattr(map_formats, "_painted", lambda *a: painted_here.append(a[1]) or paint(*a))

    shared = map_formats.png(scene, "Veridian", 4000, unwatched)
    assert len(painted_here) == 1
    monkeypatch.setattr(sys, "executable", "false")
    alone = map_formats.png(scene, "Veridian", 4000, unwatched)
    assert len(painted_here) == 3

    # Qt smooths large letters a little differently each time, even in one process.
    samples = zip(inflated(shared)[::101], inflated(alone)[::101], strict=True)
    assert max(abs(ours - theirs) for ours, theirs in samples) < 32
    assert QImage.fromData(shared).width() == 4000
