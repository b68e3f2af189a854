from unittest import mock

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPushButton, QWidget

from campaign.document import Document
from ui.widgets import progress_dialog
from ui.window.export_dialog import export_map
from ui.window.toast import Toast


@pytest.fixture
def window(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    window.toast = Toast(window)
    return window


@pytest.fixture
def export(window, veridian):
    def choose(path, kind="PNG picture (*.png)"):
        dialog = "PySide6.QtWidgets.QFileDialog.getSaveFileName"
        with mock.patch(dialog, return_value=(str(path), kind)):
            export_map(window, window.toast, Document(veridian).position)
        return window.toast.text

    return choose


def test_the_filter_supplies_a_missing_ending_but_never_replaces_unasked(export, tmp_path):
    assert export(tmp_path / "v1.2", "PDF page (*.pdf)").endswith("v1.2.pdf")
    assert (tmp_path / "v1.2.pdf").read_bytes().startswith(b"%PDF")
    assert "already there" in export(tmp_path / "v1.2", "PDF page (*.pdf)")


def test_only_a_political_filter_leaves_out_the_terrain(export, tmp_path):
    export(tmp_path / "plain", "SVG drawing (*.svg)")
    export(tmp_path / "political", "Political SVG drawing (*.svg)")
    assert ">Plains<" in (tmp_path / "plain.svg").read_text(encoding="utf-8")
    assert ">Plains<" not in (tmp_path / "political.svg").read_text(encoding="utf-8")


def test_a_refusal_is_shown(export, tmp_path):
    assert "there is no folder" in export(tmp_path / "gone" / "map.csv")


def test_closing_the_dialog_does_nothing(export):
    assert export("") == ""


@pytest.mark.parametrize("name", ["map.png", "map.svg", "map.pdf"])
def test_cancelling_leaves_the_old_file(export, window, tmp_path, monkeypatch, name):
    monkeypatch.setattr(progress_dialog, "SECONDS_BEFORE_SHOWING", 0)
    (tmp_path / name).write_text("old")
    before = set(tmp_path.iterdir())
    QTimer.singleShot(
        0,
        window,
        lambda: window.findChild(progress_dialog.ProgressDialog).findChild(QPushButton).click(),
    )
    assert export(tmp_path / name) == ""
    assert ((tmp_path / name).read_text(), set(tmp_path.iterdir())) == ("old", before)
