"""Take the manual's pictures again, from the real window: ``python docs/pictures/make.py``."""

import contextlib
import os
import sys
import tempfile
from pathlib import Path
from unittest import mock

HERE = Path(__file__).parent
sys.path.insert(0, str(HERE.parents[1]))
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtWidgets import QFileDialog  # noqa: E402

from campaign.play.actions import ChangeSettings, EndTurn  # noqa: E402
from tests import first_campaign  # noqa: E402
from tests.organiser import Organiser  # noqa: E402

o = Organiser()


def shoot(name):
    o.shoot(HERE / f"{name}.png")


def in_a_first_campaign(folder):
    """The file's path is relative, because it shows on the Publish screen."""
    saving = mock.patch.object(QFileDialog, "getSaveFileName", return_value=("Winter War", ""))
    with saving, contextlib.chdir(folder):
        first_campaign.follow(o.launch(), shoot)
        o.quit()


def in_the_demo():
    o.launch(demo=True).click_row("Standings", "Silent Dynasty")
    o.click_tile("H3")
    shoot("map")

    o.click("Declare attack")
    o.click("Enter result")
    o.click("Silent Dynasty won")
    for unit in ("Scarabs", "Scouts", "Dreadnought"):
        o.click(unit)
    o.roll("Record result", [4, 2])
    o.roll("Train Silent Dynasty", [5])
    shoot("results")

    o.launch(demo=True).click("Play battle 8")
    o.click("Set up")
    shoot("battle")
    o.click("Armies")
    o.click_row("Standings", "Iron Pact")
    o.click_row("Units of 114th Kessel Rifles", "Battle Tank")
    o.press("Down")  # The second is the veteran.
    o.press("Return")
    shoot("armies")
    o.click("History")
    o.click("The map through time")
    o.click_row("Standings", "Iron Pact")
    shoot("history")
    o.click("Editor")
    o.click("Forest")
    shoot("editor")
    o.quit()


def with_marching_armies():
    o.launch(demo=True)
    o.document.do(EndTurn(carry=tuple(each.id for each in o.position.open_battles())))
    o.document.do(ChangeSettings(o.position.settings.but(marching=True)))
    o.launch(o.document.path).click("Move the armies")
    o.roll("Roll the move", [2, 4])
    shoot("marching")
    o.quit()


def with_a_forecast():
    o.launch(demo=True).click("Rules")
    o.click("Forecast")
    o.pick("Compare with", "Frontline")
    while "\n200 campaigns" not in o.reads():
        o.settle()
    shoot("forecast")
    o.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXFRONT_HOME"] = home
        in_a_first_campaign(home)
        in_the_demo()
        with_marching_armies()
        with_a_forecast()
