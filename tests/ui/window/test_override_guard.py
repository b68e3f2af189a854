import ast
import importlib
import inspect
import pkgutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QAbstractListModel, QModelIndex, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton, QWidget
from shiboken6 import Shiboken

import ui
from campaign.document import Document
from ui.window.crash_report import CrashReport
from ui.window.override_guard import guard_overrides, harmless_result
from ui.window.qt_application import application

# Without the guard, this ends in a segmentation fault on Python 3.11.
FAILS_ON_SHOWING = """
import pathlib, sys
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox
from ui.window import app, splash
from ui.window.main_window import MainWindow

def showEvent(self, event):
    len(1)

def look():
    print(*(w.detailedText() for w in QApplication.allWidgets() if isinstance(w, QMessageBox)))
    QApplication.exit(0)

shown = splash.show()
MainWindow.showEvent = showEvent
shown.close = lambda: QTimer.singleShot(0, look)
sys.exit(app.run(shown, pathlib.Path(sys.argv[1])))
"""


class Faulty(QWidget):
    __module__ = "ui.faulty"

    def paintEvent(self, event) -> None:
        painter = QPainter(self)
        painter.drawLine(len(1))

    def mousePressEvent(self, event) -> None:
        len(1)


class FaultyModel(QAbstractListModel):
    __module__ = "ui.faulty"

    def rowCount(self, parent=None) -> int:
        return len(1)

    def flags(self, index) -> Qt.ItemFlag:
        return len(1)

    def span(self, index) -> QSize:
        return len(1)


@pytest.fixture
def reporting(organiser, veridian, monkeypatch):
    """The window with the real crash report, in place of the hook that fails a test."""
    o, report = organiser.launch(veridian), CrashReport()
    report.window = o.window
    monkeypatch.setattr(sys, "excepthook", lambda _kind, error, _trace: report.report(error))
    return o


def dismiss(o):
    (box,) = o.visible(QMessageBox)
    box.defaultButton().click()
    o.settle()


def test_an_error_in_an_override_leaves_a_message_a_log_and_the_campaign(veridian, data_folder):
    before = veridian.read_bytes()
    command = [sys.executable, "-c", FAILS_ON_SHOWING, veridian]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    assert "TypeError" in run.stdout
    assert "in showEvent" in (data_folder / "errors.log").read_text()
    assert veridian.read_bytes() == before


def test_no_override_in_ui_escapes_the_guard(qapp):
    names = [each.name for each in pkgutil.walk_packages(ui.__path__, "ui.")]
    modules = [importlib.import_module(name) for name in names if name != "ui.__main__"]
    application()
    overrides = {
        getattr(kind, name)
        for module in modules
        for _, kind in inspect.getmembers(module, inspect.isclass)
        if issubclass(kind, Shiboken.Object)
        for base in kind.__mro__
        if base.__module__.startswith("PySide6.")
        for name in vars(base)
        if not name.startswith("_") and inspect.isfunction(inspect.getattr_static(kind, name))
    }
    assert len(overrides) > 50
    for method in overrides:
        assert hasattr(method, "is_guarded"), (method.__module__, method.__qualname__)
        assert not hasattr(method.__wrapped__, "is_guarded")
        assert not harmless_result(method) or harmless_result(method) == QSize()
    # A class that is made inside a function would not exist yet when the guard is put on.
    for module in modules:
        for node in ast.walk(ast.parse(inspect.getsource(module))):
            if isinstance(node, ast.FunctionDef):
                assert not any(isinstance(inner, ast.ClassDef) for inner in ast.walk(node))


def test_qt_gets_an_empty_value_and_a_test_still_fails(qtbot):
    guard_overrides()
    model = FaultyModel()
    with qtbot.captureExceptions() as caught:
        results = model.rowCount(), model.flags(QModelIndex()), model.span(QModelIndex())
    assert results == (0, Qt.ItemFlag.NoItemFlags, QSize())
    assert [kind for kind, _, _ in caught] == [TypeError] * 3


def test_failed_painting_is_said_once_and_a_failed_click_each_time(reporting, data_folder, qtlog):
    o = reporting
    faulty = Faulty(o.window)
    faulty.show()
    o.settle()
    dismiss(o)
    for _ in range(5):
        faulty.repaint()
        o.settle()
    assert not faulty.paintingActive()
    assert not o.visible(QMessageBox)
    assert not [record for record in qtlog.records if "paint" in record.message.lower()]
    for _ in range(2):
        o.click_at(faulty, faulty.rect().center())
        dismiss(o)
    assert (data_folder / "errors.log").read_text().count("Traceback") == 2


def test_an_error_in_a_slot_after_a_saved_action_can_be_copied(reporting):
    o = reporting
    o.window.view.campaign.changed.connect(lambda: len(1))
    o.click("End turn")
    assert o.position.turn == Document(o.document.path).position.turn == 2
    (copy,) = (button for button in o.visible(QPushButton) if button.text() == "Copy the details")
    copy.click()
    assert "TypeError" in QApplication.clipboard().text()
    dismiss(o)
