"""Nothing that is typed is lost, and nothing strays into another form."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from campaign.document import Document
from campaign.planet import Hex
from campaign.play.actions import DeclareAttack, EditEmpire
from ui.drawing import icons, theme


def empire(position, name):
    return next(each for each in position.empires.values() if each.name == name)


@pytest.fixture
def at_result(organiser, veridian):
    """The result form of Iron Pact's attack on B4. Nobody has an army list."""
    document = Document(veridian)
    document.do(DeclareAttack(empire(document.position, "Iron Pact").id, Hex.parse("B4")))
    o = organiser.launch(veridian)
    o.click("Enter the result of battle 1")
    return o


def enter(o, name, text):
    o.click(name)
    o.type(text)


def scores(o):
    report = o.position.battles[1].report
    return report and report.scores


def rename_elsewhere(o, name, **changes):
    """Another program changes an empire, and the window notices."""
    other = Document(o.document.path)
    other.do(EditEmpire(empire(other.position, name).but(**changes)))
    o.window.view.campaign.reload()
    o.settle()


def test_scores_are_clicked_and_typed_and_count_without_enter(at_result):
    o = at_result
    o.click("Iron Pact won")
    enter(o, "Score of the attacker", "85")
    enter(o, "Score of the defender", "1")
    enter(o, "Score of the attacker", "1,200")
    o.type("\t40")
    o.click("Record result")
    assert scores(o) == (1200, 40)


@pytest.mark.parametrize(
    ("answer", "typed", "query", "saved"),
    [
        ("Iron Pact won", "10\t20", "Iron Pact won with the lower score, 10 to 20.", (10, 20)),
        ("A draw", "10\t20", "It is a draw, but the scores are 20 and 10.", (10, 20)),
        ("Iron Pact won", "10", "has no score, which would be recorded as 0.", (10, 0)),
    ],
)
def test_scores_that_do_not_fit_are_queried(at_result, answer, typed, query, saved):
    o = at_result
    o.click(answer)
    enter(o, "Score of the attacker", typed)
    o.click("Record result")
    o.click("Record result")
    assert query in o.reads()
    assert scores(o) is None
    o.click("That is right")
    o.click("Record result")
    assert scores(o) == saved


@pytest.mark.parametrize("typed", ["99999999999", "8o"])
def test_a_number_that_cannot_be_taken_is_named_and_stops_the_button(at_result, typed):
    o = at_result
    o.click("Iron Pact won")
    enter(o, "Score of the attacker", typed)
    assert o.find("Score of the attacker").text() == typed
    o.click_at(o.find("Record result"), o.find("Record result").rect().center())
    assert f'Score of the attacker cannot be "{typed}"' in o.window.toast.text
    assert scores(o) is None


def test_a_result_form_outlasts_an_outside_change_an_undo_and_a_theme(at_result):
    o = at_result
    o.click("Iron Pact won")
    o.click("Type dice for Record result")
    o.type("5")
    die = QApplication.focusWidget().accessibleName().replace("die 2", "die 1")
    enter(o, "Score of the defender", "7")
    enter(o, "Score of the attacker", "8")
    rename_elsewhere(o, "Iron Pact", player="Someone else")
    o.type("5")
    o.window.view.campaign.undo()
    o.press("Ctrl+T")
    assert o.find("Iron Pact won").isChecked()
    assert [o.find(f"Score of the {s}").text() for s in ("attacker", "defender")] == ["85", "7"]
    assert o.find(die).text() == "5"
    ink = icons.icon("undo", theme.current().text)
    assert o.find("Undo").icon().cacheKey() == ink.cacheKey()


def test_survivors_and_dice_outlast_the_other_sides_steps(at_result):
    o = at_result
    rival = o.position.name_of(o.position.battles[1].defender)
    o.click("A draw")
    o.click("Record result")
    enter(o, "Survivors of Iron Pact", "Captain")
    enter(o, f"Survivors of {rival}", "Warboss")
    o.click(f"Save the survivors of {rival}")
    o.click(f"Type dice for Train {rival}")
    o.type("1")
    o.click("Save the survivors of Iron Pact")
    o.click("Train Iron Pact")
    o.click(f"Train {rival}")
    first, second = o.position.trainings_after(1)
    assert second.roll.faces == (1,)
    assert {u.name for a in o.position.armies.values() for u in a.units} == {"Captain", "Warboss"}
    assert first.empire != second.empire


def test_one_battles_answers_stay_out_of_the_next(organiser):
    o = organiser.launch(demo=True)
    position = o.position
    attacks = (DeclareAttack(each, tile) for each in position.empires for tile in position.planet)
    o.window.view.campaign.do(next(each for each in attacks if not each.refusal(position)))
    o.settle()
    first, second = (battle.id for battle in o.position.open_battles()[:2])
    o.click(f"Enter the result of battle {first}")
    o.click("A draw")
    enter(o, "Score of the attacker", "12")
    o.click("Map")
    o.click(f"Enter the result of battle {second}")
    assert not o.find("A draw").isChecked()
    assert o.find("Score of the attacker").text() == "–"


def test_tabbing_through_an_empire_replaces_each_field(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("People")
    o.click_row("Full standings", "Ashen Veil")
    o.fill("Empire", "Hive Fleet")
    o.type("\tAsha\tTyranids\t")
    changed = empire(o.position, "Hive Fleet")
    assert (changed.player, changed.faction or changed.race) == ("Asha", "Tyranids")


def test_half_a_name_is_kept_unsaved_until_its_saved_value_changes(organiser, veridian):
    o = organiser.launch(veridian)
    o.click("People")
    name = o.find("Empire").text()
    o.fill("Player", "As")
    rename_elsewhere(o, name, team="North")
    o.type("h")
    assert (o.find("Player").text(), o.find("Team").text()) == ("Ash", "North")
    assert empire(o.position, name).player != "As"
    rename_elsewhere(o, name, player="Bo")
    assert o.find("Player").text() == empire(o.position, name).player == "Bo"


def test_the_keyboard_rests_on_a_control_after_a_step(at_result):
    o = at_result
    o.click("A draw")
    o.find("Record result").setFocus()
    o.press("Return")
    focus, entries = QApplication.focusWidget(), len(o.document.timeline.entries)
    assert isinstance(focus, QAbstractButton)
    assert focus.isVisible()
    o.press("Return")
    assert len(o.document.timeline.entries) == entries


def test_the_window_follows_another_program_without_being_touched(at_result, qtbot):
    other = Document(at_result.document.path)
    other.do(EditEmpire(empire(other.position, "Iron Pact").but(name="Steel Pact")))
    qtbot.waitUntil(lambda: len(at_result.document.timeline.entries) == len(other.timeline.entries))
    assert "Steel Pact" in {each.name for each in at_result.position.empires.values()}
