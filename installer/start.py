"""Install Hexfront into .venv if need be, then start it or run its tests.

    python3 installer/start.py [arguments for the app]
    python3 installer/start.py test [arguments for pytest]

This runs before anything is installed, so it uses only the standard library. It keeps to the
syntax of Python 3.6, so that an old Python gets as far as being told that it is too old.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Hexfront needs Python 3.11 or later, and this is {sys.version.split()[0]}.\n"
        "Install a newer one from https://www.python.org/downloads/ and run this again with it."
    )

import hashlib
import importlib.util
import json
import os
import subprocess
import sysconfig
import venv
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from installer import system_packages
from installer.system_packages import CannotStart, say

CHECKOUT = Path(__file__).resolve().parent.parent
WINDOWS = os.name == "nt"
# Each worker loads Qt and collects every test, so more than a few cost more than they save.
MOST_TEST_WORKERS = 4


class Stamp(NamedTuple):
    """What a finished install was made from, and what it left in site-packages."""

    origin: str
    pyproject: str
    extras: list[str]
    contents: list[str]


class Environment:
    """A checkout's .venv."""

    def __init__(self, checkout: Path) -> None:
        self.checkout = checkout
        self.folder = checkout / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
        bases = {"base": str(self.folder), "platbase": str(self.folder)}
        self.site_packages = Path(sysconfig.get_path("platlib", "venv", bases))
        self._stamp_file = self.folder / "hexfront-stamp.json"
        # The base prefix is the same whether or not the caller has activated a virtual environment.
        self._origin = f"{checkout} on {sys.base_prefix} {sys.version}"

    def prepare(self, extras: Sequence[str] = ()) -> None:
        """Install Hexfront and these extras, unless they are already installed."""
        pyproject = hashlib.sha256((self.checkout / "pyproject.toml").read_bytes()).hexdigest()
        stamp = self._valid_stamp()
        if stamp is None:
            self._create()
        elif stamp.pyproject == pyproject and set(extras) <= set(stamp.extras):
            return
        else:
            extras = sorted({*extras, *stamp.extras})
        self._install(extras)
        stamp = Stamp(self._origin, pyproject, list(extras), sorted(self._contents()))
        self._stamp_file.write_text(json.dumps(stamp._asdict()), encoding="utf-8")

    def _valid_stamp(self) -> Stamp | None:
        """The stamp, unless the environment is half-made, moved, damaged or another Python's."""
        try:
            stamp = Stamp(**json.loads(self._stamp_file.read_bytes()))
            whole = set(stamp.contents) <= self._contents()
        except (OSError, ValueError, TypeError):
            return None
        runnable = self.python.exists() and (self.folder / "pyvenv.cfg").exists()
        return stamp if whole and runnable and stamp.origin == self._origin else None

    def _contents(self) -> set[str]:
        # Metadata is named by version, and upgrading a package by hand is no damage.
        names = (entry.name for entry in self.site_packages.iterdir())
        return {name for name in names if not name.endswith((".dist-info", "__pycache__"))}

    def _create(self) -> None:
        if importlib.util.find_spec("ensurepip") is None:
            system_packages.provide_venv()
        verb = "Rebuilding" if self.folder.exists() else "Making"
        say(f"{verb} Hexfront's Python environment in {self.folder}")
        try:
            venv.create(self.folder, clear=True, symlinks=not WINDOWS, with_pip=True)
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            raise CannotStart(
                f"Could not make {self.folder}: {error}\n"
                "Close Hexfront if it is open, check that you can write to that folder and that "
                "the disk has room, then run this again."
            ) from error

    def _install(self, extras: Sequence[str]) -> None:
        say("Installing Hexfront and its libraries. This can take a minute or two.")
        project = f".[{','.join(extras)}]" if extras else "."
        # Isolated, or pip would count whatever is on PYTHONPATH as installed.
        pip = [str(self.python), "-I", "-m", "pip", "--disable-pip-version-check", "--quiet"]
        if subprocess.call([*pip, "install", "--editable", project], cwd=self.checkout) != 0:
            raise CannotStart(
                "The install failed; pip's reason is above.\n"
                "Check that you are online and that the disk has 1 GB free, then run this again.\n"
                "If pip found no PySide6-Essentials for this Python, try an earlier 64-bit Python "
                f"(3.11 or later). To start afresh, delete {self.folder}"
            )


def without_display(variables: Mapping[str, str]) -> dict[str, str]:
    """Environment variables under which Qt draws off screen."""
    kept = {k: v for k, v in variables.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    if WINDOWS:
        # Off screen, Qt does not ask Windows where its fonts are.
        kept.setdefault("QT_QPA_FONTDIR", str(Path(kept.get("WINDIR", "C:/Windows"), "Fonts")))
    return {**kept, "QT_QPA_PLATFORM": "offscreen"}


def hand_over(command: list[str], variables: Mapping[str, str]) -> int:
    """Replace this process with the command. On Windows, which cannot, run it and wait."""
    if not WINDOWS:
        os.execve(command[0], command, variables)
    return subprocess.call(command, env=variables)


def launch(environment: Environment, arguments: Sequence[str]) -> int:
    if arguments and arguments[0] == "test":
        environment.prepare(["test"])
        os.chdir(environment.checkout)
        variables = without_display(os.environ)
        workers = ["-n", "auto", f"--maxprocesses={MOST_TEST_WORKERS}"]
        command = ["-m", "pytest", *workers, *arguments[1:]]
    else:
        environment.prepare()
        variables = dict(os.environ)
        # Without -P, a folder called "campaign" in the current folder would hide our package.
        command = ["-P", "-m", "ui", *arguments]
    if sys.platform == "linux":
        system_packages.provide_qt(environment.site_packages / "PySide6" / "Qt", variables)
    return hand_over([str(environment.python), *command], variables)


def main() -> int:
    try:
        return launch(Environment(CHECKOUT), sys.argv[1:])
    except CannotStart as error:
        say(str(error))
    except OSError as error:
        say(f"Hexfront could not start: {error}")
    except KeyboardInterrupt:
        say("\nStopped. Run this again to carry on.")
        return 130
    return 1


if __name__ == "__main__":
    sys.exit(main())
