"""The questions that come up at the table."""

import pytest

from campaign.battle.space_marine import rule_checks
from campaign.battle.space_marine.game import Order
from campaign.errors import Invalid


def test_catch_us_later_needs_strictly_under_half():
    free = [rule_checks.catch_us_later(*unit).allowed for unit in ((6, 2), (6, 3), (5, 2), (5, 3))]
    assert free == [True, False, True, False]
    with pytest.raises(Invalid, match="cannot have 7"):
        rule_checks.catch_us_later(6, 7)


def test_who_may_call_indirect_fire():
    barred = [
        order for order in Order if not rule_checks.indirect_fire(order, engaged=False).allowed
    ]
    assert barred == [Order.FALL_BACK]
    assert not rule_checks.indirect_fire(Order.ADVANCE, engaged=True).allowed
    assert not rule_checks.indirect_fire(
        Order.ADVANCE, engaged=False, fire_control_hit=True
    ).allowed


def test_transports():
    def waits(vehicle, infantry, dead):
        asked = {"command_vehicle": vehicle, "command_infantry": infantry, "dead": dead}
        return rule_checks.transport_orders(**asked).allowed

    assert waits(True, False, False)
    assert waits(False, True, False)
    assert not waits(False, False, False)
    assert not waits(True, True, True)
    assert not rule_checks.transport_move(unloaded=True).allowed
