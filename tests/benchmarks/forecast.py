"""From pressing Forecast to its first answer for six empires, against launching the demo."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtWidgets import QApplication

from campaign.document import Document
from campaign.exchange.map_file import read_map
from campaign.exchange.shipped_packs import shipped
from campaign.play.actions import FoundCampaign
from tests.benchmarks.launch import MAP
from tests.benchmarks.measure import Result, race
from tests.organiser import VERIDIAN, Organiser

ROUNDS = 5
LAUNCHES = 3


def watched(path, seconds):
    """The time until an answer is drawn, and how many campaigns are played in some seconds."""
    organiser = Organiser().launch(path)
    organiser.click("Rules")
    start = time.perf_counter()
    organiser.click("Forecast")
    while "Who wins" not in organiser.reads():
        QApplication.processEvents()
    organiser.window.repaint()
    first, progress = time.perf_counter() - start, organiser.find("Campaigns played")
    while time.perf_counter() < start + seconds:
        QApplication.processEvents()
    played = progress.value()
    organiser.quit()
    return first, played


def run():
    (launch,) = race([sys.executable, "-c", MAP, "demo"], rounds=ROUNDS)
    with tempfile.TemporaryDirectory() as folder:
        for source, pack in shipped().items():
            path, setup = (
                Path(folder, f"{source.stem}.hexfront"),
                read_map(VERIDIAN, pack.rules).setup,
            )
            Document.create(path, FoundCampaign("Veridian", setup, pack.rules))
            rounds = [watched(path, LAUNCHES * launch) for _ in range(ROUNDS)]
            first, played = map(statistics.median, zip(*rounds, strict=True))
            yield Result(
                f"First forecast, {pack.name}", first, "launching the demo", launch, LAUNCHES
            )
            yield f"  It shows {played} campaigns after the time of {LAUNCHES} launches."
