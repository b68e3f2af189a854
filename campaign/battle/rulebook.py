"""The battle rules of every game system, and drawing a battle's scenario from them."""

from operator import attrgetter

from campaign import names
from campaign.battle import objective_markers
from campaign.battle.briefing import Briefing, GameSystem, Mission
from campaign.battle.rule_data.epic_40000 import EpicRules, EpicScenario
from campaign.battle.rule_data.forty_k import (
    Edition,
    Engagement,
    EngagementRules,
    FortyKScenario,
    ReserveTable,
    Strike,
    StrikeRules,
)
from campaign.battle.rule_data.mission_cards import MissionCard
from campaign.battle.rule_data.space_marine import SpaceMarineRules, SpaceMarineScenario
from campaign.battle.table import Deployment, Table
from campaign.dice import Roller
from campaign.value import Value


class Rulebook(Value, frozen=True):
    engagement: EngagementRules
    planetstrike: StrikeRules
    editions: dict[GameSystem, Edition]
    reserve_tables: dict[ReserveTable, tuple[int, ...]]
    deployments: tuple[Deployment, ...]
    missions: tuple[MissionCard, ...]
    space_marine: SpaceMarineRules
    epic: EpicRules

    def draw(
        self,
        briefing: Briefing,
        roller: Roller,
        reserves: ReserveTable,
        table: Table,
        building: str = "",
    ) -> Briefing:
        """The briefing with its scenario: a mission for each player, or a Planetstrike's terms."""
        arrivals = self.reserve_tables[reserves]
        if briefing.system is GameSystem.SPACE_MARINE:
            return briefing.but(scenario=SpaceMarineScenario(arrivals, self.space_marine))
        if briefing.system is GameSystem.EPIC:
            return briefing.but(scenario=EpicScenario(arrivals, self.epic))
        common = arrivals, self.editions[briefing.system], table
        if briefing.mission is not Mission.ENGAGEMENT:
            centre = building if briefing.mission is Mission.STRONGHOLD else ""
            return briefing.but(scenario=Strike(*common, self.planetstrike, centre))
        attacker = roller.pick(self.missions, f"Mission of {briefing.attacker.name}")
        others = [card for card in self.missions if card != attacker] or [attacker]
        scenario = Engagement(
            *common,
            self.engagement,
            attacker,
            roller.pick(others, f"Mission of {briefing.defender.name}"),
            roller.pick(self.deployments, "Deployment"),
            objective_markers.draw_seed(roller),
        )
        return briefing.but(scenario=scenario)

    def carried_over(self, old: Briefing, new: Briefing) -> Briefing:
        """`new` with the missions of `old`, if both are the same kind of 40k battle."""
        if (
            new.system.epic_scale
            or old.mission is not new.mission
            or not isinstance(old.scenario, FortyKScenario)
        ):
            return new.but(scenario=None)
        return new.but(scenario=old.scenario.but(edition=self.editions[new.system]))

    def mission(self, name: str) -> MissionCard:
        return names.find(name, self.missions, "mission", attrgetter("name"))

    def deployment(self, name: str) -> Deployment:
        return names.find(name, self.deployments, "deployment", attrgetter("name"))
