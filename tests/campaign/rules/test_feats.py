from campaign.rules.unit_records import BattleServed, Feat, UnitRecord, feat_holders


def record(name, *battles):
    """In each battle's text, "s" means that the unit survived and "w" that it won."""
    return UnitRecord(
        None, name, [BattleServed(None, "s" in each, "w" in each) for each in battles]
    )


def test_a_tie_goes_to_the_first_on_the_roll_and_a_shared_single_battle_is_no_feat():
    roll = [record("Boyz", "sw", "s"), record("Nobz", "sw", "s", "")]
    found = [
        (each.feat, each.record.unit, each.battles, each.level_with) for each in feat_holders(roll)
    ]
    assert found == [(Feat.SURVIVED, "Boyz", 2, 1), (Feat.FELL, "Nobz", 1, 0)]


def test_an_empty_roll_has_no_feats():
    assert list(feat_holders([])) == []
