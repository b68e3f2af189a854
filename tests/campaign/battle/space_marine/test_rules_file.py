"""Reading the Space Marine rules from their file."""

import pytest

from campaign.battle.rule_data.space_marine import SpaceMarineRules
from campaign.errors import Invalid
from campaign.rules.toml_reading import converted, shipped


@pytest.mark.parametrize(
    ("table", "key", "value", "named"),
    [
        ("damage", "mega_tank", ["track", "boom"], "damage › mega_tank › entry 2"),
        ("damage", "explosion", "lots", "explosion"),
        ("objectives", "closer", 0, "objectives › closer"),
    ],
)
def test_a_broken_rules_file_names_the_entry(table, key, value, named):
    rules = shipped("space-marine")
    rules[table][key] = value
    with pytest.raises(Invalid, match=named):
        converted(rules, SpaceMarineRules, "The rules")
