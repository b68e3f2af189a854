import pytest

from campaign.exchange.rosters.text import parse_text

UNITS = [("Warboss", 65), ("Boyz", 90), ("Trukk", 70)]


def costs(army):
    return [(unit.name, unit.points) for unit in army.units]


@pytest.mark.parametrize(
    "text",
    [
        "Vanguard - 155\nWarboss - 65\nBoyz - 90\nTrukk - 70\nTotal: 225",
        "Vanguard - 155\nWarboss - 65\nBoyz - 90\nRear - 70\nTrukk - 70\nTotal: 225",
        "Warboss - 65\nBoyz - 90\nTogether - 155\nTrukk - 70\nTotal: 225",
        "Vanguard (11 models) - 155\nWarboss - 65\n10 Boyz - 90\nTrukk - 70\nTotal: 225",
        "Van [155 pts]: 2 units\nWarboss [65 pts]: Axe\nBoyz [90 pts]\nTrukk [70 pts]\nTotal: 225",
        "Da Mob (225 points)\n\nVanguard (155 points)\nWarboss (65 points)\nBoyz (90 points)\n"
        "• 10x Boy\nTrukk (70 points)",
    ],
)
def test_a_line_that_sums_units_is_left_out_with_a_notice(text):
    army = parse_text(text)
    assert (costs(army), army.stated) == (UNITS, 225)
    assert "was read as a subtotal" in army.warnings[0]


def test_a_plain_heading_needs_no_notice():
    army = parse_text(
        "+=====\nDa Mob — Orks\n225 / 500 pts · 3 units\n+=====\n\n"
        "----Attached Unit A [155 pts]----\nWarboss [65 pts]\nWeapons: Klaw\n\n"
        "Boyz [90 pts]\n10x Boy\n\nTrukk [70 pts]\n\nTotal: 225 pts"
    )
    assert (costs(army), army.faction, army.warnings) == (UNITS, "Orks", ())
    assert [unit.models for unit in army.units] == [1, 10, 1]


def test_the_total_keeps_a_unit_that_costs_as_much_as_the_next_two():
    army = parse_text("Wagon - 155\nWarboss - 65\nBoyz - 90\nTrukk - 70\nTotal: 380")
    assert (costs(army), army.warnings) == ([("Wagon", 155), *UNITS], ())


def test_without_a_total_a_doubtful_line_stays_and_is_pointed_out():
    army = parse_text("Wagon - 155\nWarboss - 65\nBoyz - 90\nTrukk - 70")
    assert costs(army) == [("Wagon", 155), *UNITS]
    assert army.warnings[0].startswith('Line 1: "Wagon" was read as a unit, but')


def test_without_a_total_the_layout_decides():
    assert costs(parse_text("Core - 155\n  Warboss - 65\n  Boyz - 90\nTrukk - 70")) == UNITS


@pytest.mark.parametrize(
    "header", ["Points: 225 / 500", "Orks 225/500", "225 of 500 points used", "225 pts · 3 units"]
)
def test_a_header_gives_the_total_and_is_no_unit(header):
    army = parse_text(f"{header}\nWarboss 65\nBoyz 90\nTrukk 70\n275 pts remaining")
    assert (costs(army), army.stated, army.warnings) == (UNITS, 225, ())


def test_a_game_size_with_a_faction_is_the_title():
    army = parse_text("500 point Orks\nWarboss 65\nBoyz 90\nTrukk 70")
    assert (costs(army), army.faction) == (UNITS, "Orks")
