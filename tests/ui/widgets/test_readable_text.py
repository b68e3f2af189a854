"""Text on the screen is neither cut off nor reordered."""

import pytest
from PySide6.QtWidgets import QLineEdit, QStyle, QStyleOptionFrame

from ui.widgets.text import Prose

HEBREW = "\u05d0\u05d1\u05d2"


def room_for_text(line):
    option = QStyleOptionFrame()
    line.initStyleOption(option)
    return line.style().subElementRect(QStyle.SubElement.SE_LineEditContents, option, line)


@pytest.mark.parametrize("screen", ["People", "Rules"])
def test_every_field_is_as_tall_as_its_text(organiser, screen):
    o = organiser.launch(demo=True)
    o.click(screen)
    lines = o.visible(QLineEdit)
    assert lines
    for line in lines:
        assert room_for_text(line).height() >= line.fontMetrics().height(), line.text()


def test_a_right_to_left_name_is_isolated_from_its_sentence(qapp):
    label = Prose(f"{HEBREW} won.")
    assert label.text() == f"\u2067{HEBREW}\u2069 won."
    label.say(f"Held by {HEBREW}: 3 tiles")
    assert label.text() == f"Held by \u2067{HEBREW}\u2069: 3 tiles"
