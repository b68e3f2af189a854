"""The dice behind a tool's last answer."""

from campaign.battle import GameSystem, Side
from campaign.battle.epic_40000.firing_steps import FireSmoke
from campaign.document import Document
from campaign.play.actions import ArrangeOneOff, OneOffSide, TakeStep
from ui.widgets.text import Prose


def test_the_dice_for_a_wall_of_smoke_leave_room_for_the_answer(organiser, tmp_path):
    one_off = ArrangeOneOff(OneOffSide("Orks"), OneOffSide("Eldar"), system=GameSystem.EPIC)
    document = Document.create(tmp_path / "smoke.hexfront", one_off)
    document.do(TakeStep(1, FireSmoke(Side.ATTACKER, 24)))
    o = organiser.launch(document.path)
    o.click("Tools")
    o.click("Smoke")
    o.roll("Roll for the clouds", [3, 4] * 12)
    answer = "Smoke: 12 of 24 clouds cleared"
    shown = [each for each in o.window.findChildren(Prose) if each.isVisible()]
    (label,) = (each for each in shown if each.text() == answer)
    assert label.width() >= label.fontMetrics().horizontalAdvance(answer)
