"""The checks and the wording that the organiser's edits to tiles and empires share."""

import re
from collections import Counter
from collections.abc import Container, Iterable

from campaign import limits, names
from campaign.errors import Illegal, Invalid
from campaign.planet import Tile
from campaign.rules.empire import Empire
from campaign.rules.ruleset import Ruleset


def by_organiser(what: str, note: str = "") -> str:
    """The line in the log for a change that the organiser made by hand."""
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


def checked_tiles(
    tiles: Iterable[Tile], empires: Container[int], rules: Ruleset
) -> tuple[Tile, ...]:
    checked = {}
    for tile in tiles:
        if flaw := rules.place_kinds.flaw(tile):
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


def require_tile_limit(tiles: int) -> None:
    if tiles > limits.TILES:
        raise Invalid(f"That makes {tiles:,} tiles; the limit is {limits.TILES:,}.")
