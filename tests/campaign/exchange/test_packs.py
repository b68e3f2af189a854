import tomllib

import pytest

from campaign.battle import GameSystem
from campaign.errors import Invalid
from campaign.exchange import shipped_packs
from campaign.exchange.rules_file import Pack, pack_text, parse_pack, rules_text
from campaign.rules.ruleset import Ruleset, SkillOption

STANDARD = Ruleset.standard()


def rules(text, onto=None):
    return parse_pack(text, "club.toml", onto).rules


def problems(text):
    with pytest.raises(Invalid) as refusal:
        rules(text)
    return [problem.removeprefix("club.toml: ") for problem in refusal.value.problems]


def test_a_pack_changes_only_what_it_names():
    pack = parse_pack('name = "Small"\nabout = "Quick."\n[settings]\nbase_points = 1000', "a.toml")
    expected = STANDARD.but(settings=STANDARD.settings.but(base_points=1000))
    assert pack == Pack("Small", "Quick.", expected)


def test_a_pack_keeps_the_other_changes_of_the_rules_that_it_is_read_onto():
    ours = STANDARD.with_new_race("Squats")
    assert rules("training_target = 5", ours) == ours.but(training_target=5)


@pytest.mark.parametrize("row", ["[races.orks]", '[[races]]\nname = "ORKS"'])
def test_rows_merge_by_name(row):
    expected = STANDARD.with_race("Orks", STANDARD.row("Orks").but(power="20"))
    assert rules(f"{row}\npower = 20") == expected


def test_a_row_can_be_removed():
    assert rules("[races.Orks]\nremove = true") == STANDARD.without_race("Orks")


def test_places_merge_by_name_and_can_be_removed():
    places = rules(
        '[places.Spaceport]\nbuildable = true\n[places."shield generator"]\nremove = true'
    ).places
    assert places["spaceport"] == STANDARD.places["spaceport"].but(buildable=True)
    assert set(STANDARD.places) - set(places) == {"shield generator"}


def test_a_complete_file_does_not_bring_back_a_row_that_it_lacks():
    ours = STANDARD.without_race("Orks")
    assert rules(rules_text(ours)) == ours


def test_every_cause_is_given_with_its_place():
    found = problems(
        'name = 3\ncolour = "red"\n[settings]\nlast_turn = 0\n'
        '[races.Orks]\npower = "6D"\n[races.Squats]\npower = 1\nshield = 0\nshield_nearby = 0'
    )
    assert [problem.split(":")[0] for problem in found] == [
        "name",
        "colour",
        "races › Squats › manufactorum",
        "settings › last_turn",
        "races › Orks › power",
    ]


def test_a_row_given_twice_is_refused():
    assert problems("[races.Orks]\n[races.orks]") == ['races: "orks" is there twice.']


def test_a_saved_pack_names_only_what_differs():
    ours = STANDARD.with_race("Orks", STANDARD.row("Orks").but(power="20")).without_race("Tau")
    assert tomllib.loads(pack_text(Pack("Ours", "", ours))) == {
        "name": "Ours",
        "races": {"Orks": {"power": "20"}, "Tau": {"remove": True}},
    }


@pytest.mark.parametrize(
    "ours",
    [
        STANDARD.with_new_race('[Squats], "<b>" \\ é'),
        STANDARD.with_race("Orks", STANDARD.row("Orks").but(name="Greenskins", aliases=())),
        STANDARD.with_skills(GameSystem.CURRENT, (SkillOption("Grudge"),)),
        STANDARD.with_skills(GameSystem.CURRENT, STANDARD.skills[GameSystem.CURRENT][::-1]),
        *(pack.rules for pack in shipped_packs.shipped().values()),
    ],
)
def test_a_saved_pack_reads_back_the_same(ours):
    pack = Pack("Ours", "How we play.", ours)
    assert parse_pack(pack_text(pack), "ours.toml") == pack


def test_a_shipped_pack_is_found_by_name_and_a_near_miss_gets_a_suggestion():
    assert shipped_packs.find("VARCAN").rules.settings.victory_tiles == 15
    with pytest.raises(Invalid, match="Did you mean Varcan"):
        shipped_packs.find("varkan")


def test_one_mistake_in_an_entry_does_not_hide_another():
    found = problems(
        '[races.Squats]\npower = "6D"\nshield = 0\nshield_nearby = 0\n'
        '[places.shrine]\nicon = "chruch"\ncounts_as = ["shrine"]\n'
        'effects = [{effect = "luck", amount = 1}, {effect = "pionts", amount = "many"}]\n'
        '[tables.Loot]\nrows.A = {roll = 1, does = "pillage", building = "manufactorum"}\n'
        'rows.B = {roll = "3-6", does = "gain tile"}'
    )
    causes = dict(problem.split(": ", 1) for problem in found)
    assert set(causes) == {
        "races › Squats › manufactorum",
        "races › Squats › power",
        "places › shrine › icon",
        "places › shrine › counts_as",
        "places › shrine › effects › entry 1 › effect",
        "places › shrine › effects › entry 2 › effect",
        "places › shrine › effects › entry 2 › amount",
        "tables › Loot › rows",
        "tables › Loot › rows › A › does",
        "tables › Loot › rows › B › does",
    }
    assert len(found) == len(causes)
    assert causes["tables › Loot › rows"] == "There is a gap: no row covers 2."
    assert causes["tables › Loot › rows › B › does"].endswith('Did you mean "gain_tile"?')
    assert causes["places › shrine › effects › entry 2 › effect"].endswith('mean "points"?')
