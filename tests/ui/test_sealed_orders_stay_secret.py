"""Two copies of a campaign, in which Red has sealed different orders, look the same to all others.

Whatever differed between them would say something about the orders.
"""

import re
import shutil
import tempfile
import zipfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from unittest import mock

import pytest

from campaign.document import Document
from campaign.exchange import order_codes
from campaign.exchange.order_form import OrderForm
from campaign.play import actions, history_log
from campaign.play.actions.sealed_orders import revealing
from tests.phones import Club, words
from tests.positions import BLUE, RED, at, founding
from ui.main import main
from ui.publish.book import pdf
from ui.views import log_rows
from ui.web.forms import SentForm
from ui.web.page_contents import PAGES

MAP = "A1 red spaceport; A2 red; A3 blue; A4 blue; A5 green; A6 green"
FIRST, SECOND = 1, 2
"""Red's two armies."""
ATTACKS = (
    [actions.SealAttack(RED, at("A3"))],
    [actions.SealAttack(RED, at("A6"), planetstrike=True, base_points=750)],
)
MARCHES = (
    [
        actions.RollSealedMove(FIRST),
        actions.SealMove(FIRST, at("A6"), launch=True),
        actions.SealAttack(RED, at("A6"), planetstrike=True),
    ],
    [
        actions.RollSealedMove(SECOND),
        actions.SealMove(SECOND, at("A3")),
        actions.SealAttack(RED, at("A3")),
    ],
)


@pytest.fixture(autouse=True)
def stopped_clock():
    with mock.patch("campaign.play.timeline.datetime") as clock:
        clock.now.return_value = datetime(2030, 1, 1, tzinfo=UTC)
        yield


def copies(folder, plans):
    start = founding(MAP, sealed_orders=True, marching=plans is MARCHES, armies_per_empire=2)
    original = Document.create(folder / "War.hexfront", start)
    files = []
    for name, plan in zip(("one", "other"), plans, strict=True):
        (folder / name).mkdir()
        document = Document(shutil.copy(original.path, folder / name / original.path.name))
        for action in plan:
            document.do(action, (3, 6) if isinstance(action, actions.RollSealedMove) else None)
        files.append(document.path)
    return files


@pytest.fixture(params=[ATTACKS, MARCHES], ids=["attacks", "marches"])
def twins(request, tmp_path):
    return copies(tmp_path, request.param)


@pytest.fixture
def marching_twins(tmp_path):
    return copies(tmp_path, MARCHES)


def reveal(file):
    document = Document(file)
    for action in revealing(document.position):
        document.do(action)


def differences(one, other):
    assert one.keys() == other.keys()
    return [name for name in one if one[name] != other[name]]


def served(file):
    """What the public and Blue get from every page and route, and what Red gets at home."""
    subjects = {"tile": ("A1", "A2", "A3", "A6"), "empire": (RED,), "battle": (1,)}
    subjects |= {"planetstrike": subjects["tile"], "targets": ("", RED)}
    addresses = ["", "?done=3", "revision", "api/status", "api/targets"] + [
        f"{page}/{subject}".rstrip("/") for page in PAGES for subject in subjects.get(page, [""])
    ]
    with closing(Club(Document(file))) as club:
        roots = {"public": club.url, "blue": club.links[BLUE]}
        answers = {(who, a): club.http.get(roots[who] + a) for who in roots for a in addresses}
        for tile in ("A2", "A6"):
            answers["blue attacks", tile] = club.api(BLUE, "attack", tile=tile)
        seen = {name: re.sub(r"/p/[\w-]+/", "", each.text) for name, each in answers.items()}
        return seen | {"red": words(club.page(RED))}


def test_only_its_own_link_shows_an_order(twins):
    one, other = map(served, twins)
    assert differences(one, other) == ["red"]
    assert re.search("Sealed so far: . orders? from Red", one["public", ""])


def printed(file, capsys, monkeypatch):
    monkeypatch.chdir(file.parent)
    said = {}
    for command in (
        "status",
        "log",
        "targets --attacker Red",
        "targets --attacker Blue",
        "attack --attacker Red --tile A3 --dry-run",
        "tonight --here Red --here Blue --here Green",
        "end-turn",
        "undo",
        "redo",
    ):
        name, *flags = command.split()
        for form in ([], ["--json"]):
            said[command, *form] = main([name, file.name, *flags, *form]), capsys.readouterr()
    return said


def test_no_command_tells_of_an_order(twins, capsys, monkeypatch):
    one, other = (printed(file, capsys, monkeypatch) for file in twins)
    assert differences(one, other) == []
    assert "Red gives a sealed order" in one["log",][1].out


def written(file):
    """The news, every export and the book, less the times and ids that their writers add."""
    folder = Path(tempfile.mkdtemp(dir=file.parent))  # A used one lists its earlier files too.
    assert not main(["publish", str(file), str(folder)])
    for ending in ("png", "svg", "pdf", "csv", "xlsx"):
        assert not main(["export", str(file), str(folder / f"export.{ending}"), "--width", "400"])
    files = {each.name: each.read_bytes() for each in folder.iterdir()}
    files["export.xlsx"] = zipfile.ZipFile(folder / "export.xlsx").read("xl/worksheets/sheet1.xml")
    files["book.pdf"] = pdf.pdf(Document(file).timeline, {}.get)
    stamps = rb"D:\d{14}|\d{4}-\d\d-\d\dT[\d:]{8}|uuid:[\w-]+|/ID ?\[.*?\]"
    return {name: re.sub(stamps, b"", content) for name, content in files.items()}


def test_no_news_export_or_book_shows_an_order_until_it_is_revealed(marching_twins, qapp):
    one, other = marching_twins
    written(other)  # Qt's edges of large letters vary by a shade with what it drew before.
    sealed = written(one)
    assert differences(sealed, written(other)) == []
    reveal(one)
    changed = differences(sealed, written(one))
    assert {"index.html", "map.png", "bulletin.txt", "export.png"} <= set(changed)


def test_no_screen_shows_an_order_until_the_empires_orders_are_opened(marching_twins, organiser):
    def screens(file):
        o, seen = organiser.launch(file), {}

        def look(name):
            o.window.toast.hide()
            seen[name] = o.window.grab().toImage()

        for tab in ("Tonight", "Battles", "Armies", "History", "Map"):
            o.click(tab)
            look(tab)
        o.click_row("Standings", "Red")
        look("Red")
        o.click("Open its sealed orders")
        look("Red's orders")
        o.click("History")
        o.click("Map")
        look("Back on the map")
        return seen

    assert differences(*map(screens, marching_twins)) == ["Red's orders"]


def test_the_preview_of_a_chat_does_not_say_what_a_code_orders(tmp_path, capsys):
    war = Document.create(tmp_path / "War.hexfront", founding(MAP, sealed_orders=True))
    forms = (OrderForm(RED, {"order": ["attack"], "tile": [tile]}) for tile in ("A3", "A2"))
    codes = [order_codes.encode(war.timeline, form) for form in forms]
    chat = tmp_path / "chat.txt"
    chat.write_text("\n".join(codes), encoding="utf-8")
    for flags in (["--dry-run"], ["--dry-run", "--json"], []):
        assert not main(["orders", str(war.path), str(chat), *flags])
        said = re.sub("|".join(codes), "", "".join(capsys.readouterr()))
        assert "Red gives a sealed order" in said
        assert "the reason would give it away" in said
        assert not re.search("A2|A3|Blue", said)
    reveal(war.path)
    assert [each.tile for each in Document(war.path).position.open_battles()] == [at("A3")]


def test_the_log_shows_a_move_and_an_attack_alike_until_they_are_revealed(marching_twins):
    def logged(file):
        return [line.entry.headline for line in history_log.lines(Document(file).timeline)][1:]

    file, given = marching_twins[0], ["Red gives a sealed order"] * 2
    document = Document(file)
    document.do(actions.RollSealedMove(3))
    document.undo()
    assert logged(file) == given
    assert log_rows.latest(document.timeline, 9)[:-1] == given
    assert SentForm((("revision", "1"),)).news_since(document.timeline) == given
    reveal(file)
    assert logged(file)[:3] == ["Red rolls for a sealed order", *given]
