"""A campaign's own copy of the rules: the building grid, the tiers, the skills and the settings."""

from collections.abc import Iterable
from functools import cache, cached_property
from typing import ClassVar, Final

from msgspec import field

from campaign import names
from campaign.armies.honours import HonourBook
from campaign.battle import Advantage, Bonuses, Briefing, GameSystem
from campaign.battle.rule_data.epic_40000 import EpicScenario
from campaign.battle.rule_data.space_marine import SpaceMarineScenario
from campaign.battle.rulebook import Rulebook
from campaign.battle.table import TABLES
from campaign.dice import Roller
from campaign.planet import Terrain
from campaign.rules.empire import Empire, default_colour
from campaign.rules.event_tables import EventTable
from campaign.rules.place_kinds import PlaceKinds
from campaign.rules.places import PlaceKind, TerrainRules, original_places
from campaign.rules.settings import Settings
from campaign.rules.toml_reading import converted, shipped
from campaign.value import Value

ANY_OTHER: Final = "Any Other"
"""The grid's last row, which serves every race that has none of its own."""


class Race(Value, frozen=True):
    """A row of the building grid. Each cell is a number or a dice expression."""

    name: str
    power: str
    shield: str
    shield_nearby: str
    manufactorum: str
    aliases: tuple[str, ...] = ()

    CELLS: ClassVar = {
        "power": "power station",
        "shield": "shield",
        "shield_nearby": "shield nearby",
        "manufactorum": "manufactorum",
    }


class Tiers(Value, frozen=True):
    higher: Bonuses
    double: Bonuses
    triple: Bonuses

    def earned(self, advantage: Advantage | None) -> Bonuses:
        return (Bonuses(), self.higher, self.double, self.triple)[advantage or 0]


class SkillOption(Value, frozen=True):
    name: str
    effect: str = ""
    drawback: bool = False


class Ruleset(Value, frozen=True, dict=True):
    races: tuple[Race, ...]
    tiers: Tiers
    training_target: int
    skills: dict[GameSystem, tuple[SkillOption, ...]]
    settings: Settings
    battles: Rulebook
    honours: HonourBook = field(default_factory=HonourBook.standard)
    places: dict[str, PlaceKind] = field(default_factory=original_places)
    terrain: dict[Terrain, TerrainRules] = field(default_factory=dict)
    tables: dict[str, EventTable] = field(default_factory=dict)

    @staticmethod
    @cache
    def standard() -> "Ruleset":
        """The rules that a new campaign starts with."""
        rules = shipped("campaign")
        rules["places"] = shipped("places")
        rules["battles"] = shipped("battles")
        rules["battles"] |= {"space_marine": shipped("space-marine"), "epic": shipped("epic")}
        return converted(rules, Ruleset, "The rules that came with Hexfront")

    @cached_property
    def place_kinds(self) -> PlaceKinds:
        return PlaceKinds(self.places, self.terrain)

    def draw(self, briefing: Briefing, roller: Roller, building: str = "") -> Briefing:
        """A briefing with its scenario, by these rules and on the usual table."""
        drawn = self.battles.draw(briefing, roller, self.settings.reserves, TABLES[0], building)
        if isinstance(drawn.scenario, SpaceMarineScenario):
            worth = self.settings.objective_points
            return drawn.but(scenario=drawn.scenario.but(objective_points=worth))
        if isinstance(drawn.scenario, EpicScenario):
            return drawn.but(scenario=drawn.scenario.but(dug_in_fire=self.settings.dug_in_fire))
        return drawn

    @property
    def fallback(self) -> Race:
        """The row for races that have none of their own."""
        return self.races[-1]

    def row(self, name: str) -> Race:
        """The row that an empire of race `name` uses."""
        return next((race for race in self.races if race.name == name), self.fallback)

    def race_for(self, typed: str) -> Race | None:
        """The row that a race or faction belongs to, however it is typed.

        >>> [Ruleset.standard().race_for(name).name for name in ("T’au", "ork", "Drukhari")]
        ['Tau', 'Orks', 'Dark Eldar']
        """
        wanted = stem(typed)
        named = (race for race in self.races if stem(race.name) == wanted)
        aliased = (race for race in self.races if wanted in map(stem, race.aliases))
        return next(named, None) or next(aliased, None)

    def with_new_race(self, name: str) -> "Ruleset":
        """A copy with a new row, which starts with the last row's cells and stands above it."""
        *named, last = self.races
        return self.but(races=(*named, last.but(name=name, aliases=()), last))

    def without_race(self, name: str) -> "Ruleset":
        return self.but(races=tuple(race for race in self.races if race.name != name))

    def with_race(self, name: str, race: Race) -> "Ruleset":
        """A copy with one row replaced. A new name is also given to it in the Epic rules."""

        def called(old: str) -> str:
            return names.tidy(race.name) if old == name else old

        marine, epic = self.battles.space_marine, self.battles.epic
        scenarios = epic.scenarios.but(imperium=tuple(map(called, epic.scenarios.imperium)))
        lists = {called(old): faction for old, faction in self.honours.lists.items()}
        return self.but(
            races=tuple(race if each.name == name else each for each in self.races),
            battles=self.battles.but(
                space_marine=marine.but(cheap_commands=tuple(map(called, marine.cheap_commands))),
                epic=epic.but(scenarios=scenarios),
            ),
            honours=self.honours.but(lists=lists),
        )

    def with_skills(self, system: GameSystem, skills: tuple[SkillOption, ...]) -> "Ruleset":
        return self.but(skills=self.skills | {system: skills})

    def factions_without_a_row(self, empires: Iterable[Empire]) -> list[str]:
        """The factions that are still in the campaign and use the row for any other race."""
        playing = (each for each in empires if not each.withdrawn and each.faction)
        return list(dict.fromkeys(e.faction for e in playing if e.race == self.fallback.name))

    def new_empire(
        self, empire_id: int, name: str, race: str, *, player: str = ""
    ) -> tuple[Empire, str | None]:
        """A new empire, and a notice for the organiser if its race fits no row."""
        found = self.race_for(race)
        row = found or self.fallback
        faction = "" if stem(race) == stem(row.name) else names.tidy(race)
        empire = Empire(empire_id, name, row.name, default_colour(empire_id - 1), player, faction)
        if found:
            return empire, None
        if not faction:
            return empire, f"{name} has no race, so it uses the row {row.name}."
        near = self.nearest_race(faction)
        return empire, (
            f'The rules have no race called "{faction}", so {name} uses {row.name}.'
            + (f" Did you mean {near}?" if near else "")
        )

    def nearest_race(self, faction: str) -> str | None:
        """The race or alias of which `faction` may be a misspelling."""
        known = (name for race in self.races for name in (race.name, *race.aliases))
        return names.nearest(faction, known, closeness=0.8)


def stem(name: str) -> str:
    """A race's name without its case, punctuation or plural."""
    return "".join(filter(str.isalnum, names.fold(name))).removesuffix("s")
