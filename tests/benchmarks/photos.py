"""A season with 300 photos, against the same season with none."""

import shutil
import sys
import tempfile
from itertools import cycle
from pathlib import Path
from random import Random

from PIL import Image

from campaign import demo
from campaign.document import Document
from campaign.exchange import photos
from tests.benchmarks.launch import MAP
from tests.benchmarks.measure import Result, race
from tests.benchmarks.season import season
from tests.benchmarks.storage import in_turns
from tests.photos import saved

PHOTOS, TURNS = 300, 12


def run():
    with tempfile.TemporaryDirectory() as folder:
        files = write(Path(folder))
        ours, baseline = in_turns(*(lambda path=path: Document(path) for path in files))
        yield Result("Opening 300 photos", ours, "the same with none", baseline, 2)
        ours, baseline = race(*([sys.executable, "-c", MAP, path] for path in files), rounds=9)
        yield Result("Launch to the map, with 300 photos", ours, "the same with none", baseline, 2)


def write(folder):
    """The demo, played on to its last turn. Each photo is sent alone, which is slowest to open."""
    chance = Random(1)
    plain = Document(demo.fresh_copy(folder).path, rng=chance)
    playing = season(plain.position, chance)
    while plain.position.turn < TURNS:
        plain.do(next(playing))
    pictured = Document(Path(shutil.copy(plain.path, folder / "photos.hexfront")))
    for _, battle in zip(range(PHOTOS), cycle(plain.position.battles)):
        pictured.do(photos.adding(battle, [photo(chance)], "The last stand at the gate"))
    return pictured.path, plain.path


def photo(chance):
    """Blurred noise, which makes a JPEG of about 400 KB."""
    noise = Image.frombytes("RGB", (240, 180), chance.randbytes(240 * 180 * 3))
    return photos.prepare(saved(noise.resize((1600, 1200))), "table.jpg")
