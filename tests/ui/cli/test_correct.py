def test_a_dry_run_never_rolls_and_the_correction_takes_typed_dice(at_war):
    at_war.do("result", 1, winner="draw")
    before = at_war.file.read_bytes()
    preview = at_war.json("correct", 1, winner="attacker", dry_run=True)
    assert (preview["entry"], preview["captured"], preview["conflicts"]) == (None, None, [])
    assert preview["tiles"] == [{"tile": "B4", "from": "Ashen Veil", "to": "Iron Pact"}]
    text = at_war.do("correct", 1, winner="attacker", dry_run=True).out
    assert "if the capture roll succeeds" in text
    failed = at_war.json("correct", 1, winner="attacker", dry_run=True, dice="1,1")
    assert (failed["captured"], failed["tiles"]) == (False, [])
    assert at_war.file.read_bytes() == before
    assert "Too many dice" in at_war.refused("correct", 1, winner="attacker", dice="6,6,6")
    assert at_war.json("correct", 1, winner="attacker", dice="6,6")["captured"] is True
    assert at_war.tile("B4")["owner"] == "Iron Pact"


def test_conflicts_need_an_answer_and_the_log_shows_both_versions(at_war):
    at_war.do("result", 1, winner="attacker", dice="6,6")
    at_war.do("attack", attacker="Ashen Veil", tile="B4")
    assert "--conflicts keep or drop" in at_war.refused("correct", 1, winner="defender")
    (conflict,) = at_war.json("correct", 1, winner="defender", dry_run=True)["conflicts"]
    assert "Battle 2" in conflict["description"]
    at_war.do("correct", 1, winner="defender", conflicts="drop")
    *_, result, attack, _ = at_war.json("log")
    assert "takes B4" in result["description"]
    assert ("holds B4" in result["revised"], attack["dropped"]) == (True, True)


def test_only_another_result_of_a_settled_battle_is_a_correction(at_war):
    assert "no result to correct" in at_war.refused("correct", 1, winner="draw")
    assert "no battle 7" in at_war.refused("correct", 7, winner="draw")
    at_war.do("result", 1, winner="draw")
    assert "has already" in at_war.refused("correct", 1, winner="draw")


def test_replace_dice_changes_a_roll_that_was_made_and_dice_does_not(at_war):
    at_war.do("result", 1, winner="attacker", dice="1,1")
    assert "Say what was wrong" in at_war.refused("correct", 1, dice="6,6")
    assert "has already" in at_war.refused("correct", 1, winner="attacker", dice="6,6")
    assert "Too few dice" in at_war.refused("correct", 1, replace_dice="6")
    assert "Too many dice" in at_war.refused("correct", 1, replace_dice="6,6,6")
    assert "7" in at_war.refused("correct", 1, replace_dice="6,7")
    assert "no dice to replace" in at_war.refused("correct", 1, winner="draw", replace_dice="6,6")
    assert at_war.json("correct", 1, replace_dice="6,6", dry_run=True)["captured"] is True
    assert at_war.tile("B4")["owner"] == "Ashen Veil"
    assert at_war.json("correct", 1, replace_dice="6,6")["winner"] == "attacker"
    assert at_war.tile("B4")["owner"] == "Iron Pact"
    *_, result, _ = at_war.json("log")
    assert (result["dice"], result["revised_dice"]) == ([1, 1], [6, 6])


def test_the_losses_army_and_scores_are_corrected(at_war):
    at_war.list_army("Iron Pact", "Scouts (100 pts)\nOgryns (120 pts)", name="First")
    at_war.list_army("Iron Pact", "Sentinels (90 pts)", name="Second")
    at_war.do("result", 1, winner="draw", army="First", destroyed="Scouts")
    assert "Ogryns" in at_war.refused("correct", 1, destroyed="Ogrins")
    assert "not both" in at_war.refused("correct", 1, destroyed="Ogryns", none_destroyed=True)
    assert "such as 85,60" in at_war.refused("correct", 1, scores="85")
    text = at_war.do("correct", 1, destroyed="Ogryns").out
    assert "Iron Pact lost Ogryns (was: Iron Pact lost Scouts)" in text
    assert "Losses: none" in at_war.do("correct", 1, none_destroyed=True).out
    text = at_war.do("correct", 1, army="Second", destroyed="Sentinels", scores="4,4").out
    for words in ("Armies: Second (was: First)", "lost Sentinels", "Scores: 4 to 4"):
        assert words in text


def test_the_true_winner_counter_attacks_and_that_die_is_corrected(at_war):
    at_war.do("result", 1, winner="draw")
    rights = at_war.json("correct", 1, winner="defender")["rights"]
    assert "Ashen Veil gains the right to counter-attack after battle 1." in rights
    entry = at_war.json("counterattack", 1, tile="B3", dice="1,1")["entry"]
    assert at_war.tile("B3")["owner"] == "Iron Pact"
    at_war.do("correct", 1, entry=entry, replace_dice="6,6")
    assert at_war.tile("B3")["owner"] == "Ashen Veil"
