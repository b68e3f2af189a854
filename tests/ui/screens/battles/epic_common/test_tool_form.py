"""What is typed into a tool outlasts the widgets that it was typed into."""

import gc
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QLineEdit, QSpinBox

from campaign.battle import GameSystem
from ui.screens.battles.epic_common.tool_form import ToolForm


@pytest.fixture
def battle(qapp):
    kept = {}
    return SimpleNamespace(
        campaign=SimpleNamespace(unsaved=lambda key, blank: kept.setdefault(key, blank())),
        record=SimpleNamespace(id=1),
        briefing=SimpleNamespace(system=GameSystem.EPIC),
        go=lambda page: None,
    )


def test_a_typed_number_is_kept_for_its_own_tool_only(battle):
    field = ToolForm(battle, "smoke", "Tools").number("Rounds", 1)
    field.findChild(QSpinBox).setValue(4)
    assert field.value == 4
    assert ToolForm(battle, "smoke", "Tools").number("Rounds", 1).value == 4
    assert ToolForm(battle, "artillery", "Tools").number("Rounds", 1).value == 1


def test_a_choice_that_is_not_on_offer_gives_way_to_the_first(battle):
    form = ToolForm(battle, "lift", "Tools")
    form.choice("Flyer", {1: "One", 2: "Two"}).choose(2)
    assert form.choice("Flyer", {1: "One", 2: "Two"}).value == 2
    assert form.choice("Flyer", {3: "Three", 1: "One"}).value == 3


def test_a_control_is_followed_even_when_nothing_else_holds_its_input(battle):
    box = QLineEdit()
    ToolForm(battle, "flight", "Tools").input("Name", "").follow(box.textChanged)
    gc.collect()
    box.setText("Thunderhawk")
    assert ToolForm(battle, "flight", "Tools").input("Name", "").value == "Thunderhawk"
