import json
from pathlib import Path
from typing import NamedTuple

import pytest

from ui.main import main


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def veridian_sheet():
    return Path(__file__).parents[2] / "data" / "veridian.csv"


@pytest.fixture
def hexfront(capsys):
    def run(*words):
        return Run(main([str(word) for word in words]), *capsys.readouterr())

    return run


class Club:
    """Runs commands on one campaign file. A keyword is a flag, and a list repeats it."""

    def __init__(self, hexfront, file):
        self._hexfront, self.file = hexfront, file

    def run(self, command, *arguments, **flags):
        words = [command, self.file, *arguments]
        for name, given in flags.items():
            flag = f"--{name.replace('_', '-')}"
            for value in given if isinstance(given, list) else [given]:
                words += [flag] if value is True else [flag, value]
        return self._hexfront(*words)

    def do(self, command, *arguments, **flags):
        run = self.run(command, *arguments, **flags)
        assert run.status == 0, run.err
        return run

    def json(self, command, *arguments, **flags):
        return json.loads(self.do(command, *arguments, json=True, **flags).out)

    def refused(self, command, *arguments, **flags):
        before = self.file.read_bytes()
        run = self.run(command, *arguments, **flags)
        assert (run.status, run.out) == (1, "")
        assert "unexpectedly" not in run.err
        assert self.file.read_bytes() == before
        return run.err

    def list_army(self, empire, text, **flags):
        source = self.file.with_name("list.txt")
        source.write_text(text, encoding="utf-8")
        return self.json("army", empire=empire, list=source, **flags)

    def tile(self, reference):
        return next(tile for tile in self.json("status")["tiles"] if tile["tile"] == reference)


@pytest.fixture
def club(hexfront, tmp_path, veridian_sheet):
    """Veridian, at the start of turn 1."""
    club = Club(hexfront, tmp_path / "Veridian.hexfront")
    club.do("new", map=veridian_sheet)
    return club


@pytest.fixture
def at_war(club):
    """Battle 1 is open: Iron Pact against Ashen Veil, at B4, under its -2 shield."""
    club.do("attack", attacker="Iron Pact", tile="B4")
    return club
