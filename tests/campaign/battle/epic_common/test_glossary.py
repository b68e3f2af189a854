import pytest

from campaign.armies.formation import Faction
from campaign.armies.honours import HonourBook
from campaign.battle import GameSystem
from campaign.battle.epic_common import glossary


@pytest.mark.parametrize("name", ["Daemonic Aura", "Turbo Weapon", "Big Gunz", "Chosen of Nurgle"])
def test_an_honour_is_found_by_its_name(name):
    found = glossary.search(name.lower())
    assert name in found.entries[0][1].title
    assert not found.partial


def test_space_marine_has_no_honours():
    assert glossary.search("daemonic aura", GameSystem.SPACE_MARINE).entries == []


@pytest.mark.parametrize(
    ("key", "ending"),
    [
        ("lucky", "Once a battle. Crew."),
        ("berzerker", "Once a turn. Commander."),
        ("escape", "It needs 2+. Upgrade."),
        ("psyker", "Upgrade, titans only, no scout titans."),
    ],
)
def test_a_summary_keeps_the_limits(key, ending):
    book = HonourBook.standard()
    assert glossary.summary(book, book.honour(Faction.IMPERIAL, key)).endswith(ending)
