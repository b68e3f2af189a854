"""Build the wheel and run it from outside the checkout, on the libraries of this environment.

.venv/bin/python -m installer.check_wheel
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from installer import check_serving
from installer.places import CHECKOUT
from installer.start import without_display

_PACKAGES = ("campaign", "ui", "resources")
_NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "build", "dist")


def check(scratch: Path) -> None:
    # From a copy, since what an earlier build left behind could stand in for a missing file.
    source = shutil.copytree(CHECKOUT, scratch / "source", ignore=_NOT_SOURCE)
    files = [file for name in _PACKAGES for file in (source / name).rglob("*") if file.is_file()]
    site = scratch / "site"
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet"]
    subprocess.run([*pip, "install", "--no-deps", "--target", site, source], check=True)
    # This comes first: the editable install would supply whatever module the wheel lacks.
    wanted = [file.relative_to(source) for file in files]
    manual = (file for file in (source / "docs").rglob("*") if file.suffix in (".md", ".png"))
    wanted += ["resources/manual" / file.relative_to(source / "docs") for file in manual]
    if missing := [str(file) for file in wanted if not (site / file).exists()]:
        sys.exit(f"The wheel lacks {', '.join(missing)}.")

    variables = without_display(os.environ)
    variables |= {"PYTHONPATH": str(site), "HEXFRONT_HOME": str(scratch / "home")}
    script = site / "bin" / "hexfront"
    demo = shutil.copy(site / "resources/demo/veridian.hexfront", scratch)
    for words in (["--help"], ["demo"], ["status", str(demo)]):
        subprocess.run(
            [script, *words], cwd=scratch, env=variables, stdout=subprocess.DEVNULL, check=True
        )
    check_serving.check(script, Path(demo), variables)
    print(f"The wheel has all {len(wanted)} files. It runs the demo and the commands, and serves.")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        check(Path(folder))
