"""The import contracts in pyproject.toml catch the mistakes that they are there to catch."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from installer.places import CHECKOUT

pytest.importorskip("importlinter", reason="import-linter comes with the lint extra.")

MISTAKES = {
    "No import circles": {
        "ui/window/first.py": "import ui.window.second",
        "ui/window/second.py": "import ui.window.first",
    },
    "No screen imports another": {"ui/screens/people/mistake.py": "import ui.screens.map.screen"},
    "The campaign, the views and the web pages need no Qt": {
        "ui/views/mistake.py": "from PySide6.QtCore import QPointF"
    },
}


@pytest.mark.parametrize("contract", MISTAKES)
def test_a_mistake_breaks_its_contract_and_no_other(contract, tmp_path):
    for package in ("campaign", "ui", "resources"):
        ignored = shutil.ignore_patterns("__pycache__")
        shutil.copytree(CHECKOUT / package, tmp_path / package, ignore=ignored)
    shutil.copy(CHECKOUT / "pyproject.toml", tmp_path)
    for name, source in MISTAKES[contract].items():
        (tmp_path / name).write_text(source)
    script = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    run = subprocess.run(
        [sys.executable, "-c", script, "--no-cache"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONUTF8": "1", "COLUMNS": "200"},
        capture_output=True,
        encoding="utf-8",
    )
    assert run.returncode == 1
    assert re.findall(r"^(.+) BROKEN", run.stdout, re.MULTILINE) == [contract]
