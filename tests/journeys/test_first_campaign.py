"""The manual's first page works as it is written, with a mouse and without one."""

import pytest
from PySide6.QtWidgets import QApplication

from tests import first_campaign


@pytest.mark.parametrize("by_keyboard", [False, True], ids=["mouse", "keyboard"])
def test_the_first_campaign_goes_from_a_list_to_the_news(organiser, tmp_path):
    o = organiser.launch()
    o.files.append(tmp_path / "Winter War")
    first_campaign.follow(o)
    won = o.position.battle(1)
    assert o.position.turn == 2
    assert o.position.planet[won.tile].owner == won.attacker
    news = QApplication.clipboard().text()
    assert all(line.split(", ")[1] in news for line in first_campaign.players().splitlines())
