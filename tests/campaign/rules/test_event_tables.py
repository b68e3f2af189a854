"""Tables as a pack gives them, and the shipped ones against the rules that they restate."""

import pytest

from campaign.errors import Invalid
from campaign.exchange import shipped_packs
from campaign.exchange.rules_file import parse_pack
from campaign.rules import place_changes, validation
from campaign.rules.effects import EffectKind


def problems(*rows, table='die = "D6"'):
    text = f"[tables.Omens]\n{table}\n" + "".join(
        f"[tables.Omens.rows.{name}]\n{row}\n" for name, row in zip("ABC", rows, strict=False)
    )
    with pytest.raises(Invalid) as refusal:
        parse_pack(text, "club.toml")
    return [each.removeprefix("club.toml: tables › Omens › ") for each in refusal.value.problems]


def test_a_gap_an_overlap_and_an_unknown_key_and_effect_are_all_given():
    found = problems('roll = "1-3"\ncolour = 1', 'roll = "3–4"\neffects = [{ effect = "luck" }]')
    assert found[0].startswith("rows › A › colour: There is no such key.")
    assert found[1].startswith("rows › B › effects › entry 1 › effect: This should be ")
    assert found[2:] == [
        'rows: "A" and "B" overlap on 3.',
        "rows: There is a gap: no row covers 5-6.",
    ]


@pytest.mark.parametrize(
    ("die", "roll", "problem"),
    [
        ("D66", "11-64", "rows: There is a gap: no row covers 65-66."),
        ("D66", "11-67", "rows › A › roll: D66 never comes to 67."),
        ("2D6", "1-12", "rows › A › roll: 2D6 never comes to 1."),
        ("D6", "6-1", "rows › A › roll: A range gives its lower number first."),
        ("6", "1-6", "die: This should be dice such as D6, 2D6 or D66."),
    ],
)
def test_rows_cover_their_die_exactly(die, roll, problem):
    assert problems(f'roll = "{roll}"', table=f'die = "{die}"') == [problem]


@pytest.mark.parametrize(
    ("row", "key"),
    [
        ('does = "gain_building"', "building"),
        ('does = "take_building"\nbuilding = "spaceport"', "building"),
        ('does = "make_veteran"', "options"),
        ('does = "scatter_army"', "dice"),
        ('does = "lose_tile"\nlasts = "season"', "lasts"),
        ('does = "lose_tile"\nchooser = "opponent"', "chooser"),
        ('lasts = "rematch"', "lasts"),
        ('dice = "D6"\noptions = ["a", "b", "c", "d"]', "dice"),
        ('effects = [{ effect = "points", amount = 5, reach = "near" }]', "effects"),
    ],
)
def test_a_row_that_could_not_be_played_is_refused(row, key):
    (problem,) = problems(f'roll = "1-6"\n{row}')
    assert problem.startswith(f"rows › A › {key}: ")


def test_a_pack_changes_one_row_of_a_table_that_is_there():
    varcan = shipped_packs.find("varcan").rules
    text = '[tables."random events".rows.rebellion]\nchooser = "random"'
    table = parse_pack(text, "club.toml", varcan).rules.tables["Random events"]
    assert (len(table.rows), table.row_for(15).chooser) == (18, "random")


def test_the_example_pack_shows_every_effect():
    places = shipped_packs.find("Relic hunt").rules.places
    own = ("relic shrine", "listening post", "ancient engine", "warp gate", "relic vault")
    assert {each.effect for name in own for each in places[name].effects} == set(EffectKind)


def test_the_events_of_varcan():
    table = shipped_packs.find("varcan").rules.tables["Random events"]
    assert {roll: table.row_for(roll).does for roll in table.results[:17]} == {
        11: "halt_army",
        12: "slow_armies",
        13: None,
        14: None,
        15: "lose_tile",
        16: "lose_building",
        21: "neutralise_tile",
        22: "gain_tile",
        23: "take_tile",
        24: "remove_building",
        25: "take_building",
        26: "take_building",
        31: "scatter_army",
        32: "move_army",
        33: "speed_armies",
        34: "move_enemy_army",
        35: "commander_skill",
    }
    assert {table.row_for(roll).name for roll in table.results[17:]} == {"A quiet turn"}


def test_a_row_follows_its_building_through_a_change_of_name():
    rules = place_changes.renamed(shipped_packs.find("varcan").rules, "manufactorum", "forge")
    assert validation.checked(rules).tables["Random events"].row_for(25).building == "forge"
