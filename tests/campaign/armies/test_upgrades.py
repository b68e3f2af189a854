"""Abilities and battle honours, against the tables of the house rules."""

import pytest

from campaign.armies import Slot, Unit, upgrades
from campaign.armies.formation import Faction, Formation, FormationKind, God, Stat, Upgrade, Use
from campaign.armies.honours import HonourBook
from campaign.battle import epic
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.rules import honours_kept
from campaign.rules.toml_reading import converted, shipped

BOOK = HonourBook.standard()
IMPERIAL_PEOPLE = {
    "crew": "Damage Control, Lucky, Marksmanship, Accurate, Fast",
    "commander": "Berzerker, Damage Limitation, Legend, Lightning Reflexes, Tactical Genius",
}
LISTS = {
    "Imperial": IMPERIAL_PEOPLE
    | {
        "upgrade": "Heavy Armor, Ejection Pods, Turbo Weapon, Extra Shielding, "
        "Castellan Head/Devotional Bell"
    },
    "Eldar": {
        "crew": "Bonesingers, Lucky, Pinpoint Gunnery, Fast, Hip Shooting",
        "commander": "Damage Limitation, Lightning Reflexes, Tactical Genius, Farseer Commander, "
        "Agile",
        "upgrade": "War Cry, Psychic Conduit/Legend, Gate, Turbo Weapon, Mandi-Blasters, "
        "Reinforced Structure",
    },
    "Ork": {
        "crew": "Super Riggers, Lucky, Shooty Boyz, Speed-Freek Mekboy, Scaredy Mekboy",
        "warboss": "Dirty Fighter, Very Shouty, Low Cunning, Escape Plan",
        "upgrade": "Spotting Platform, Heavy Armor, Big Gunz, Extra-Sturdy Bitz/Fire Hoses",
    },
    "Tyranid": {
        "bio": "Improved Regeneration, Fast, Heavy Armor, Turbo-Weapon, Endo-Skeleton",
        "mind": "Lucky, Marksman, Berzerk, Damage Limitation, Lightning Reflexes, Animal Cunning, "
        "Improved Hive-mind Nexus, Self-Awareness, Warp-sight, Agile",
    },
    "Chaos": IMPERIAL_PEOPLE
    | {
        "upgrade": "Heavy Armor, Extra Shielding, Daemon Weapon, Daemon Prince Possession, "
        "Chaos Tail, Daemonic Aura",
        "gift": "Bloodlust of Khorne, Chosen of Khorne, Chosen of Tzeentch, Chosen of Slaanesh, "
        "Chosen of Nurgle",
    },
}


def honour(faction, name):
    return next(each for each in BOOK.list_of(Faction(faction)) if each.name == name)


def engines(faction, *held, kind="titan", size=1, **formation):
    unit = Unit(
        1, "Engine", 300 * size, size, formation=Formation(FormationKind(kind), **formation)
    )
    for name in held:
        unit = upgrades.with_honour(BOOK, honour(faction, name), unit)
    return unit


def detachment(kind, *keys, slot=None, **formation):
    held = tuple(Upgrade(key, key) for key in keys)
    described = Formation(FormationKind(kind), abilities=held, **formation)
    return upgrades.with_upgrades_repriced(
        BOOK, Unit(1, "Unit", 100, 4, slot=slot, formation=described)
    )


def barred(kind, **formation):
    unit = engines("Ork", kind=kind, **formation)
    listed = (each for faction in Faction for each in BOOK.list_of(faction))
    return {f"{each.faction} {each.name}" for each in listed if upgrades.honour_refusal(each, unit)}


@pytest.mark.parametrize("faction", LISTS)
def test_each_list_has_its_honours(faction):
    wanted = {name: sort for sort, row in LISTS[faction].items() for name in row.split(", ")}
    assert {each.name: each.sort for each in BOOK.list_of(Faction(faction))} == wanted


@pytest.mark.parametrize(
    ("points", "units", "cost"),
    [(150, 1, 20), (151, 1, 40), (250, 2, 80), (251, 1, 80), (600, 3, 240), (601, 1, 160)],
)
def test_the_cost_goes_by_one_units_points(points, units, cost):
    assert epic.honour_cost(unit_points=points, units=units) == cost


def test_a_cost_needs_a_unit():
    with pytest.raises(Invalid, match="one unit or more"):
        epic.honour_cost(100, 0)


def test_who_may_take_what():
    gifts = {f"Chaos {name}" for name in LISTS["Chaos"]["gift"].split(", ")}
    psykers = {"Imperial Castellan Head/Devotional Bell", "Tyranid Self-Awareness"}
    assert barred("titan") == barred("emperor titan") == gifts
    assert barred("scout titan") - gifts == psykers | {"Imperial Heavy Armor", "Chaos Heavy Armor"}
    assert barred("super-heavy") - gifts == psykers | {
        *("Imperial Extra Shielding", "Eldar Mandi-Blasters", "Ork Escape Plan"),
        *("Ork Scaredy Mekboy", "Chaos Extra Shielding", "Chaos Daemon Prince Possession"),
        *("Chaos Chaos Tail", "Chaos Daemonic Aura"),
    }
    with pytest.raises(Illegal, match="only for war engines"):
        engines("Ork", "Lucky", kind="vehicle")


@pytest.mark.parametrize("god", God)
def test_a_gift_is_for_its_gods_engines(god):
    gifts = {f"Chaos {name}" for name in LISTS["Chaos"]["gift"].split(", ") if god not in name}
    possession = {"Chaos Daemon Prince Possession"} if god is God.KHORNE else set()
    assert barred("titan", god=god) == gifts | possession


def test_how_often_an_honour_is_held():
    three = {"kind": "super-heavy", "size": 3}
    assert len(engines("Imperial", *["Lucky"] * 5, *["Marksmanship"] * 3, **three).honours) == 8
    with pytest.raises(Illegal, match="holds Marksmanship once"):
        engines("Imperial", *["Marksmanship"] * 4, **three)
    with pytest.raises(Illegal, match="never stacks"):
        engines("Imperial", "Fast", "Fast", **three)


@pytest.mark.parametrize(
    ("faction", "name", "kind", "stat", "gain"),
    [
        ("Imperial", "Heavy Armor", "titan", "damage capacity", 4),
        ("Imperial", "Heavy Armor", "emperor titan", "damage capacity", 8),
        ("Chaos", "Heavy Armor", "super-heavy", "damage capacity", 2),
        ("Ork", "Heavy Armor", "titan", "damage capacity", 4),
        ("Ork", "Heavy Armor", "emperor titan", "damage capacity", 8),
        ("Ork", "Heavy Armor", "super-heavy", "damage capacity", 2),
        ("Tyranid", "Heavy Armor", "super-heavy", "damage capacity", 6),
        ("Ork", "Speed-Freek Mekboy", "titan", "speed", 5),
        ("Imperial", "Accurate", "titan", "firepower", 4),
        ("Imperial", "Extra Shielding", "titan", "shields", 2),
        ("Chaos", "Chaos Tail", "titan", "assault", 7),
    ],
)
def test_an_honour_changes_its_number(faction, name, kind, stat, gain):
    unit = engines(faction, name, kind=kind, stats=dict.fromkeys(Stat, 10))
    assert {s: unit.formation.stat(s) for s in Stat} == dict.fromkeys(Stat, 10) | {stat: 10 + gain}


def test_other_honours_carry_their_use():
    unit = engines("Imperial", "Accurate", "Lucky", "Berzerker", "Legend")
    assert [each.use for each in unit.honours[1:3]] == [Use.ONCE_A_BATTLE, Use.ONCE_A_TURN]
    assert unit.formation.stat(Stat.FIREPOWER) == 0
    assert unit.formation.has("legend")
    assert engines("Ork", "Very Shouty").formation.has("legend")


@pytest.mark.parametrize(
    ("kind", "key", "cost"),
    [
        ("infantry", "commander", 0),
        ("infantry", "recon", 8),
        ("infantry", "engineers", 20),
        ("vehicle", "engineers", 28),
        ("vehicle", "flak", 0),
        ("artillery", "smoke", 20),
        ("flyer", "landing-gargoyles", 12),
        *(("infantry", f"observer-{n}", cost) for n, cost in enumerate((5, 25, 45, 65, 100), 1)),
    ],
)
def test_what_an_ability_costs_four_units(kind, key, cost):
    assert detachment(kind, key, hq=True).cost == 100 + cost


def test_who_may_take_an_ability():
    assert detachment("bikes", "observer-2", "recon").cost == 133
    assert detachment("infantry", "observer-1", slot=Slot.HQ).cost == 105
    for keys, rule in [
        (["observer-1"], "Only a Recon unit"),
        (["recon", "observer-1", "observer-2"], "one level"),
        (["smoke"], "only for artillery"),
    ]:
        with pytest.raises(Illegal, match=rule):
            detachment("infantry", *keys)


@pytest.mark.parametrize(
    ("faction", "held", "size", "lost", "dice", "fates"),
    [
        ("Imperial", "Lucky, Legend, Heavy Armor", 4, 2, [], "kept kept kept"),
        ("Imperial", "Lucky, Legend, Heavy Armor", 3, 2, [], "lost lost lost"),
        ("Imperial", "Marksmanship, Marksmanship", 2, 1, [], "kept kept"),
        ("Imperial", "Turbo Weapon, Turbo Weapon, Turbo Weapon", 3, 2, [], "kept lost lost"),
        ("Imperial", "Turbo Weapon", 3, 1, [], "unsure"),
        ("Imperial", "Turbo Weapon, Ejection Pods", 1, 1, [], "lost lost"),
        ("Imperial", "Lucky, Legend, Ejection Pods", 1, 1, [2], "escaped escaped lost"),
        ("Imperial", "Lucky, Ejection Pods", 1, 1, [1], "lost lost"),
        ("Imperial", "Lucky, Ejection Pods", 2, 1, [], "kept kept"),
        ("Eldar", "Lucky, War Cry, Gate", 3, 2, [1, 2], "escaped lost lost"),
        ("Eldar", "Lucky, Gate", 3, 3, [1, 6, 1], "lost lost"),
        ("Ork", "Lucky, Low Cunning, Escape Plan", 2, 2, [2], "lost escaped escaped"),
        ("Ork", "Escape Plan", 1, 1, [1], "lost"),
        ("Tyranid", "Lucky, Fast, Improved Hive-mind Nexus", 1, 1, [2], "escaped lost escaped"),
    ],
)
def test_what_is_kept_after_a_battle(faction, held, size, lost, dice, fates):
    roller = Roller(dice)
    done = honours_kept.honours_kept(
        BOOK, engines(faction, *held.split(", "), size=size), lost, roller
    )
    roller.finish()
    assert [each.fate for each in done.verdicts] == fates.split()


@pytest.mark.parametrize(
    ("table", "change", "fault"),
    [
        ("honours", {"use": "twice"}, "honours › lucky › use"),
        ("honours", {"titan_only": True}, "honours › lucky.*titan_only"),
        ("honours", {"key": "fast"}, 'the key "fast"'),
        ("abilities", {"cost": -1}, "abilities › Recon › cost"),
        ("prices", {"up_to": 5}, "prices must rise"),
    ],
)
def test_a_broken_file_names_the_entry(table, change, fault):
    rules = shipped("honours")
    rules[table][1] |= change
    with pytest.raises(Invalid, match=fault):
        converted(rules, HonourBook, "honours.toml")
