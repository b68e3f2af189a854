from fractions import Fraction

from campaign.battle import Side
from campaign.play.actions import DeclareAttack
from campaign.rules.records import Capture, Shield
from tests.positions import RED, Game, at
from ui.views.briefing import bonus_table
from ui.views.stakes import stakes


def preview(game, reference, **options):
    attack = DeclareAttack(RED, at(reference), **options)
    return bonus_table(attack.preview(game.position).briefing)


def test_two_manufactorums_against_one_of_the_same_race_are_double():
    table = preview(Game("A1 red manufactorum; A2 red manufactorum; A3 blue manufactorum"), "A3")
    red, blue = table.sides.values()
    assert red.manufactorums.sentence.endswith(": double, +100 points")
    assert (red.manufactorums.verdict, red.extra_points) == ("double", ("+100",))
    assert (red.limit, blue.limit) == ("1,600 points", "1,500 points")
    assert dict(blue.working)["Power"] == "0 against 0: no bonus"
    assert (table.notes, table.chance_note) == ((), "")


def test_totals_that_need_dice_give_a_chance_and_leave_the_modifiers_unknown():
    game = Game("A1 red power; A2 blue power", red="Daemons", blue="Daemons")
    table = preview(game, "A2")
    red = table.sides[Side.ATTACKER]
    assert red.power.verdict == "42% chance"  # One D6 beats another 15 times in 36.
    assert red.power.sentence == "1 × (D6+5) against 1 × (D6+5): depends on the dice"
    assert [(each.value, each.text) for each in red.modifiers] == [(None, "?")] * 3
    assert table.chance_note


def test_a_planetstrike_says_why_the_attacker_has_no_bonus():
    table = preview(Game("A1 red spaceport; A2 red power; A3 blue"), "A3", planetstrike=True)
    assert table.sides[Side.ATTACKER].power.sentence.endswith("against 0: does not count")
    assert "Planetstrike" in table.notes[0]


def test_a_fixed_shield_raises_the_number_needed():
    shielded = stakes(Capture(3, shields=(Shield(at("A2"), "-4"),)))
    assert (shielded.need, shielded.chance) == ("7+ on 2D6", Fraction(21, 36))
    assert shielded.working == ("3+ for a neighbouring tile", "−4 for the shield generator at A2")
    assert shielded.takes("A2") == "takes A2 on 7+ on 2D6 (58%)"
    assert shielded.explanation == (
        "The usual roll is 3+ for a neighbouring tile, before −4 for the shield generator at A2."
    )


def test_a_shield_of_dice_is_shown_as_dice():
    assert stakes(Capture(7, True, (Shield(at("A2"), "-D3"),))).need == "7+ on 2D6−D3"


def test_without_a_roll_the_capture_is_certain():
    assert (stakes(None).chance, stakes(None).headline) == (1, "Captured with no roll")
