import pytest

from campaign.battle import GameSystem
from campaign.battle.epic_common import rules_reference


@pytest.mark.parametrize(
    ("words", "system", "title"),
    [
        ("EVAC", None, "Evac"),
        ("teleport", None, "Teleporting"),
        ("formido", None, "Cargo and Thunderhawk loads"),
        ("mega tanks", None, "Mega tank damage"),
        ("indirect fire", GameSystem.SPACE_MARINE, "Calling indirect fire"),
        ("indirect fire", GameSystem.EPIC, "Artillery: direct and indirect fire"),
        ("buying honors", None, "Battle honours: buying them"),
    ],
)
def test_the_best_match_comes_first(words, system, title):
    assert rules_reference.search(words, system)[0][1].title == title


def test_no_words_find_everything_and_strange_words_nothing():
    assert {system for system, _ in rules_reference.search("  ")} == set(rules_reference.SYSTEMS)
    assert rules_reference.search("zzyzx") == []


def test_every_table_is_square():
    tables = [entry.table for _, entry in rules_reference.search("") if entry.table]
    assert {len({len(row) for row in table}) for table in tables} == {1}
