"""Changing a campaign's own copy of the rules."""

import msgspec

from campaign import names
from campaign.dice import Roller
from campaign.errors import Invalid
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.actions.edit_checks import by_organiser
from campaign.rules import place_changes, rule_changes, settings, validation
from campaign.rules.position import Position
from campaign.rules.ruleset import Ruleset
from campaign.rules.settings import Settings

_CHANGES_TOLD = 8


class ChangeRules(Action, frozen=True, tag="change-rules"):
    """Replace the campaign's rules. Battles that are already declared keep the old ones."""

    rules: Ruleset
    renamed: tuple[tuple[str, str], ...] = ()
    """The old and new names of each row of the grid that is renamed and keeps its empires."""
    source: str = ""
    """Where a whole set of rules came from, such as a file's name."""
    replaced_places: tuple[tuple[str, str], ...] = ()
    """For each kind of place that goes, the one that takes its tiles, or an empty string."""

    def run(self, position: Position, roller: Roller) -> Outcome:
        old, new = position.rules, validation.checked(self.rules)
        source = names.tidy(self.source)
        if new == old:
            same = f"The campaign is already played by {source}."
            raise Invalid(same if source else "That leaves the rules as they are.")
        renamed = {before: names.tidy(after) for before, after in self.renamed}
        replaced = {gone: names.tidy(kind) for gone, kind in self.replaced_places}
        tiles = place_changes.changed_tiles(position.planet, new, replaced)
        changes = rule_changes.described(old, new, renamed, replaced) or [
            "puts the rules in another order"
        ]
        if untold := changes[_CHANGES_TOLD:]:
            changes[_CHANGES_TOLD:] = [f"makes {names.counted(len(untold), 'more change')}"]
        opening = f"The organiser takes up {source}, and so" if source else "The organiser"
        told = [f"{opening} {names.listed(changes)}"]
        happened: list[events.AnyEvent] = [events.RulesChanged(new)]
        if tiles:
            happened.append(events.TilesSet(tiles))
            told.append(f"That changes {place_changes.tile_list([tile.hex for tile in tiles])}")
        for empire in position.empires.values():
            if (moved := rule_changes.with_new_row(empire, old, new, renamed)) != empire:
                happened.append(events.EmpireSet(moved))
                if renamed.get(empire.race) != moved.race:
                    told.append(f"{empire.name} now uses the row {moved.race}")
        return Outcome(". ".join(told), happened)


class ChangeSettings(Action, frozen=True, tag="change-settings"):
    """Replace the campaign's settings. Battles that are already declared keep the old ones."""

    settings: Settings

    def run(self, position: Position, roller: Roller) -> Outcome:
        new = settings.checked(self.settings)
        old_values, values = map(msgspec.structs.asdict, (position.settings, new))
        changes = [
            f'"{setting.title}" to {settings.worded(values[setting.name])}'
            for setting in settings.described()
            if values[setting.name] != old_values[setting.name]
        ]
        if not changes:
            raise Invalid("That leaves the settings as they are.")
        title = by_organiser(f"sets {names.listed(changes)}")
        return Outcome(title, [events.SettingsChanged(new)])
