"""The organiser's side of club night, in the real window, with phones calling 127.0.0.1."""

import json
import shutil
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
import segno
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from campaign.battle import Side
from campaign.document import Document
from campaign.play import actions, orders
from campaign.play.actions import SubmitReport
from campaign.rules.records import PlayerReport, Status
from tests.journeys.test_history import choose_entry
from tests.positions import BLUE, GREEN, RED, at, founding, tiles
from ui.screens.phones.executor import WindowExecutor
from ui.screens.phones.qr_code import QrCode
from ui.widgets.buttons import Button
from ui.widgets.progress_dialog import showing_progress

MAP = "A1 red; A2 blue; A3 blue; A4 blue; A5 green; B1 red; B2; B3 blue; B4 green; B5 green"


@pytest.fixture(autouse=True)
def network(monkeypatch):
    addresses = ["127.0.0.1"]
    monkeypatch.setattr("ui.web.server.network_addresses", lambda: addresses)
    return addresses


@pytest.fixture
def war(tmp_path):
    """Battle 1 is open: Red attacks Blue at A2."""
    document = Document.create(tmp_path / "War.hexfront", founding(MAP))
    document.do(actions.DeclareAttack(RED, at("A2")))
    return document


@pytest.fixture
def phone(qtbot):
    """Makes a request while the window carries on, and returns its status and its JSON."""
    with ThreadPoolExecutor(1) as thread:

        def call(link, route, **body):
            answer = thread.submit(request, link, route, body)
            qtbot.waitUntil(answer.done, timeout=20_000)
            return answer.result()

        yield call


def request(link, route, body):
    address = urlsplit(link)
    with closing(HTTPConnection(address.netloc, timeout=20)) as connection:
        sent = json.dumps(body) if body else None
        connection.request("POST" if body else "GET", f"{address.path}api/{route}", sent)
        answer = connection.getresponse()
        return answer.status, json.load(answer)


def share(o):
    """Start sharing on a free port, and return the public page's address."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    o.click("Phones")
    o.fill("Port", str(port))
    o.click("Start sharing")
    return f"http://127.0.0.1:{port}/"


def link(o, empire):
    o.click(f"Copy the link of {empire}")
    return QApplication.clipboard().text()


def answer(o, words):
    (dialog,) = o.visible(QDialog)
    (button,) = (each for each in dialog.findChildren(Button) if each.text() == words)
    QTest.mouseClick(button, Qt.MouseButton.LeftButton)
    o.window.activateWindow()
    o.settle()


def holds(code, text):
    """Whether the pixels on the screen are the QR code of some text."""
    image, rows = code.grab().toImage(), list(segno.make_qr(text, error="m").matrix_iter())
    middles = [int((n + 0.5) * image.width() / len(rows)) for n in range(len(rows))]
    seen = [tuple(int(image.pixelColor(x, y).value() < 128) for x in middles) for y in middles]
    return seen == [tuple(row) for row in rows]


def test_sharing_from_no_network_to_closing(organiser, war, network, phone, tmp_path):
    o = organiser.launch(war.path)
    network.clear()
    o.click("Phones")
    assert "hotspot" in o.reads()
    network.append("127.0.0.1")
    o.click("Look again")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        o.fill("Port", str(taken.getsockname()[1]))
        o.click("Start sharing")
    assert "Another program is using that port" in o.reads()
    assert "Sharing is on" not in o.reads()

    public = share(o)
    (code,) = o.visible(QrCode)
    assert holds(code, public)
    assert phone(public, "status")[0] == 200
    old = link(o, "Red")
    o.click("Replace the link of Red")
    answer(o, "Keep it")
    assert phone(old, "targets")[0] == 200
    o.click("Replace the link of Red")
    answer(o, "Replace it")
    new = link(o, "Red")
    assert (phone(old, "targets")[0], phone(new, "targets")[0]) == (404, 200)

    o.files.append(tmp_path / "cards.pdf")
    o.click("Save cards as PDF")
    if shutil.which("pdftotext"):
        read = subprocess.run(["pdftotext", tmp_path / "cards.pdf", "-"], capture_output=True)
        assert new.encode() in read.stdout
    o.click("Show the link of Red")
    assert holds(o.find("QR code of the link of Red"), new)
    o.click("Map")
    assert "Sharing is on" in o.reads()
    o.click("Phones")
    assert len(o.visible(QrCode)) == 1

    o.press("Ctrl+W")
    with pytest.raises(ConnectionRefusedError):
        phone(public, "status")


def test_the_window_follows_phones_and_keeps_what_is_typed(organiser, war, phone):
    o = organiser.launch(war.path)
    share(o)
    red, blue, green = (link(o, each) for each in ("Red", "Blue", "Green"))
    o.click("End turn")
    o.click("Result 1")
    o.click("Red won")
    o.fill("Score of the attacker", "12")
    assert phone(green, "attack", tile="A4")[0] == 200
    assert o.window.toast.text == "Battle 2: Green attacks A4, held by Blue (by Green's player)"
    phone(red, "report", battle=1, winner="attacker", dice=[6, 5])
    o.type("5")
    assert o.find("Score of the attacker").cleanText() == "125"
    assert o.find("Red won").isChecked()
    assert "Red reports a win for Red. It is not confirmed yet." in o.reads()

    o.click("Undo")
    assert "Undo what Red's player did?" in o.reads()
    phone(blue, "confirm", battle=1)
    answer(o, "Undo it")
    assert "Nothing was undone" in o.window.toast.text
    assert o.owner("A2") == "Red"

    o.click("History")
    assert [row[4] for row in o.rows("Log")][:4] == [
        "Blue's player",
        "Red's player",
        "Green's player",
        "The organiser",
    ]
    choose_entry(o, "Battle 1: Red beats Blue")
    o.click("Correct this result")
    o.click("Blue won")
    phone(green, "report", battle=2, winner="defender")
    assert "A2 passes from Red to Blue" in o.reads()
    o.click("Correct the result")
    assert (o.owner("A2"), o.position.battle(2).winner) == ("Blue", Side.DEFENDER)

    o.press("Ctrl+Z")
    assert o.owner("A2") == "Red"
    o.press("Ctrl+Z")
    answer(o, "Keep it")
    assert o.position.battle(2).status is Status.PLAYED
    o.press("Ctrl+Z")
    answer(o, "Undo it")
    assert o.position.battle(2).status is Status.OPEN


def test_the_organiser_accepts_one_report_and_dismisses_another(organiser, war):
    war.do(actions.DeclareAttack(GREEN, at("A4")))
    for battle, said in (
        (1, PlayerReport(RED, Side.ATTACKER, dice=(6, 5))),
        (1, PlayerReport(BLUE, None)),
        (2, PlayerReport(GREEN, Side.ATTACKER)),
    ):
        war.take_order(orders.report(war.position, battle, said))
    o = organiser.launch(war.path)
    assert o.find("Phones").text() == "Phones (2)"
    o.click("End turn")
    assert "The result is disputed" in o.reads()
    o.click("Review what was reported of battle 1")
    assert "Blue reports a draw." in o.reads()
    o.click("Accept Red's report of battle 1")
    assert (o.owner("A2"), o.position.battle(1).capture_roll.dice.faces) == ("Red", (6, 5))
    o.click("Dismiss the reports of battle 2")
    assert (o.position.battle(2).status, o.find("Phones").text()) == (Status.OPEN, "Phones")


@pytest.mark.parametrize(
    ("choice", "owner"), [("The win still takes it", "Red"), ("Leave it", "Green")]
)
def test_accepting_a_win_on_a_tile_that_has_changed_hands(organiser, war, choice, owner):
    war.do(SubmitReport(1, PlayerReport(RED, Side.ATTACKER, dice=(6, 5))))
    war.do(actions.EditTiles(tiles("A2 green")))
    o = organiser.launch(war.path)
    o.click("Phones")
    assert not o.find("Accept Red's report of battle 1").isEnabled()
    o.click(choice)
    o.click("Accept Red's report of battle 1")
    assert (o.position.battle(1).winner, o.owner("A2")) == (Side.ATTACKER, owner)


def test_work_waits_for_a_long_job_and_is_cancelled_on_stopping(organiser, qtbot):
    o = organiser.launch()
    executor = WindowExecutor(o.window)
    with showing_progress(o.window, "Replaying"):
        held = executor.submit(sum, [1, 2])
        o.settle()
        assert not held.done()
    qtbot.waitUntil(held.done)
    waiting = executor.submit(sum, [3])
    executor.shutdown()
    assert (held.result(), waiting.cancelled(), executor.submit(sum, []).cancelled()) == (
        3,
        True,
        True,
    )
