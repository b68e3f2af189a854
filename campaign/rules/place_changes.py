"""Changing the kinds of place: the edits, the changes in words, and what becomes of the map."""

from collections.abc import Iterator, Mapping

from campaign import names
from campaign.errors import Illegal, Invalid
from campaign.planet import Hex, Planet, Terrain, Tile
from campaign.rules.effects import Effect
from campaign.rules.places import Layer, PlaceKind, TerrainRules
from campaign.rules.ruleset import Ruleset

Replaced = Mapping[str, str]
"""For kinds that are gone, the kind that takes their place on the map, or an empty string."""

_MOST_NAMED = 8


def with_kind(rules: Ruleset, name: str, kind: PlaceKind) -> Ruleset:
    return rules.but(places=rules.places | {name: kind})


def with_new_kind(rules: Ruleset, name: str) -> Ruleset:
    _require_unused(rules.places, name)
    return with_kind(rules, name, PlaceKind())


def renamed(rules: Ruleset, old: str, new: str) -> Ruleset:
    _require_unused({name: kind for name, kind in rules.places.items() if name != old}, new)

    def called(name: str) -> str:
        return new if name == old else name

    return rules.but(
        places={
            called(name): kind.but(counts_as=tuple(map(called, kind.counts_as)))
            for name, kind in rules.places.items()
        },
        tables={
            name: table.but(rows=tuple(r.but(building=called(r.building)) for r in table.rows))
            for name, table in rules.tables.items()
        },
    )


def without_kind(rules: Ruleset, gone: str) -> Ruleset:
    """The kinds that counted as it no longer do."""
    return rules.but(
        places={
            name: kind.but(counts_as=tuple(each for each in kind.counts_as if each != gone))
            for name, kind in rules.places.items()
            if name != gone
        }
    )


def with_terrain(rules: Ruleset, terrain: Terrain, effects: tuple[Effect, ...]) -> Ruleset:
    return rules.but(terrain=rules.terrain | {terrain: TerrainRules(effects)})


def stranded(planet: Planet, rules: Ruleset) -> dict[str, list[Hex]]:
    """The kinds that are on the map but not in `rules`, each with its tiles."""
    found: dict[str, list[Hex]] = {}
    for tile in planet.values():
        for name in tile.features:
            if name not in rules.places:
                found.setdefault(name, []).append(tile.hex)
    return found


def changed_tiles(planet: Planet, rules: Ruleset, replaced: Replaced) -> tuple[Tile, ...]:
    """The tiles that new rules change, or a refusal if the map cannot be made to fit them."""
    if undecided := {n: at for n, at in stranded(planet, rules).items() if n not in replaced}:
        raise Illegal(
            *(
                f"There is {names.a(name)} on {tile_list(places)}: say what becomes of it."
                for name, places in undecided.items()
            )
        )
    for new in filter(None, replaced.values()):
        if new not in rules.places:
            raise Invalid(f'The rules have no kind of place called "{new[:60]}".')
    changed, clashes = [], dict[tuple[str, ...], list[Hex]]()
    for tile in (tile for tile in planet.values() if tile.features):
        kinds = tuple(dict.fromkeys(filter(None, (replaced.get(n, n) for n in tile.features))))
        layers = {rules.places[name].layer: name for name in kinds}
        moved = tile.but(site=layers.get(Layer.SITE), building=layers.get(Layer.BUILDING))
        if len(layers) < len(kinds) or rules.place_kinds.flaw(moved):
            clashes.setdefault(kinds, []).append(tile.hex)
        elif moved != tile:
            changed.append(moved)
    if clashes:
        raise Illegal(
            *(
                f"{names.capitalised(names.listed(map(names.a, kinds)))} could no longer share a "
                f"tile. Take one of them off {tile_list(places)} in the Editor first."
                for kinds, places in clashes.items()
            )
        )
    return tuple(changed)


def tile_list(places: list[Hex]) -> str:
    return names.listed_briefly(places, _MOST_NAMED)


def described(old: Ruleset, new: Ruleset, replaced: Replaced) -> Iterator[str]:
    """Each change as something that the organiser does, such as ``adds the site ore mine``."""
    for name, successor in replaced.items():
        if name in old.places and successor and successor not in old.places:
            yield f"renames the {name} to {successor}"
            old = renamed(old, name, successor) if successor in new.places else old
    for name, kind in new.places.items():
        if name not in old.places:
            yield f"adds the {kind.layer} {name}"
        else:
            yield from _kind_changes(name, old.places[name], kind)
    for name in (name for name in old.places if name not in new.places):
        successor = replaced.get(name, "")
        yield (
            f"replaces every {name} with {names.a(successor)}"
            if successor
            else f"removes the {name}"
        )
    for terrain in Terrain:
        before, after = (rules.terrain.get(terrain, TerrainRules()) for rules in (old, new))
        yield from _effect_changes(terrain, before.effects, after.effects)


def _kind_changes(name: str, was: PlaceKind, now: PlaceKind) -> Iterator[str]:
    if was.layer is not now.layer:
        yield f"makes the {name} a {now.layer}"
    if was.icon is not now.icon:
        yield f"changes the icon of the {name}"
    if was.buildable != now.buildable:
        yield f"{'lets' if now.buildable else 'no longer lets'} players build the {name}"
    if gained := [names.a(each) for each in now.counts_as if each not in was.counts_as]:
        yield f"counts the {name} as {names.listed(gained)}"
    if lost := [names.a(each) for each in was.counts_as if each not in now.counts_as]:
        yield f"stops counting the {name} as {names.listed(lost)}"
    if was.aliases != now.aliases:
        yield f"changes the other names of the {name}"
    yield from _effect_changes(f"the {name}", was.effects, now.effects)


def _effect_changes(whose: str, was: tuple[Effect, ...], now: tuple[Effect, ...]) -> Iterator[str]:
    gained, lost = (
        names.listed(f'"{each.sentence.removesuffix(".")}"' for each in these if each not in those)
        for these, those in ((now, was), (was, now))
    )
    if gained:
        yield f"gives {whose} {gained}" + (f" in place of {lost}" if lost else "")
    elif lost:
        yield f"takes {lost} from {whose}"
    elif was != now:
        yield f"changes the effects of {whose}"


def _require_unused(kinds: Mapping[str, PlaceKind], name: str) -> None:
    if names.fold(name) in map(names.fold, kinds):
        raise Invalid(f'There is a kind of place called "{names.tidy(name)}" already.')
