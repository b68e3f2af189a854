import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer.main
from PySide6.QtGui import QImage

import campaign
from ui.cli import app, display_check

ROOT = Path(__file__).parents[3]
SCREENS = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Other systems have a screen.")


def python(*words, stdout=subprocess.PIPE, **variables):
    inherited = {name: value for name, value in os.environ.items() if name not in SCREENS}
    return subprocess.run(
        [sys.executable, *map(str, words)],
        cwd=ROOT,
        env=inherited | variables,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        timeout=60,
    )


@pytest.fixture
def windows(monkeypatch):
    """What the window was asked to open, on a machine with a display."""
    opened = []

    def open_window(file, *, demo):
        opened.append((file, demo))
        return 0

    monkeypatch.setattr("ui.main._open_window", open_window)
    monkeypatch.setattr(display_check, "available", lambda: True)
    return opened


def test_what_is_no_command_goes_to_the_window(hexfront, windows):
    for words in ([], ["demo"], ["war.hexfront"], ["Veridian"]):
        assert hexfront(*words).status == 0
    assert windows == [
        (None, False), (None, True), (Path("war.hexfront"), False), (Path("Veridian"), False),
    ]  # fmt: skip


@pytest.mark.parametrize("words", [["statsu"], ["statsu", "x"], ["Status", "x"]])
def test_a_mistyped_command_gets_a_suggestion(hexfront, windows, words):
    run = hexfront(*words)
    assert (run.status, run.out, windows) == (2, "", [])
    assert "Did you mean status?" in run.err


def test_a_file_may_be_named_almost_like_a_command(hexfront, windows, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("logs").touch()
    hexfront("logs")
    assert windows == [(Path("logs"), False)]


@pytest.mark.parametrize(
    "words", [["status"], ["--wrong"], ["result", "x", "one"], ["result", "x", 1, "--winner", "me"]]
)
def test_wrong_usage_is_status_two(hexfront, words):
    run = hexfront(*words)
    assert (run.status, run.out) == (2, "")


def test_version(hexfront):
    assert hexfront("--version") == (0, f"Hexfront {campaign.__version__}\n", "")


def test_every_command_and_flag_is_known_and_in_the_manual():
    commands = typer.main.get_command(app.commands()).commands
    assert list(commands) == list(app.COMMANDS)
    manual = (
        (ROOT / "docs/reference/scripting.md").read_text(encoding="utf-8").split("## Commands")[1]
    )
    for name, command in commands.items():
        synopsis = re.search(rf"^hexfront {name}\b.*(\n  .*)*", manual, re.MULTILINE)[0]
        flags = {flag for each in command.params for flag in each.opts if flag.startswith("--")}
        assert set(re.findall(r"--[a-z-]+", synopsis)) == flags - {"--json"}
        assert "--json" in flags or name == "demo"


def test_a_file_is_refused_for_its_own_fault_before_the_display(hexfront, club, monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    sound = hexfront(club.file)
    assert (sound.status, sound.out) == (1, "")
    assert "no display" in sound.err
    club.file.write_text("A shopping list")
    assert hexfront(club.file) == (1, "", club.refused("status"))


def test_an_unexpected_error_is_one_line(club, monkeypatch):
    monkeypatch.setattr("campaign.rules.victory.standings", lambda _: 1 / 0)
    run = club.run("status")
    assert (run.status, run.out, run.err.count("\n")) == (1, "", 1)
    assert "ZeroDivisionError" in run.err


def test_a_command_writes_utf8_and_loads_no_qt(club):
    words = ("attack", club.file, "--attacker", "Iron Pact", "--tile", "B4")
    run = python("-X", "importtime", "-m", "ui", *words, LC_ALL="C", PYTHONIOENCODING="ascii")
    assert "2 × 11 = 22" in run.stdout
    assert "typer" in run.stderr
    assert "PySide6" not in run.stderr


def test_status_loads_no_qt_and_minds_no_closed_pipe(club):
    reader, writer = os.pipe()
    os.close(reader)
    run = python("-X", "importtime", "-m", "ui", "status", club.file, stdout=writer)
    os.close(writer)
    assert run.returncode == 0
    assert all(line.startswith("import time:") for line in run.stderr.splitlines())
    assert "PySide6" not in run.stderr


def test_the_window_replaces_the_splash_and_does_not_load_typer(veridian):
    script = (
        "import sys, ui.main\n"
        "from PySide6.QtWidgets import QApplication\n"
        "def report():\n"
        "    print([w.windowTitle() for w in QApplication.topLevelWidgets() if w.isVisible()])\n"
        "    return 7\n"
        "QApplication.exec, ui.main.display_check.available = report, lambda: True\n"
        "print(ui.main.main(sys.argv[1:]), {'typer'} & set(sys.modules))"
    )
    run = python("-c", script, veridian, QT_QPA_PLATFORM="offscreen")
    assert run.stdout == "['Veridian.hexfront - Hexfront']\n7 set()\n"


@linux_only
@pytest.mark.parametrize(("words", "screen"), [([], {}), (["demo"], {"DISPLAY": "nonsense"})])
def test_with_no_display_the_demo_is_printed_and_drawn(words, screen, data_folder):
    run = python("-m", "ui", *words, **screen)
    assert run.returncode == 0
    assert "no display" in run.stderr
    assert "Waaagh! Gorkaz" in run.stdout
    assert "Mission: Stronghold" in run.stdout
    [picture] = data_folder.rglob("*.png")
    assert str(picture) in run.stdout
    assert not QImage(str(picture)).isNull()


@linux_only
@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, False),
        ({"QT_QPA_PLATFORM": "xcb"}, False),
        ({"QT_QPA_PLATFORM": "vnc:size=800x600"}, True),
        ({"WAYLAND_DISPLAY": "wayland-0"}, True),
        ({"WAYLAND_DISPLAY": "wayland-0", "QT_QPA_PLATFORM": "minimal"}, False),
        ({"WAYLAND_DISPLAY": "wayland-0", "QT_QPA_PLATFORM": "xcb"}, False),
        ({"WAYLAND_DISPLAY": "wayland-0", "QT_QPA_PLATFORM": "xcb;wayland"}, True),
        ({"WAYLAND_DISPLAY": "gone"}, False),
    ],
)
def test_what_counts_as_a_display(variables, expected, monkeypatch, tmp_path):
    (tmp_path / "wayland-0").touch()
    monkeypatch.setattr(display_check, "_qt_starts", lambda: False)
    for name in SCREENS:
        monkeypatch.delenv(name, raising=False)
    for name, value in {"XDG_RUNTIME_DIR": str(tmp_path), **variables}.items():
        monkeypatch.setenv(name, value)
    assert display_check.available() is expected
