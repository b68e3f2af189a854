import pytest

from campaign.armies import Listing
from campaign.exchange.rosters.text import parse_text


@pytest.mark.parametrize(
    "written",
    [
        "Boyz - 90 x10",
        "Boyz - 90 (10 models)",
        "Boyz (10 models, 90 pts)",
        "Boyz (9+1) - 90",
        "Boyz - 10 - 90",
        "Boyz*10 90",
        "Boyz 10 - 90",
        "Boyz 10 (90 pts)",
        "(10) Boyz - 90",
        "Ten Boyz - 90",
        "10-man Boyz - 90",
        "Unit of 10 Boyz - 90",
        "\uff11\uff10\uff58 Boyz \uff0d \uff19\uff10",
        "Boyz - 90\nModels: 10",
        "Boyz - 90\n  1 Nob\n  9 Boyz",
        "Boyz [90 pts]\n\t• 1 Nob with Klaw\n\t• 9 Boyz with Choppa",
        "Boyz (90 pts)\n- Boss Nob x1\n- Boy x9",
        "Boyz (90 pts)\n• Nob\n  • Klaw\n• Loadout: 9 choppas\n  • 9x Boy\n    • 9x Choppa",
        "Boyz [90pts]\n. Mob\n. . 10x Boy: 10x Choppa",
    ],
)
def test_ways_of_counting_ten_models(written):
    army = parse_text(f"{written}\nTrukk (70 pts)")
    assert army.units == (Listing("Boyz", 90, 10), Listing("Trukk", 70, 1))
    assert (army.unread, army.warnings) == ((), ())


@pytest.mark.parametrize(
    ("written", "unit"),
    [
        ("Scouts - 70 (sniper rifles)", Listing("Scouts", 70)),
        ("1000x Grots - 50", Listing("Grots", 50, 1000)),
        ("1,000 Grots - 50", Listing("Grots", 50, 1000)),
        ("Nob + 9 Boyz - 90", Listing("Nob + 9 Boyz", 90, 10)),
        ("Tank + 2 lascannons - 150", Listing("Tank + 2 lascannons", 150)),
        ("(1) Warboss - 65", Listing("Warboss", 65)),
    ],
)
def test_numbers_that_are_easily_confused(written, unit):
    assert parse_text(written).units == (unit,)


@pytest.mark.parametrize(
    "text",
    [
        "10 Boyz - 90\nTrukk - 70\n11 models",
        "Da Mob\nModels: 11\n\n10 Boyz - 90\nTrukk - 70",
        "Boyz (90 points)\n• 10x Boy\nTrukk (70 points)\n• 1x Shoota\n11 models\nTotal: 160",
    ],
)
def test_a_tally_of_the_army_is_not_the_size_of_a_unit(text):
    army = parse_text(text)
    assert army.units == (Listing("Boyz", 90, 10), Listing("Trukk", 70, 1))
    assert army.warnings[0].endswith("was read as the size of the whole army.")


def test_a_typed_unit_is_not_taken_for_the_wargear_above_it():
    army = parse_text("Boss (65 pts)\n• klaw\nTrukk (70 pts)\n• shoota\n10 Boyz - 90")
    assert army.units[2] == Listing("Boyz", 90, 10)


def test_a_typed_unit_at_the_end_of_an_export_is_reported():
    army = parse_text("Boss (65 pts)\n• 1x Klaw\nTrukk (70 pts)\n• 1x Shoota\n10 Boyz - 90")
    assert [unit.models for unit in army.units] == [1, 1]
    assert army.unread == ("10 Boyz - 90",)


def test_numbered_squads_keep_their_numbers():
    army = parse_text("Scouts 1 - 70\nScouts 2 - 70\nScouts 3 - 70\nSquad 5 - 90")
    assert [(unit.name, unit.models) for unit in army.units] == [
        (name, None) for name in ("Scouts 1", "Scouts 2", "Scouts 3", "Squad 5")
    ]


@pytest.mark.parametrize(
    ("line", "total", "costs"),
    [
        ("2x 10 Boyz - 180", "", [90, 90]),
        ("2x10 Boyz (180)", "Total: 250", [90, 90]),
        ("2 x 10 Boyz - 90", "Total: 250", [90, 90]),
        ("3x 10 Boyz - 275", "Total: 345", [91, 92, 92]),
        ("2x 10 Boyz", "", [None, None]),
    ],
)
def test_a_line_may_stand_for_several_like_units(line, total, costs):
    army = parse_text(f"Trukk - 70\n{line}\n{total}")
    assert army.units == (Listing("Trukk", 70, 1), *(Listing("Boyz", each, 10) for each in costs))
    assert army.warnings == (f'Line 2: "{line}" was read as {len(costs)} units.',)
