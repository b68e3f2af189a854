import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLabel, QMessageBox

from campaign.document import Document
from campaign.play.actions import EndTurn
from campaign.storage.journal import Journal
from tests.positions import Game
from ui.drawing import theme
from ui.widgets import progress_dialog
from ui.window import crash_report


def test_a_double_click_records_one_result_and_presses_nothing_else(organiser):
    o = organiser.launch(demo=True)
    entries = len(o.document.timeline.entries)
    o.click("Enter the result of battle 8")
    o.click("Iron Pact won")
    o.click("Record result", double=True)
    assert len(o.document.timeline.entries) == entries + 1


def test_a_double_click_ends_one_turn(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("End turn", double=True)
    assert o.position.turn == 2


def test_a_face_that_the_die_lacks_is_refused_where_it_is_typed(organiser, veridian):
    o = organiser.launch(veridian)
    o.click_row("Standings", "The Unbound")
    o.click_tile("D4")
    o.roll("Declare attack", [7])
    assert "A D6 has no 7" in o.reads()
    assert not o.position.battles


@pytest.mark.parametrize(
    ("content", "message"),
    [(None, "does not exist"), (b"tile\nA1\n" * 20, "is not a Hexfront campaign"), (b"", "empty")],
)
def test_a_file_that_is_no_campaign_gets_a_message(organiser, tmp_path, content, message):
    path = tmp_path / "club.hexfront"
    if content is not None:
        path.write_bytes(content)
    o = organiser.launch(path)
    assert message in o.window.toast.text
    assert o.window.view is None
    assert (path.read_bytes() if path.exists() else None) == content


def test_a_read_only_campaign_can_be_seen_and_played_on_in_a_copy(organiser, veridian, tmp_path):
    veridian.chmod(0o444)
    before = veridian.read_bytes()
    o = organiser.launch(veridian)
    o.click("End turn")
    assert "read-only" in o.window.toast.text
    o.files.append(tmp_path / "copy")
    o.click("Save a copy, from the message")
    o.click("End turn")
    assert Document(tmp_path / "copy.hexfront").position.turn == 2
    assert veridian.read_bytes() == before


def test_a_change_by_another_program_is_shown_and_ours_is_refused(organiser, veridian):
    o = organiser.launch(veridian)
    Document(veridian).do(EndTurn())
    o.click("End turn")
    assert "changed by another program" in o.window.toast.text
    assert "Turn 2 of 12" in o.reads()


def test_users_text_is_never_markup(organiser):
    o = organiser.launch(demo=True)
    for screen in ("Map", "Battles", "Armies", "History", "Rules"):
        o.click(screen)
        formats = {label.textFormat() for label in o.visible(QLabel) if label.text()}
        assert formats == {Qt.TextFormat.PlainText}


def test_the_theme_is_remembered(organiser):
    o = organiser.launch(demo=True)
    o.press("Ctrl+T")
    o.launch()
    assert theme.current().name == "light"


def test_an_unexpected_error_is_logged_and_shown_once(organiser, data_folder):
    o = organiser.launch()
    report = crash_report.CrashReport()
    report.window = o.window
    report.report(ZeroDivisionError("first"))
    report.report(ZeroDivisionError("second"))
    o.settle()
    (box,) = o.window.findChildren(QMessageBox)
    assert "ZeroDivisionError: first" in box.detailedText()
    assert "ZeroDivisionError: second" in (data_folder / "errors.log").read_text()


def test_the_splash_is_shown_before_any_of_the_slow_libraries_is_loaded():
    script = (
        "import sys, ui.main; from ui.window import splash; assert splash.show().isVisible(); "
        "print(*{'networkx', 'sqlalchemy', 'msgspec', 'typer', 'icepool'} & set(sys.modules))"
    )
    shown = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert shown.stdout.strip() == ""


def test_tab_goes_through_a_rebuilt_panel_in_the_order_that_it_is_read(organiser, veridian):
    o = organiser.launch(veridian)
    o.click_row("Standings", "Iron Pact")
    o.click_tile("B4")
    visited = []
    for _ in range(4):
        o.press("Tab")
        visited.append(o.window.focusWidget().accessibleName())
    assert visited == ["Ground", "Planetstrike", "Base points", "Declare attack"]
    o.press("Return")
    assert o.position.open_battles()


def test_a_second_enter_does_not_spend_the_other_sides_training(organiser):
    o = organiser.launch(demo=True)
    o.click("Enter the result of battle 8")
    o.click("A draw")
    o.click("Record result")
    o.click("Type dice for Train Iron Pact")
    o.type("6\n")
    o.press("Return")
    assert len(o.position.trainings_after(8)) == 1


def test_the_menu_offers_only_what_there_is_something_for(organiser):
    def offered():
        return {action.text() for action in o.window.menu.actions() if action.isVisible()}

    o = organiser.launch()
    assert o.find("Menu").menu() is o.window.menu
    assert {"Restore a backup…", "Import a journal…", "Help"} <= offered()
    assert "Save a copy…" not in offered()
    o.click("Try the demo")
    assert "Save a copy…" in offered()


def test_a_change_of_theme_keeps_the_screen_and_who_has_turned_up(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("Tonight")
    o.click("Everyone")
    o.press("Ctrl+T")
    assert "6 here · 3 tables" in o.reads()
    o.press("Ctrl+B")
    o.press("Ctrl+T")
    assert "A one-off battle" in o.reads()


@pytest.mark.parametrize("by_keyboard", [True])
def test_a_second_enter_presses_nothing_after_a_button_has_gone(organiser):
    o = organiser.launch()
    o.click("New campaign")
    o.fill("List of players", "Asha - Necron5")
    o.click("Add these players")
    o.click("Use the suggested race 1")
    o.press("Return")
    assert o.window.windowTitle() == "New campaign - Hexfront"


def test_opening_a_long_campaign_can_be_called_off(organiser, tmp_path, monkeypatch):
    game = Game("A1 red; A2 blue", last_turn=300)
    for _ in range(250):
        game.end_turn()
    Journal.create(tmp_path / "long.hexfront", game.timeline.entries)
    monkeypatch.setattr(progress_dialog, "SECONDS_BEFORE_SHOWING", 0)
    o = organiser.launch(demo=True)
    o.files += [tmp_path / "long.hexfront"] * 2
    monkeypatch.setattr(
        progress_dialog.ProgressDialog, "showEvent", lambda d, _: QTimer.singleShot(0, d.reject)
    )
    o.press("Ctrl+O")
    assert o.position.turn == 4
    monkeypatch.delattr(progress_dialog.ProgressDialog, "showEvent")
    o.window.browse()
    assert o.position.turn == 251


def test_an_attack_and_its_result_take_few_keys(organiser, veridian):
    o = organiser.launch(veridian)
    for keys in ("F6", "F6", "F6"):  # From the map: the panel, the bar, the standings.
        o.press(keys)
    assert o.find("Standings").hasFocus()
    o.press("Return")
    o.press("F6")
    assert o.canvas.hasFocus()
    o.press("Ctrl+F")
    o.type("B4\n")
    o.window.activateWindow()
    o.settle()
    o.press("Return")
    assert o.find("Declare attack").hasFocus()
    o.press("Return")
    o.click("Enter result")
    o.press("Tab")
    assert o.find("Iron Pact won").hasFocus()


def test_tab_passes_the_colours_as_one_and_the_arrows_choose(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("People")
    o.find("Colour 1").setFocus()
    o.press("Right")
    assert o.find("Colour 2").hasFocus()
    o.press("Tab")
    assert o.find("Any other colour…").hasFocus()


def test_the_organiser_is_told_that_an_old_file_was_upgraded(organiser, tmp_path):
    old = shutil.copy(Path(__file__).parents[2] / "compat" / "format-1.hexfront", tmp_path)
    assert "was backed up and upgraded" in organiser.launch(Path(old)).reads()
    assert "upgraded" not in organiser.launch(Path(old)).reads()
