"""Thirty phones on a 300-tile campaign, which the real window serves while its map is in use."""

import multiprocessing
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise
from pathlib import Path
from random import Random
from threading import Thread

import httpx
from flask import Flask
from PySide6.QtCore import QEvent, QEventLoop, QTimer
from PySide6.QtWidgets import QApplication
from waitress.server import create_server

from tests.benchmarks import phone_traffic, planets
from tests.benchmarks.map import FRAME, NONE, pointer, send
from tests.benchmarks.measure import Result, Size
from tests.benchmarks.season import season
from tests.organiser import Organiser
from ui.publish.news_files import publish_to
from ui.screens.phones.sharing import Sharing
from ui.web.server import THIS_COMPUTER, WAITRESS

TURNS_PLAYED = 8
SECONDS_BETWEEN_ACTIONS = 5
PROMPT_REPLY = 0.05


def run():
    QApplication.instance() or QApplication([])
    with tempfile.TemporaryDirectory() as folder:
        document = planets.found(Path(folder, "club.hexfront"), 20, 15)
        for action in season(document.position, Random(1)):
            if document.position.turn > TURNS_PLAYED:
                break
            document.do(action)
        o = Organiser().launch(document.path)
        sharing = Sharing(o.window.view.campaign)
        sharing.start(THIS_COMPUTER, 0)
        links = list(sharing.server.links().values())

        bare, bare_gaps = club_night(o, [bare_flask(o.document.timeline.entries)])
        pages, gaps = club_night(o, links)
        yield Result("A page, 95th percentile", slow(pages), "a bare Flask page", slow(bare), 10)
        medians = statistics.median(pages), statistics.median(bare)
        yield Result("A page, median", medians[0], "a bare Flask page", medians[1], 10)
        yield Result("Between frames, 95th percentile", slow(gaps), "two frames", 2 * FRAME, 1)
        yield Result("Between frames, longest", max(gaps), "a prompt reply", PROMPT_REPLY, 1)
        yield Result("The same, with bare Flask", max(bare_gaps), "a prompt reply", PROMPT_REPLY, 1)

        url = sharing.server.url
        first = (links[0], f"{url}page.css", f"{url}map.js", f"{url}live.js")
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as phone:
            yield Size("A first page", until_done(phone.submit(bytes_at, first)), 150_000)
        publish_to(o.document.timeline, Path(folder, "site"))
        yield Size("The published page", Path(folder, "site/index.html").stat().st_size, 500_000)
        o.quit()


def bare_flask(entries):
    app = Flask(__name__)
    app.get("/revision", endpoint="revision")(lambda: str(len(entries)))
    app.get("/<path:anything>")(lambda anything: "<p>Hello</p>")
    server = create_server(app, host=THIS_COMPUTER, port=0, **WAITRESS)
    Thread(target=server.run, daemon=True).start()
    return f"http://{THIS_COMPUTER}:{server.effective_port}/bare/"


def club_night(o, links):
    """How long each page took, and each frame, while the pointer roams and the club plays on."""
    frames, club = [], season(o.position, Random(2))

    def frame():
        frames.append(time.perf_counter())
        send(o.canvas, QEvent.Type.MouseMove, pointer(len(frames)), NONE, NONE)

    drawing, playing = QTimer(), QTimer()
    drawing.timeout.connect(frame)
    playing.timeout.connect(lambda: o.document.do(next(club)))
    drawing.start(round(FRAME * 1000))
    playing.start(SECONDS_BETWEEN_ACTIONS * 1000)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as phones:
        pages = until_done(phones.submit(phone_traffic.page_times, links))
        drawing.stop()
        playing.stop()
    return pages, [later - earlier for earlier, later in pairwise(frames)]


def until_done(future):
    loop, watch = QEventLoop(), QTimer()
    watch.timeout.connect(lambda: future.done() and loop.quit())
    watch.start(100)
    loop.exec()
    return future.result()


def bytes_at(addresses):
    return sum(len(httpx.get(address, trust_env=False).content) for address in addresses)


def slow(times):
    return statistics.quantiles(times, n=20)[-1]
