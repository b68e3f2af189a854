from random import Random

import pytest

from campaign import limits
from campaign.armies import Listing, Slot
from campaign.errors import Invalid, Refusal
from campaign.exchange.rosters import Roster
from campaign.exchange.rosters.text import parse_text

TYPED = """Blood Angels 3rd Company

Captain Orsino - 130
10 Tactical Marines - 170pts
5x Scouts, 75 pts
Predator   120

Total: 495
"""


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\n\n"])
def test_a_typed_list(ending):
    assert parse_text(TYPED.replace("\n", ending)) == Roster(
        "Blood Angels 3rd Company",
        "Blood Angels",
        (
            Listing("Captain Orsino", 130, 1),
            Listing("Tactical Marines", 170, 10),
            Listing("Scouts", 75, 5),
            Listing("Predator", 120, 1),
        ),
        stated=495,
    )


@pytest.mark.parametrize(
    ("line", "unit"),
    [
        *(
            (line, Listing("Scouts", 70))
            for line in [
                "Scouts 70", "Scouts (70)", "Scouts [70 pts]", "Scouts: 70 Points", "Scouts\t70",
                "Scouts – 70", "Scouts-70", "Scouts,70", "Scouts.....70", "• Scouts (70pts)",
                "1. Scouts 70", "12) Scouts = 70", "- Scouts\u00a070", "70 pts Scouts",
                "70 - Scouts", "Scouts [4 PL, 70pts]: knives", "Scouts 70.0",
            ]
        ),
        *(
            (line, Listing("Scouts", 70, 5))
            for line in [
                "5 Scouts 70", "5 x Scouts 70", "5× Scouts 70", "5X Scouts 70", "Scouts x5 70",
                "Scouts (5) - 70", "Scouts (5 models, 70 pts)", "Scouts,5,70", "3. 5x Scouts (70)",
                "5 Scouts at 14 pts = 70 pts", "5\tScouts\t70", "Scouts 5x 70",
            ]
        ),
        *(
            (f"Titan - {cost}", Listing("Titan", 1100))
            for cost in ["1100", "1,100", "1.100 pts", "1 100", "1\u202f100", "1'100"]
        ),
        ("Titan (1 100 pts)", Listing("Titan", 1100)),
        ("Squad 2", Listing("Squad 2")),
        ("Squad 2 120", Listing("Squad 2", 120)),
        ("Drone - 8", Listing("Drone", 8)),
        ("Boyz x 30", Listing("Boyz", None, 30)),
        ("XV88", Listing("XV88")),
        ("8th Cadians (plasma)", Listing("8th Cadians (plasma)")),
        ("2 Xenos", Listing("Xenos", None, 2)),
        ("<b>Boyz</b> 90", Listing("<b>Boyz</b>", 90)),
    ],
)  # fmt: skip
def test_the_forms_of_a_line(line, unit):
    assert parse_text(line).units == (unit,)


@pytest.mark.parametrize(
    ("text", "title", "units"),
    [
        ("Boyz\nBoyz\nWarboss", "", ["Boyz", "Boyz", "Warboss"]),
        ("Boyz\n\nBoyz\n\nWarboss", "", ["Boyz", "Boyz", "Warboss"]),
        ("Da Mob\n\nBoyz\nWarboss", "Da Mob", ["Boyz", "Warboss"]),
        ("Warboss\nBoyz 90", "", ["Warboss", "Boyz"]),
        ("Da Mob\n- Boyz\n- Warboss", "Da Mob", ["Boyz", "Warboss"]),
        ("# Da Mob\nBoyz", "Da Mob", ["Boyz"]),
        ("Da Mob (500 pts)\n\nBoyz 90\nNobz 100", "Da Mob (500 pts)", ["Boyz", "Nobz"]),
        ("500 point Orks\nBoyz 250\nNobz 250", "500 point Orks", ["Boyz", "Nobz"]),
        ("Warboss 180\nBoyz 90\nBoyz 90", "", ["Warboss", "Boyz", "Boyz"]),
        ("Warboss 65\n\nBoyz 90\nBoyz 90", "", ["Warboss", "Boyz", "Boyz"]),
        ("Da Mob\nHQ\nWarboss\nTroops:\nBoyz", "Da Mob", ["Warboss", "Boyz"]),
        ("HQ\nWarboss\n-----\nTroops (90)\nBoyz 90", "", ["Warboss", "Boyz"]),
    ],
)
def test_a_first_line_is_a_title_only_when_that_is_evident(text, title, units):
    army = parse_text(text)
    assert (army.name, [unit.name for unit in army.units]) == (title, units)


@pytest.mark.parametrize(
    ("text", "notices"),
    [
        ("Boyz 900\nNobz 600\nTOTAL 1,500 pts", ()),
        ("Boyz 900\nNobz 600\nTotal 1 500", ()),
        ("Boyz 90\nTotal: 100", ("The list gives a total of 100, but adds up to 90.",)),
        ("Boyz 90; Nobz 70", ('Line 1: 90 was read as part of the name "Boyz 90; Nobz".',)),
        ("Knight 500\n\nBoyz 90\nBoyz 90", ('Line 1: "Knight 500" was read as the title.',)),
        ("Boyz 90\nNobz", ()),
    ],
)
def test_notices(text, notices):
    assert parse_text(text).warnings == notices


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n---\n", "has no units"),
        ("Total: 500", "has no units"),
        ('<?xml version="1.0"?><roster/>', "is XML"),
        ('{"roster": {}}', "is JSON"),
        ("Boyz 90\nNobz 12.5", "Line 2: 12.5 is not a whole number"),
        ("Boyz 1,000,001", "Line 1: .* the limit is 1,000,000"),
        ("Boyz 90 pts, Nobz 70 pts", "Line 1: it has more than one cost"),
        ("x" * 201, "Line 1: the name has 201 characters"),
        ("-\n" * 500_001, "too long: the limit is 1,000,000 characters"),
        ("x" * 5000, "Line 1: it has 5,000 characters"),
        ("Boyz\n" * (limits.UNITS + 1), "too many units"),
        ("Boyz\n" * (limits.UNITS * 10), "too many units"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals(content, cause):
    with pytest.raises(Invalid, match=cause):
        parse_text(content)


def test_headings_and_prefixes_give_slots():
    units = parse_text("Grots 40\nHQ\nWarboss 65\nTroops:\nBoyz 90\nElites: Nobz 100").units
    assert [unit.slot for unit in units] == [None, Slot.HQ, Slot.TROOPS, Slot.ELITES]


def test_wargear_and_enhancements_are_reported_and_are_no_units():
    army = parse_text("Faction: Orks\nBoyz 90\n  - Big shoota\nEnhancement: Stikk (+15 pts)")
    assert (army.faction, army.units) == ("Orks", (Listing("Boyz", 90),))
    assert army.unread == ("- Big shoota", "Enhancement: Stikk (+15 pts)")


def test_bulleted_units_under_a_title_are_not_its_wargear():
    army = parse_text("Da Mob (500 pts)\n\n• 10x Boyz 90\n• 5x Nobz 100")
    assert army.units == (Listing("Boyz", 90, 10), Listing("Nobz", 100, 5))


def test_a_damaged_list_gives_named_units_or_a_refusal(mutated):
    random = Random(1)
    for _ in range(400):
        try:
            units = parse_text(mutated(TYPED.encode(), random).decode(errors="replace")).units
        except Refusal:
            continue
        assert units
        assert all(unit.name and 0 <= (unit.points or 0) <= limits.POINTS for unit in units)


@pytest.mark.parametrize("chat", ["see you all on thursday!", "Is that legal?", "Thanks"])
@pytest.mark.parametrize("total", ["", "Total: 155\n"])
def test_a_message_after_a_list_is_reported_and_is_no_unit(chat, total):
    army = parse_text(f"Warboss - 65\nBoyz - 90\nTrukk\n{total}{chat}")
    assert ([unit.name for unit in army.units], army.unread) == (
        ["Warboss", "Boyz", "Trukk"],
        (chat,),
    )
