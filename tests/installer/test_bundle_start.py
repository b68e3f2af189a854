"""What only a bundle does as it starts. Each needs an application of its own, so a process."""

import os
import shutil
import subprocess
import sys

import resources
from installer.places import CHECKOUT
from installer.start import without_display

FROM_FINDER = """
import sys
from PySide6.QtGui import QFileOpenEvent
from ui.window.app import start
from ui.window.macos_finder import FinderApplication

FinderApplication([])
window = start()
print(window.windowTitle())
FinderApplication.sendEvent(FinderApplication.instance(), QFileOpenEvent(sys.argv[1]))
print(window.windowTitle())
window.close()
"""


def python(tmp_path, *arguments, **variables):
    variables = {**without_display(os.environ), "HEXFRONT_HOME": str(tmp_path), **variables}
    return subprocess.run(
        [sys.executable, *arguments], cwd=CHECKOUT, env=variables, capture_output=True, text=True
    )


def test_a_campaign_sent_by_the_finder_is_opened(tmp_path):
    file = shutil.copy(resources.path("demo/veridian.hexfront"), tmp_path)
    before, after = python(tmp_path, "-c", FROM_FINDER, file).stdout.splitlines()
    assert "veridian.hexfront" not in before
    assert "veridian.hexfront" in after


def test_a_campaign_sent_while_the_splash_shows_is_opened(tmp_path):
    file = shutil.copy(resources.path("demo/veridian.hexfront"), tmp_path)
    early = "FinderApplication.sendEvent(FinderApplication([]), QFileOpenEvent(sys.argv[1]))"
    script = FROM_FINDER.replace("FinderApplication([])", early)
    assert "veridian.hexfront" in python(tmp_path, "-c", script, file).stdout.splitlines()[0]


def test_the_display_trial_succeeds_in_silence_where_qt_starts(tmp_path):
    trial = python(tmp_path, "-m", "installer.frozen", "--try-display")
    assert (trial.returncode, trial.stdout) == (0, "")
