"""A campaign's rules, as a player looks them up."""

from dataclasses import dataclass
from typing import Self

from msgspec.structs import asdict

from campaign.rules import rule_changes, settings
from campaign.rules.position import Position
from campaign.rules.ruleset import Race, Ruleset
from ui.views import number_text
from ui.views.event_tables import ShownTable, shown_tables
from ui.views.places import Feature, every_feature

Rows = tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class HouseRules:
    changes: tuple[str, ...]
    """A sentence for each difference from the standard rules."""
    places: tuple[Feature, ...]
    tables: tuple[ShownTable, ...]
    tiers: Rows
    """The first row holds the headings, here and in `grid`."""
    grid: Rows
    settings: Rows
    """Each row has a title, a value and a description."""

    @classmethod
    def of(cls, position: Position) -> Self:
        rules, played = position.rules, {each.race for each in position.empires.values()}
        tiers = (
            (
                tier.capitalize(),
                *(number_text.signed(getattr(earned, each)) for each in rule_changes.BONUSES),
            )
            for tier, earned in asdict(rules.tiers).items()
        )
        grid = (
            (race.name, *(getattr(race, cell) for cell in Race.CELLS))
            for race in rules.races
            if race.name in played
        )
        changes = rule_changes.described(Ruleset.standard(), rules, {})
        return cls(
            tuple(f"This campaign {change}." for change in changes),
            every_feature(rules),
            shown_tables(rules),
            (("Your total", *map(str.capitalize, rule_changes.BONUSES.values())), *tiers),
            (("Race", *map(str.capitalize, Race.CELLS.values())), *grid),
            tuple(
                (each.title, settings.worded(getattr(rules.settings, each.name)), each.description)
                for each in settings.described()
            ),
        )
