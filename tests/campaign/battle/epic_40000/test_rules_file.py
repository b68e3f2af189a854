"""Reading the Epic 40,000 rules from their file."""

import pytest

from campaign.battle.rule_data.epic_40000 import EpicRules
from campaign.errors import Invalid
from campaign.rules.toml_reading import converted, shipped


def test_a_broken_rules_file_names_the_entry():
    table = shipped("epic")
    table["abilities"]["calls"][1]["needs"] = 7
    with pytest.raises(Invalid, match="abilities › calls › a 2D6 barrage › needs"):
        converted(table, EpicRules, "epic.toml")
