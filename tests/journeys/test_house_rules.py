from PySide6.QtWidgets import QApplication

from campaign.battle import GameSystem
from campaign.document import Document
from campaign.rules.ruleset import Ruleset, SkillOption
from tests.positions import BLUE, founding


def test_the_grid_is_edited_in_place(organiser, tmp_path):
    club = Document.create(tmp_path / "Club.hexfront", founding("A1 red; A2 blue", blue="Squats"))
    o = organiser.launch(club.path)
    o.click("Rules")
    o.click("Building grid")
    o.click("Give Squats a row")
    o.fill("Power station of Squats", "2d6")
    o.press("Tab")
    assert QApplication.focusWidget().accessibleName() == "Shield of Squats"
    o.fill("Shield of Squats", "5\n")
    assert "A shield lowers the capture roll" in o.reads()
    assert o.find("Shield of Squats").text() == "-4"
    o.fill("Name of Squats", "Kin\n")
    o.fill("Other names of Kin", "Votann, Leagues\n")
    race = o.position.race_of(BLUE)
    assert (race.name, race.power, race.aliases) == ("Kin", "2D6", ("Votann", "Leagues"))
    o.click("Remove Kin")
    assert "Blue now uses the row Any Other" in o.reads()
    o.fill("New race", "Kroot\n")
    assert o.find("Manufactorum of Kroot").text() == "8"


def test_rules_are_saved_reset_and_loaded(organiser, veridian, tmp_path):
    o = organiser.launch(veridian)
    o.click("Rules")
    o.click("Underdog points")
    o.click("Bonuses")
    o.fill("Points for triple", "250\n")
    o.click("40k Current skills")
    o.fill("New skill", "Grudge")
    o.click("Add skill")
    o.fill("Effect of Grudge", "Never forgets.\n")
    o.click("Grudge is a drawback")
    o.click("Remove Dug In")
    ours = o.position.rules
    assert (ours.settings.underdog, ours.tiers.triple.points) == (True, 250)
    assert ours.skills[GameSystem.CURRENT][11:] == (SkillOption("Grudge", "Never forgets.", True),)

    path = tmp_path / "club.toml"
    o.files += [tmp_path / "club", path, path]
    o.click("Save rules…")
    o.click("Standard rules")
    o.answer("Change the rules")
    assert o.position.rules == Ruleset.standard()
    o.click("Load rules…")
    assert "It adds the 40k Current skill Grudge." in o.reads()
    o.answer("Change the rules")
    assert o.position.rules == ours

    text = path.read_text("utf-8").replace("points = 250", "points = 300")
    path.write_text(text.replace("last_turn", "final_turn"), "utf-8")
    o.click("Load rules…")
    assert "settings › final_turn\nThere is no such key." in o.reads()
    o.answer("Close")

    o.click("Packs")
    o.click("Use Relic hunt")
    assert 'It changes "Last turn" from 12 to 6.' in o.reads()
    o.answer("Cancel")
    assert o.position.rules == ours
    o.click("Use Frontline")
    o.answer("Change the rules")
    assert o.find("Use Frontline").text() == "In use"
