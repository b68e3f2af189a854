"""The 40k battle rules as data, and the copy of them that one battle is played by."""

from enum import StrEnum

from campaign.armies import Slot
from campaign.battle.objective_markers import Spacing
from campaign.battle.rule_data.mission_cards import MissionCard
from campaign.battle.table import Deployment, Table
from campaign.value import Value

Chart = dict[Slot, tuple[int, int]]
"""The fewest and the most units in each slot."""


class ReserveTable(StrEnum):
    THIRD = "3rd and 4th edition"
    FIFTH = "5th edition"
    SIXTH = "6th and 7th edition"


class Edition(Value, frozen=True):
    charts: bool
    reserve_rolls: bool
    reserves_from: int = 2
    """The first turn in which reserves may come on, if the edition has no reserve rolls."""
    strike_arrives_by: int = 3
    """The turn by which a Planetstrike's attackers arrive, if the edition has no reserve rolls."""


class EngagementRules(Value, frozen=True):
    turns: int
    spacing: Spacing
    placing_order: tuple[Slot, ...]
    chart: Chart


class StrikeRules(Value, frozen=True):
    objectives: int
    fewest_objectives: int
    most_objectives: int
    firestorm: str
    attacker_reserves: tuple[int, ...]
    turns: int
    further_turns: tuple[int, ...]
    entry: tuple[str, ...]
    hive_least_stratagems: int
    hive_defender_stratagems: int
    attacker_chart: Chart
    defender_chart: Chart


class Scenario(Value, frozen=True, tag_field="scenario"):
    reserves: tuple[int, ...]
    """What a reserve roll needs in each turn, where 0 means never and 1 means always.

    The last number also serves for every later turn.
    """


class FortyKScenario(Scenario, frozen=True):
    edition: Edition
    table: Table


class Engagement(FortyKScenario, frozen=True, tag="engagement"):
    rules: EngagementRules
    attacker: MissionCard
    defender: MissionCard
    deployment: Deployment
    seed: int
    """The seed that decides where the markers are first put."""


class Strike(FortyKScenario, frozen=True, tag="strike"):
    """The scenario of a Planetfall, a Stronghold or a Hive Assault."""

    rules: StrikeRules
    building: str = ""
    """What stands at the centre of a Stronghold."""
