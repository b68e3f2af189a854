import pytest

from campaign.battle.epic_40000.detachment_steps import GiveOrder
from campaign.battle.epic_40000.game import Order, Place
from campaign.battle.epic_40000.optional.teleporting import (
    LandTheRest,
    RecordTeleportResult,
    TeleportIn,
)
from campaign.battle.epic_40000.optional_state import TeleportResult
from campaign.errors import Illegal, Invalid
from tests.campaign.battle.epic_40000.optional.flyer_games import THEM, US, Airfield


@pytest.mark.parametrize(
    ("fate", "left"),
    [
        (TeleportResult.LANDED, 4),
        (TeleportResult.BESIDE, 4),
        (TeleportResult.OFF_TABLE, 3),
        (TeleportResult.SHOT, 3),
    ],
)
def test_what_becomes_of_a_stand(fate, left):
    field = Airfield()
    key = field.troops(size=4)
    field.step(TeleportIn(US, key))
    field.step(RecordTeleportResult(2, fate))
    field.step(LandTheRest(1))
    assert (field.get(key).strength, field.get(key).order) == (left, Order.SPECIAL)
    assert field.game.operations.teleports[0].fates == (
        TeleportResult.LANDED,
        fate,
        TeleportResult.LANDED,
        TeleportResult.LANDED,
    )


def test_a_fate_entered_by_mistake_can_be_put_right():
    field = Airfield()
    key = field.troops(size=1)
    field.step(TeleportIn(US, key))
    field.step(RecordTeleportResult(1, TeleportResult.OFF_TABLE))
    assert field.get(key).place is Place.DESTROYED
    field.step(RecordTeleportResult(1, TeleportResult.LANDED))
    assert (field.get(key).place, field.get(key).strength) == (Place.TABLE, 1)


def test_no_two_counters_share_a_number():
    field = Airfield()
    field.step(TeleportIn(US, stands=3))
    field.step(TeleportIn(THEM, stands=2))
    assert [list(each.numbers) for each in field.game.operations.teleports] == [[1, 2, 3], [4, 5]]
    with pytest.raises(Invalid, match="counter 6"):
        field.step(RecordTeleportResult(6, TeleportResult.LANDED))


def test_teleporters_take_special_orders():
    field = Airfield()
    key = field.troops()
    field.step(GiveOrder(US, key, Order.MARCH))
    with pytest.raises(Illegal, match="Special orders"):
        field.step(TeleportIn(US, key))
