import json
from random import Random

import pytest

from campaign import limits
from campaign.armies import Listing, Slot
from campaign.errors import Invalid, Refusal
from campaign.exchange.rosters import Roster
from campaign.exchange.rosters.text import parse_text
from campaign.rules.ruleset import Ruleset
from tests import samples

APP = """Rust Storm (1,075 points)

War Horde
Strike Force (2,000 points)
Orks

ATTACHED UNITS
Attached Unit 1 (175 points)

Warboss (90 points)
• Attached as: Leader (Character)
  • 1x Big choppa
    2x Slugga
  • Enhancement: Lucky Stikk (+15 pts)

Boyz (85 points)
• Attached as: Bodyguard (Battleline)
  • 1x Boss Nob
    • 1x Power klaw
  • 9x Boy
     ◦ 9x Choppa

DEDICATED TRANSPORTS

Trukk (100 points)
  • 2x Big shoota

OTHER DATASHEETS

Stompa (800 points)
  • 3x Big shoota

Exported with App Version: v2.0.0 (1), Data Version: v800
"""
TOURNAMENT = """++++++++++++++++++++
+ FACTION KEYWORD: Xenos - Orks
+ TOTAL ARMY POINTS: 1075pts
+ ENHANCEMENT: Lucky Stikk (on Char1: Warboss)
& Bosspole (on Char1: Warboss)
++++++++++++++++++++

Char1: 1x Warboss (90 pts): Warlord, 2x Slugga
Enhancement: Lucky Stikk (+15 pts)
Leading Boyz[1]
10x Boyz (85 pts)
• 9x Boy: 9 with Choppa
1x Trukk (100 pts)
1 with 2x Big shoota
1x Stompa (800 pts): 3x Big shoota

Created with newrecruit.eu v30.1
"""
MARKDOWN = """Xenos - Orks - Rust Storm - [1075 pts]

# ++ Army Roster ++ [1075 pts]
## Configuration
Battle Size: Strike Force (2000 Point limit)

## Character [90 pts]
**Warboss** [90 pts]: Lucky Stikk [15 pts], 2x Slugga
## Battleline [85 pts]
Boyz [85 pts]:
• 1x Boss Nob: Power klaw
• 9x Boy: Choppa
## Vehicle [900 pts]
Trukk [100 pts]: 2x Big shoota
Stompa [800 pts]
"""
BATTLESCRIBE = """+++ Rust Storm (Warhammer 40,000 9th Edition) [54 PL, 1,075pts] +++

++ Patrol Detachment 0CP (Orks) [14 PL, -1CP, 275pts] ++
+ Configuration +
Clan Kultur: Goffs
Detachment Command Cost
+ HQ [5 PL, 90pts] +
Warboss [5 PL, -1CP, 90pts]: 2x Slugga
. Categories: Character, Infantry
. Relic: Lucky Stikk
. Trait: Brutal
+ Troops +
Boyz [4 PL, 85pts]
. Boss Nob [13pts]
. . Power klaw [5pts]
. 9x Boy w/ Slugga [72pts]: 9x Choppa
+ Dedicated Transport +
Trukk [5 PL, 100pts]
. 2x Big shoota

++ Super-Heavy Auxiliary Detachment (Orks) [40 PL, 800pts] ++
+ Lord of War +
Stompa [40 PL, 800pts]

++ Total: [54 PL, -1CP, 1,075pts] ++

Created with BattleScribe (https://battlescribe.net)
"""
FORUM = """[b][u]++ Patrol Detachment (Orks) [1,075pts] ++[/u][/b]
[b]+ HQ +[/b]
[b]Warboss [90pts]:[/b] 2x Slugga
[b]+ Troops +[/b]
[b]Boyz [85pts]:[/b] 10x Boy, 10x Choppa
[b]Trukk [100pts][/b]
[b]Stompa [800pts][/b]
Created with [url=https://battlescribe.net]BattleScribe[/url]
"""
LAYOUTS = {
    "app": APP,
    "tournament": TOURNAMENT,
    "markdown": MARKDOWN,
    "battlescribe": BATTLESCRIBE,
    "forum": FORUM,
}
VARIANTS = {
    "clean": str,
    "Windows": lambda text: "\ufeff" + text.replace("\n", "\r\n"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "capitals": str.upper,
    "lower case": str.lower,
    "full stops": lambda text: text.replace("1,075", "1.075"),
    "thin spaces": lambda text: text.replace("1,075", "1\u202f075"),
    "dashes": lambda text: text.replace("•", "-"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "indented": lambda text: "  " + text.replace("\n", "\n  "),
}


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_one_army_reads_the_same_in_every_layout(layout, variant):
    army = parse_text(VARIANTS[variant](LAYOUTS[layout]))
    assert [(unit.name.title(), unit.points, unit.models) for unit in army.units] == [
        ("Warboss", 90, 1),
        ("Boyz", 85, 10),
        ("Trukk", 100, 1),
        ("Stompa", 800, 1),
    ]
    assert (army.faction.title(), army.stated, army.unread, army.warnings) == ("Orks", 1075, (), ())


@pytest.mark.parametrize(
    ("layout", "name", "slots"),
    [
        ("app", "Rust Storm", [Slot.HQ, Slot.TROOPS, Slot.OTHER, None]),
        ("tournament", "", [Slot.HQ, None, None, None]),
        ("markdown", "Rust Storm", [Slot.HQ, Slot.TROOPS, None, None]),
        ("battlescribe", "Rust Storm", [Slot.HQ, Slot.TROOPS, Slot.OTHER, Slot.OTHER]),
    ],
)
def test_names_and_slots(layout, name, slots):
    army = parse_text(LAYOUTS[layout])
    assert (army.name, [unit.slot for unit in army.units]) == (name, slots)


@pytest.mark.parametrize(
    ("points", "size", "heading"),
    [
        ("Punkte", "Streitmacht", "CHARAKTERMODELLE"),
        ("points", "Force de Frappe", "PERSONNAGES"),
        ("puntos", "Fuerza de Choque", "PERSONAJES"),
        ("punti", "Forza d’Attacco", "PERSONAGGI"),
        ("pkt", "Siły Uderzeniowe", "POSTACIE"),
    ],
)
def test_a_battle_size_is_no_unit_in_any_language(points, size, heading):
    army = parse_text(
        f"Rost (90 {points})\n\nOrks\n{size} (2.000 {points})\nHorde\n\n{heading}\n\n"
        f"Boss (90 {points})\n  • 1x Spalta"
    )
    assert [(unit.name, unit.points) for unit in army.units] == [("Boss", 90)]
    assert (army.name, army.faction, army.stated, army.unread) == ("Rost", "Orks", 90, ())


@pytest.mark.parametrize("title", ["Strike Force", "Troops", "Leading the charge", "Total"])
def test_a_title_may_say_anything(title):
    army = parse_text(APP.replace("Rust Storm", title))
    assert (army.name, army.stated, len(army.units)) == (title, 1075, 4)


def test_part_of_a_list_keeps_its_first_unit():
    army = parse_text(APP[APP.index("Stompa") : APP.index("Exported")] + "Grots (40 points)")
    assert [unit.name for unit in army.units] == ["Stompa", "Grots"]


def test_a_lost_unit_shows_in_the_total_and_the_lines_not_understood():
    army = parse_text(APP.replace("Trukk (100 points)", "Trukk (lOO points)"))
    assert army.unread[0] == "Trukk (lOO points)"
    assert army.warnings == ("The list gives a total of 1,075, but adds up to 975.",)


def test_a_title_may_have_words_after_its_total():
    army = parse_text(
        "Gnaw (530 points) - Handbook\nSkaven\n• Tactic\nRegiment 1\nSeer (380)\nRats (150)"
    )
    assert (army.name, army.faction, army.stated, army.points) == ("Gnaw", "Skaven", 530, 530)


def test_a_title_without_a_total_may_name_the_faction():
    army = parse_text(APP.replace("Rust Storm (1,075 points)", "My Necrons").replace("Orks", ""))
    assert (army.name, army.faction, army.stated) == ("My Necrons", "Necrons", None)


def test_a_notice_says_where_models_look_like_wargear():
    army = parse_text("Boyz (85 points)\n• 1x Nob\n• 1x Klaw\n• 9x Boy\n• 9x Choppa")
    assert army.units[0].models == 10
    assert army.notices[0].startswith('Line 1: "Boyz" was read as 10 models. This is a guess')


def test_regiments_with_bare_costs():
    assert parse_text(
        "Gnaw 530/1000 pts\n\nSkaven\nDrops: 1\n\nGeneral's Regiment\nSeer (380)\n• General\n"
        "Regiment 1\nRats (150)\n• Reinforced"
    ) == Roster("Gnaw", "Skaven", (Listing("Seer", 380), Listing("Rats", 150)), stated=530)


def test_a_list_by_power_level_has_units_without_points():
    army = parse_text("++ Patrol (Orks) [9 PL] ++\n+ HQ +\nWarboss [5 PL]\n+ Troops +\nBoyz [4 PL]")
    assert army.units == (Listing("Warboss", slot=Slot.HQ), Listing("Boyz", slot=Slot.TROOPS))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (APP.replace("800 points", "9,000,000 points"), "Line 30: .* the limit is 1,000,000"),
        (APP.replace("Stompa", "x" * 201), "Line 30: the name has 201 characters"),
        (TOURNAMENT + "1x Grot (5 pts)\n" * limits.UNITS, "too many units"),
    ],
    ids=["points", "name", "units"],
)
def test_refusals(text, cause):
    with pytest.raises(Invalid, match=cause):
        parse_text(text)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_damaged_export_gives_named_units_or_a_refusal(layout, mutated):
    random = Random(layout)
    for _ in range(100):
        try:
            army = parse_text(mutated(LAYOUTS[layout].encode(), random).decode(errors="replace"))
        except Refusal:
            continue
        assert army.units
        assert all(unit.checked() == unit for unit in army.units)


@pytest.mark.parametrize("path", samples.each("rosters/made-up", "*.txt"))
def test_the_made_up_samples(path):
    expected = json.loads(path.with_name("expected.json").read_bytes())[path.name]
    army = parse_text(path.read_text(encoding="utf-8"))
    assert army.unread == ()
    assert expected == {
        "race": army.race(Ruleset.standard()),
        "points": army.stated,
        "unit_points": [unit.points for unit in army.units],
        "models": [unit.models for unit in army.units],
    }


@pytest.mark.parametrize("path", samples.each("rosters/real", "*.txt"))
def test_the_real_samples(path):
    expected = json.loads(path.with_name("expected.json").read_bytes())[path.name]
    army = parse_text(path.read_text(encoding="utf-8"))
    assert army.stated == expected["points"]
    for unit, known in zip(army.units, expected["units"], strict=True):
        read = {"name": unit.name, "points": unit.points, "models": unit.models}
        assert known.items() <= read.items()


@pytest.mark.parametrize("trimmed", range(4))
def test_an_export_without_its_footer_and_its_first_lines(trimmed):
    head = ["Ash Patrol [130 points]", "Astra Militarum", "Battle Size: Incursion (1000 points)"]
    units = "\nCommissar [30 points]\n\t• Bolt pistol\n\nHellhound [100 points]\n\t• Inferno cannon"
    army = parse_text("\n".join([*head[trimmed:], units]))
    assert army.units == (Listing("Commissar", 30, 1), Listing("Hellhound", 100, 1))
    assert (army.unread, army.warnings) == ((), ())


def test_an_export_that_is_cut_short_shows_it_in_the_total():
    army = parse_text("Ash Patrol [130 points]\nAstra Militarum\n\nCommissar [30 points]")
    assert army.warnings == ("The list gives a total of 130, but adds up to 30.",)
