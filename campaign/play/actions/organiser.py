"""Founding a campaign and changing its settings, with what the organiser's edits share."""

import re
from collections import Counter
from collections.abc import Container, Iterable
from typing import Self

import msgspec

from campaign import limits, names
from campaign.dice import Roller
from campaign.errors import Illegal, Invalid
from campaign.planet import Tile
from campaign.play import events
from campaign.play.actions.action import Action, Outcome
from campaign.play.setup import Setup
from campaign.rules import settings
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Header
from campaign.rules.ruleset import Ruleset
from campaign.rules.settings import Settings


class Found(Action, frozen=True, tag="found"):
    """The first entry of every campaign."""

    name: str
    setup: Setup
    rules: Ruleset | None = None

    def run(self, position: Position, roller: Roller) -> Outcome:
        if position.header.name:
            raise Illegal("This campaign has already been founded.")
        name = names.checked(self.name, "The campaign's name")
        empires = checked_empires(self.setup.empires)
        require_room(len(self.setup.tiles))
        tiles = checked_tiles(self.setup.tiles, {empire.id for empire in empires})
        rules = self.rules or Ruleset.standard()
        rules = rules.but(settings=settings.checked(rules.settings))
        header = Header(name, rules, self.setup.layout)
        return Outcome(
            f"{name} begins, with {names.counted(len(empires), 'empire')} "
            f"on {names.counted(len(tiles), 'tile')}",
            [
                events.CampaignFounded(header),
                *map(events.EmpireSet, empires),
                events.TilesSet(tiles),
            ],
        )

    def intent(self) -> Self:
        """The map and the rules are in the events, and once is enough."""
        return self.but(setup=Setup(), rules=None)


class ChangeSettings(Action, frozen=True, tag="change-settings"):
    """A change applies from now on, and never rewrites a battle already declared."""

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


def by_organiser(what: str, note: str = "") -> str:
    """The log's line for a change made by hand."""
    note = names.checked(note, "The note", required=False, limit=limits.NOTE_LENGTH)
    return f"The organiser {what}{f': {note}' if note else ''}"


def checked_empires(empires: tuple[Empire, ...]) -> list[Empire]:
    if len(empires) > limits.EMPIRES:
        raise Invalid(f"There are {len(empires):,} empires; the limit is {limits.EMPIRES}.")
    checked = [
        empire.but(
            name=names.checked(empire.name, "An empire's name"),
            player=names.checked(empire.player, "A player's name", required=False),
            faction=names.checked(empire.faction, "A race's name", required=False),
            team=names.checked(empire.team, "A team's name", required=False),
        )
        for empire in empires
    ]
    uses = Counter(names.fold(empire.name) for empire in checked)
    for empire in checked:
        if uses[names.fold(empire.name)] > 1:
            raise Invalid(f"Two empires are called {empire.name}: each needs a name of its own.")
        if not re.fullmatch("#[0-9a-fA-F]{6}", empire.colour):
            raise Invalid(f"The colour of {empire.name} is not written like #e68ac3.")
    return checked


def checked_tiles(tiles: Iterable[Tile], empires: Container[int]) -> tuple[Tile, ...]:
    checked = {}
    for tile in tiles:
        if flaw := tile.flaw():
            raise Illegal(flaw)
        if tile.owner is not None and tile.owner not in empires:
            raise Invalid(f"The owner of {tile.hex} is not in this campaign.")
        if tile.name or tile.note:
            note = f"The note on {tile.hex}"
            tile = tile.but(
                name=names.checked(tile.name, f"The name of {tile.hex}", required=False),
                note=names.checked(tile.note, note, required=False, limit=limits.NOTE_LENGTH),
            )
        checked[tile.hex.checked()] = tile
    return tuple(checked[place] for place in sorted(checked))


def require_room(tiles: int) -> None:
    if tiles > limits.TILES:
        raise Invalid(f"That makes {tiles:,} tiles; the limit is {limits.TILES:,}.")
