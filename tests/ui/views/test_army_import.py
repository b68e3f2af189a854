from campaign.armies import Army, Unit, list_matching
from campaign.exchange.rosters import parse_roster
from ui.views.army_import import ArmyChanges

ARMY = Army(1, 1, "Da Mob", units=(Unit(1, "Boyz"), Unit(2, "Trukk")))


def changes(text):
    listed = parse_roster(text).units
    return ArmyChanges.of(
        list_matching.differences(ARMY, listed, list_matching.match(ARMY, listed))
    )


def test_only_the_units_that_differ_are_worded():
    found = changes("Boyz\nNobz\nLootas")
    assert [each.line for each in found.units] == ["Added: Nobz", "Added: Lootas", "Dropped: Trukk"]
    assert found.summary == "2 added · 1 dropped"


def test_the_same_list_has_no_changes():
    assert changes("Boyz\nTrukk").summary == "No changes"
