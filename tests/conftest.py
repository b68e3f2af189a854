import os

# Qt reads this when it starts, so it is set before any test imports Qt.
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """Keep preferences, recent files and demo copies out of the real user's folders."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("HEXFRONT_HOME", str(folder))
    return folder


def pytest_addoption(parser):
    parser.addoption("--by-keyboard", action="store_true", help="play the journeys with no mouse")


@pytest.fixture
def by_keyboard(request):
    return request.config.getoption("--by-keyboard")


@pytest.fixture
def organiser(qtbot, monkeypatch, by_keyboard):
    """Someone about to launch the window. `qtbot` fails the test on any error inside it."""
    from tests.keyboard_organiser import KeyboardOrganiser
    from tests.organiser import Organiser

    organiser = KeyboardOrganiser() if by_keyboard else Organiser()
    for dialog in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(
            f"PySide6.QtWidgets.QFileDialog.{dialog}",
            lambda *_args, **_options: (str(organiser.files.pop(0)), ""),
        )
    monkeypatch.setattr(
        "PySide6.QtWidgets.QFileDialog.getOpenFileNames",
        lambda *_args: (list(map(str, organiser.files.pop(0))), ""),
    )
    yield organiser
    organiser.quit()


@pytest.fixture
def veridian(tmp_path):
    """A new campaign file on the Veridian map."""
    from campaign.document import Document
    from campaign.exchange.map_sheet import read_map_sheet
    from campaign.play.actions import FoundCampaign
    from campaign.rules.ruleset import Ruleset
    from tests.organiser import VERIDIAN

    setup = read_map_sheet(VERIDIAN, Ruleset.standard()).setup
    return Document.create(tmp_path / "Veridian.hexfront", FoundCampaign("Veridian", setup)).path
