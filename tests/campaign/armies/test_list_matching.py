from itertools import count

import pytest

from campaign.armies import Army, Listing, Slot, Unit
from campaign.armies.list_matching import Change, differences, match, relisted
from campaign.errors import Invalid

ARMY = Army(
    1,
    1,
    "3rd Company",
    (
        Unit(1, "Tactical Squad", 90, 5),
        Unit(2, "Tactical Squad", 170, 10, veteran=True),
        Unit(3, "Scout Squad", 70, 5, nickname="Ghosts", slot=Slot.TROOPS),
        Unit(4, "Captain", 100, retired=True),
    ),
)


@pytest.mark.parametrize(
    ("listings", "expected"),
    [
        ([Listing("TACTICAL SQUAD")], (2,)),
        ([Listing("Tactical Squad", 95, 5), Listing("Tactical Squad", 180, 10)], (1, 2)),
        ([Listing("Tactical Squad", 90), Listing("Tactical Squad", 170)], (1, 2)),
        ([Listing("Scouts"), Listing("Scouts", nickname="ghosts")], (None, 3)),
        ([Listing("Captain", 100)], (None,)),
    ],
    ids=["veteran first", "by models", "by points", "by nickname", "never the retired"],
)
def test_which_unit_a_line_is(listings, expected):
    assert match(ARMY, listings) == expected


@pytest.mark.parametrize(
    ("listing", "kind", "details"),
    [
        (Listing("scout squad"), Change.SAME, ""),
        (Listing("Scout Squad", 80), Change.CHANGED, "70 → 80 points"),
        (Listing("Scout Squad", slot=Slot.ELITES), Change.CHANGED, "Troops → Elites"),
        (Listing("Scout Squad", nickname="Owls"), Change.CHANGED, "Ghosts → Owls"),
    ],
)
def test_what_has_changed(listing, kind, details):
    first, *rest = differences(ARMY, [listing], (3,))
    assert (first.kind, first.details) == (kind, details)
    assert [(each.kind, each.unit.id) for each in rest] == [(Change.DROPPED, n) for n in (1, 2)]


@pytest.mark.parametrize("matches", [(1, 1), (1,), (1, 4), (1, 99)])
def test_matches_that_do_not_fit_are_refused(matches):
    with pytest.raises(Invalid, match="at most one unit"):
        relisted(ARMY, [Listing("A"), Listing("B")], matches, count(5))
