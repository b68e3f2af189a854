"""The rule packs that come with Hexfront: every TOML file in ``resources/packs``."""

from functools import cache
from pathlib import Path

import resources
from campaign import names
from campaign.errors import Invalid
from campaign.exchange.rules_file import Pack, read_rules
from campaign.rules.ruleset import Ruleset
from campaign.rules.toml_reading import quoted

_RECOMMENDED = "frontline"


@cache
def shipped() -> dict[Path, Pack]:
    """The packs by their files, in the order in which they are offered."""
    paths = resources.path("packs").glob("*.toml")
    in_order = sorted(paths, key=lambda path: (path.stem != _RECOMMENDED, path.stem))
    return {path: read_rules(path) for path in in_order}


def standard_pack() -> Pack:
    """It is offered beside the packs, but replaces every rule."""
    about = "Any two players can have a game, buildings give bonuses, and the most tiles wins."
    return Pack("Standard rules", about, Ruleset.standard())


def find(typed: str, onto: Ruleset | None = None) -> Pack:
    """The shipped pack with this name, or else the pack in the file with this path."""
    if names.fold(typed) in (names.fold(standard_pack().name), "standard"):
        return standard_pack()
    for path, pack in shipped().items():
        if names.fold(typed) in (names.fold(pack.name), path.stem):
            return read_rules(path, onto)
    file = Path(typed)
    if file.suffix or file.name != typed or file in Path().iterdir():
        return read_rules(file, onto)
    known = [pack.name for pack in shipped().values()]
    hint = names.suggestion(typed, known) or f" Hexfront comes with {names.listed(known)}."
    raise Invalid(f'There is no pack or file called "{quoted(typed)}".{hint}')
