"""The battle sheet, with figures from the Veridian map and the rules."""

import re
import shutil
import subprocess

import pytest
from PySide6.QtCore import QLocale, QSizeF
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QApplication

from campaign.armies import Skill, Unit
from campaign.battle import GameSystem, Mission
from campaign.document import Document
from campaign.planet import Hex
from campaign.play import actions
from tests.positions import units
from ui.cli import briefing
from ui.drawing.battle_sheet import page, printing
from ui.views.battle_sheet import chat_text, content

pytestmark = pytest.mark.usefixtures("qapp")
A4_INSIDE_MARGINS = QSizeF(535, 782)


@pytest.fixture
def club(veridian):
    document = Document(veridian)
    document.do(actions.ListArmy(1, units("Colonel", "<b>Guards</b>", "Tank")))
    document.do(actions.ListArmy(2, units("Seer", "Rangers")))
    return document


def attack(club, tile, **options):
    club.do(actions.DeclareAttack(1, Hex.parse(tile), **options))
    return club.position.battles[max(club.position.battles)]


def text(position, battle):
    return "\n".join(chat_text.messages(content.sheet(position, battle)))


def pages(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def crowd(club, monkeypatch):
    """Forty units a side with the longest of names, of which half are veterans."""
    attack(club, "B4")
    club.do(actions.ChooseSystem(1, GameSystem.CURRENT))
    skills = [Skill(each.name) for each in club.position.rules.skills[GameSystem.CURRENT]]
    host = tuple(
        Unit(n, f"{'@everyone *Grand* Host ' * 8}{n}", veteran=n < 20, skills=(skills[n % 12],))
        for n in range(40)
    )
    monkeypatch.setattr("campaign.armies.Army.fielded", host)
    return club.position.battles[1]


def test_the_text_has_the_bonuses_orders_reserves_and_stakes(club):
    attack(club, "B4")
    club.do(actions.ChooseMissions(1).but(attacker="Cut Off the Head"))
    battle = club.position.battles[1]
    for words in (
        "Iron Pact, 1,650 points",
        "Manufactorums 2 × 11 = 22",
        "HQ 1–2, Troops 2–6",
        "Kill the enemy general",
        "Defender: Turn 2: 3+, turn 3: 2+, turn 4: automatic.",
        "5+ on 2D6 (83%)",
        "counter-attack",
    ):
        assert words in text(club.position, battle)
    assert "- Kill the enemy general" in briefing.lines(club.position, battle)


def test_a_garrison_cannot_counter_attack(club):
    said = text(club.position, attack(club, "E4"))
    assert "6 for the attacker, and 8 for the defender" in said
    assert "takes E4, with no roll" in said
    assert "counter-attack" not in said


@pytest.mark.parametrize("system", GameSystem)
@pytest.mark.parametrize("mission", Mission)
def test_a_one_off_is_one_page_with_nothing_at_stake(tmp_path, mission, system):
    sides = actions.OneOffSide("Orks"), actions.OneOffSide("Eldar")
    arranged = actions.ArrangeOneOff(*sides, mission=mission, system=system)
    position = Document.create(tmp_path / "One.hexfront", arranged).position
    assert pages(printing.pdf(position, [position.battles[1]])) == 1
    assert "AT STAKE" not in text(position, position.battles[1])


def test_several_battles_have_a_page_each(club):
    battles = [attack(club, "B4"), attack(club, "D4", planetstrike=True)]
    assert pages(printing.pdf(club.position, battles)) == 2


def test_a_crowded_sheet_is_legible_and_safe_to_paste(club, monkeypatch):
    battle = crowd(club, monkeypatch)
    set_wide = printing.page(club.position, battle, A4_INSIDE_MARGINS).width
    assert page.BODY * A4_INSIDE_MARGINS.width() / set_wide >= 5.5  # Points.
    parts = chat_text.messages(content.sheet(club.position, battle))
    assert max(map(len, parts)) <= 2000
    assert not set("@*_`") & set("".join(parts))
    assert "Steady Aim: Re-roll one hit roll" in "".join(parts)


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="Reading a PDF's text needs poppler.")
def test_the_pdf_has_names_as_they_were_typed(club):
    pdf = printing.pdf(club.position, [attack(club, "B4")])
    read = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True)
    for words in ("Battle 1", "1,650 points", "<b>Guards</b>", "Capture dice", "with +1"):
        assert words in " ".join(read.stdout.decode().split())


@pytest.mark.parametrize(("locale", "size"), [("en_GB", "A4"), ("en_CA", "Letter")])
def test_paper_follows_the_locale(locale, size):
    assert printing.paper(QLocale(locale)).pageSize().key() == size


def test_the_buttons_copy_save_and_print(organiser, veridian, tmp_path, monkeypatch):
    def print_to_file(dialog):
        dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
        return 1

    monkeypatch.setattr(QPrintDialog, "exec", print_to_file)
    o = organiser.launch(veridian)
    o.click_row("Standings", "Iron Pact")
    o.click_tile("B4")
    o.click("Declare attack")
    o.click("Copy text")
    assert "Iron Pact, 1,650 points" in QApplication.clipboard().text()
    assert "The battle sheet is copied." in o.reads()
    o.files += [tmp_path / "sheet", tmp_path / "sheet"]
    o.click("PDF")
    o.click("PDF")
    assert "sheet.pdf is already there" in o.reads()
    o.click("Print")
    assert [pages((tmp_path / f).read_bytes()) for f in ("sheet.pdf", "printed.pdf")] == [1, 1]
