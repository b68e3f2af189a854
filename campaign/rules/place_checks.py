"""Checking the kinds of place and the terrain effects in a set of rules."""

from collections.abc import Iterator, Mapping, Sequence

import networkx as nx

from campaign import names
from campaign.rules.effects import MOST_EFFECTS, Effect
from campaign.rules.places import LONGEST_NAME, MOST_KINDS, PlaceKind, counts_as_graph
from campaign.rules.ruleset import Ruleset
from campaign.rules.toml_reading import Place, at, quoted, row_name


def flaws(rules: Ruleset) -> Iterator[str]:
    if len(rules.places) > MOST_KINDS:
        yield at(("places",), f"There are {len(rules.places)} kinds; the limit is {MOST_KINDS}.")
        return
    yield from _names(rules.places)
    yield from _counting(rules.places)
    for name, kind in rules.places.items():
        yield from effect_flaws(("places", name, "effects"), kind.effects)
    for terrain, ground in rules.terrain.items():
        yield from effect_flaws(("terrain", terrain, "effects"), ground.effects)


def effect_flaws(place: Place, effects: Sequence[Effect]) -> Iterator[str]:
    if len(effects) > MOST_EFFECTS:
        yield at(place, f"There are {len(effects)} effects; the limit is {MOST_EFFECTS}.")
    for index, effect in enumerate(effects):
        for key, cause in effect.flaws():
            yield at((*place, row_name(index, None), key), cause)


def tidied(rules: Ruleset) -> Ruleset:
    """Flawless rules, with each kind called by its own name wherever another counts as it."""
    places = {
        names.tidy(name): kind.but(
            effects=tuple(effect.tidied() for effect in kind.effects),
            aliases=tuple(dict.fromkeys(map(names.tidy, kind.aliases))),
        )
        for name, kind in _with_own_names(rules.places).items()
    }
    terrain = {
        name: ground.but(effects=tuple(effect.tidied() for effect in ground.effects))
        for name, ground in rules.terrain.items()
        if ground.effects
    }
    return rules.but(places=places, terrain=terrain)


def _with_own_names(kinds: Mapping[str, PlaceKind]) -> dict[str, PlaceKind]:
    own = {names.fold(alias): name for name, kind in kinds.items() for alias in kind.aliases}
    own |= {names.fold(name): name for name in kinds}

    def counted(kind: PlaceKind) -> tuple[str, ...]:
        found = (own.get(names.fold(typed), typed) for typed in kind.counts_as)
        return tuple(dict.fromkeys(map(names.tidy, found)))

    return {names.tidy(name): kind.but(counts_as=counted(kind)) for name, kind in kinds.items()}


def _names(kinds: Mapping[str, PlaceKind]) -> Iterator[str]:
    seen = set()
    for name, kind in kinds.items():
        for word in (name, *kind.aliases):
            if not any(map(str.isalnum, word)):
                yield at(("places", name or '""'), "A name needs a letter or a digit.")
            elif len(names.tidy(word)) > LONGEST_NAME:
                yield at(("places", name), f"A name has at most {LONGEST_NAME} characters.")
        if names.fold(name) in seen:
            yield at(("places",), f'"{quoted(name)}" is there twice.')
        seen.add(names.fold(name))


def _counting(typed: Mapping[str, PlaceKind]) -> Iterator[str]:
    kinds = _with_own_names(typed)
    graph = counts_as_graph(kinds)
    for name, kind in kinds.items():
        place = ("places", name, "counts_as")
        for other in kind.counts_as:
            if other not in kinds:
                hint = names.suggestion(other, kinds)
                yield at(place, f'There is no kind of place called "{quoted(other)}".{hint}')
            elif other == name:
                yield at(place, "A place cannot count as itself.")
            elif nx.has_path(graph, other, name):
                way = ", which counts as ".join(nx.shortest_path(graph, other, name))
                yield at(place, f"A place cannot count as itself, and this counts as {way}.")
