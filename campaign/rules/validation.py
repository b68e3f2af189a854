"""Checking that rules can be played, so that a mistake is refused before it breaks a battle."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Final

from campaign import limits, names
from campaign.battle import GameSystem, objective_markers
from campaign.battle.objective_markers import Spacing
from campaign.battle.rule_data.forty_k import Chart, ReserveTable, StrikeRules
from campaign.battle.rule_data.mission_cards import Goal, Order, Where
from campaign.battle.rulebook import Rulebook
from campaign.battle.table import TABLES, Deployment, Point
from campaign.dice import Dice
from campaign.errors import Invalid, Refusal
from campaign.rules import event_table_checks, place_checks, ruleset_tables
from campaign.rules.ruleset import ANY_OTHER, Race, Ruleset, stem
from campaign.rules.toml_reading import Place, at, quoted, row_name

Flaws = Iterator[str]

EDITIONS: Final = tuple(system for system in GameSystem if not system.epic_scale)
LARGEST_RESULT: Final = 100
MOST_BONUS: Final = 5
MOST_BONUS_POINTS: Final = 10_000
HIGHEST_TRAINING_TARGET: Final = 20
_LONGEST_GAME = 20
_FACES = 6
_MOST_CORNERS = 12
_MARKERS = {Where.ANY: 4, Where.MIDDLE: 2, Where.OWN: 1, Where.ENEMY: 1}
_COUNTS = {Goal.QUARTERS: 4, Goal.REACH: 20, Goal.KILL_GENERAL: 1, Goal.KEEP_GENERAL: 1}


def checked(rules: Ruleset) -> Ruleset:
    """The rules with names and dice tidied, or a refusal with the place and cause of each flaw."""
    rules = ruleset_tables.ruleset(ruleset_tables.tables(rules))
    flaws = [*_grid(rules.races), *_rewards(rules), *_forty_k(rules.battles), *_epic(rules.battles)]
    flaws += [*place_checks.flaws(rules), *event_table_checks.flaws(rules)]
    if flaws:
        raise Invalid(*flaws)
    races = sorted(map(_tidied, rules.races), key=lambda race: race.name == ANY_OTHER)
    skills = {
        system: tuple(s.but(name=names.tidy(s.name), effect=names.tidy(s.effect)) for s in listed)
        for system, listed in rules.skills.items()
    }
    rules = event_table_checks.tidied(place_checks.tidied(rules))
    return rules.but(races=tuple(races), skills=skills)


def largest_bonus(bonus: str) -> int:
    """The most that a tier may give of the bonus with this field name."""
    return MOST_BONUS_POINTS if bonus == "points" else MOST_BONUS


def _tidied(race: Race) -> Race:
    cells = {cell: str(Dice.parse(getattr(race, cell))) for cell in Race.CELLS}
    aliases = tuple(dict.fromkeys(map(names.tidy, race.aliases)))
    return race.but(name=names.tidy(race.name), aliases=aliases, **cells)


def _grid(races: Sequence[Race]) -> Flaws:
    yield from _named(("races",), [race.name for race in races])
    if ANY_OTHER not in (race.name for race in races):
        yield at(("races",), f'A row called "{ANY_OTHER}" is needed, for races that have none.')
    rows: dict[str, str] = {}
    others: dict[str, str] = {}
    for index, race in enumerate(races):
        place = ("races", names.tidy(race.name) or row_name(index, None))
        for cell in Race.CELLS:
            yield from _dice((*place, cell), getattr(race, cell), shield=cell.startswith("shield"))
        for taken, given in ((rows, [race.name]), (others, race.aliases)):
            for name in given:
                if not stem(name) or len(name) > limits.NAME_LENGTH:
                    yield at(place, f'"{quoted(name)}" cannot be the name of a race.')
                elif (holder := taken.setdefault(stem(name), race.name)) != race.name:
                    yield at(place, f'"{quoted(name)}" is a name of {quoted(holder)} already.')


def _rewards(rules: Ruleset) -> Flaws:
    yield from _within(("training_target",), rules.training_target, 1, HIGHEST_TRAINING_TARGET)
    for tier, bonuses in ruleset_tables.tables(rules)["tiers"].items():
        for bonus, size in bonuses.items():
            yield from _within(("tiers", tier, bonus), size, 0, largest_bonus(bonus))
    yield from _keyed(("skills",), list(rules.skills), EDITIONS)
    for system, skills in rules.skills.items():
        yield from _named(("skills", system), [skill.name for skill in skills])


def _forty_k(book: Rulebook) -> Flaws:
    yield from _keyed(("battles", "editions"), list(book.editions), EDITIONS)
    for system, edition in book.editions.items():
        for key in ("reserves_from", "strike_arrives_by"):
            place = ("battles", "editions", system, key)
            yield from _within(place, getattr(edition, key), 1, _LONGEST_GAME)
    yield from _keyed(("battles", "reserve_tables"), list(book.reserve_tables), list(ReserveTable))
    for name, table in book.reserve_tables.items():
        yield from _arrivals(("battles", "reserve_tables", name), table)
    yield from _engagement(book)
    yield from _planetstrike(book.planetstrike)
    yield from _named(("battles", "missions"), [card.name for card in book.missions])
    for card in book.missions:
        for order in card.orders:
            yield from _order(("battles", "missions", card.name, "orders"), order)


def _engagement(book: Rulebook) -> Flaws:
    place, rules = ("battles", "engagement"), book.engagement
    yield from _within((*place, "turns"), rules.turns, 1, _LONGEST_GAME)
    yield from _named((*place, "placing_order"), rules.placing_order)
    yield from _chart((*place, "chart"), rules.chart)
    yield from _named(("battles", "deployments"), [each.name for each in book.deployments])
    spacing = [
        *_within((*place, "spacing", "edge"), rules.spacing.edge, 0, TABLES[0].width / 2),
        *_within((*place, "spacing", "apart"), rules.spacing.apart, 1, TABLES[0].length),
    ]
    yield from spacing
    for deployment in () if spacing else book.deployments:
        if flaw := _zone_flaw(deployment, rules.spacing):
            yield at(("battles", "deployments", deployment.name, "zone"), flaw)


def _zone_flaw(deployment: Deployment, spacing: Spacing) -> str | None:
    zone = deployment.zone
    if not 3 <= len(zone) <= _MOST_CORNERS:
        return f"A zone has 3 to {_MOST_CORNERS} corners."
    if not all(0 <= part <= 1 for corner in zone for part in corner):
        return "Corners are in fractions of the table, from 0 to 1."
    edges = list(pairwise((*zone, zone[0])))
    turns = {_turn(*edge, corner) for edge in edges for corner in zone if corner not in edge}
    if len(set(zone)) < len(zone) or turns not in ({1}, {-1}):
        return "The corners must go in order round a shape with no dents, and no three in a line."
    if {_turn(*edge, (0.5, 0.5)) for edge in edges} == turns:
        return "It covers the centre of the table, so the two zones would overlap."
    try:
        objective_markers.placed(TABLES[0], deployment, spacing, seed=0)
    except Refusal as refusal:
        return str(refusal)
    return None


def _turn(start: Point, end: Point, point: Point) -> int:
    """The side of a line that a point is on, as 1 or -1; or 0 if it is on the line."""
    (x, y), (dx, dy) = start, (end[0] - start[0], end[1] - start[1])
    cross = round(dx * (point[1] - y) - dy * (point[0] - x), 9)
    return (cross > 0) - (cross < 0)


def _order(place: Place, order: Order) -> Flaws:
    most = _COUNTS.get(order.goal) or _MARKERS[order.where]
    yield from _within((*place, order.goal, "count"), order.count, 1, most)
    if order.goal in _COUNTS and order.where is not Where.ANY:
        yield at((*place, order.goal, "where"), "Only an order about markers has a place.")


def _planetstrike(rules: StrikeRules) -> Flaws:
    place = ("battles", "planetstrike")
    for key, least, most in (
        ("fewest_objectives", 3, 7),
        ("most_objectives", 3, 7),
        ("objectives", rules.fewest_objectives, rules.most_objectives),
        ("turns", 1, _LONGEST_GAME),
        ("hive_least_stratagems", 0, LARGEST_RESULT),
        ("hive_defender_stratagems", 0, LARGEST_RESULT),
    ):
        yield from _within((*place, key), getattr(rules, key), least, most)
    yield from _dice((*place, "firestorm"), rules.firestorm)
    yield from _arrivals((*place, "attacker_reserves"), rules.attacker_reserves)
    for needed in rules.further_turns:
        yield from _within((*place, "further_turns"), needed, 1, _FACES)
    if len(rules.entry) != _FACES or not all(map(names.tidy, rules.entry)):
        yield at((*place, "entry"), f"The list needs an edge for each of a die's {_FACES} faces.")
    yield from _chart((*place, "attacker_chart"), rules.attacker_chart)
    yield from _chart((*place, "defender_chart"), rules.defender_chart)


def _epic(book: Rulebook) -> Flaws:
    place, marine, epic = ("battles", "space_marine"), book.space_marine, book.epic
    yield from _named((*place, "weights"), [row.name for row in marine.weights])
    yield from _named((*place, "templates"), [each.name for each in marine.templates])
    yield from _dice((*place, "damage", "explosion"), marine.damage.explosion)
    place = ("battles", "epic")
    yield from _named((*place, "flyers", "loads"), [load.name for load in epic.flyers.loads])
    yield from _named((*place, "abilities", "tasks"), [task.name for task in epic.abilities.tasks])
    yield from _named((*place, "abilities", "calls"), [call.name for call in epic.abilities.calls])
    if any(low >= high for low, high in pairwise(epic.artillery.blast_markers_from)):
        yield at((*place, "artillery", "blast_markers_from"), "The numbers must rise.")


def _within(place: Place, number: float, least: float, most: float) -> Flaws:
    if not least <= number <= most:
        yield at(place, f"This should be from {least:,g} to {most:,g}, not {number:,g}.")


def _dice(place: Place, text: str, *, shield: bool = False) -> Flaws:
    try:
        dice = Dice.parse(text)
    except Invalid as flaw:
        yield at(place, str(flaw))
        return
    low, high = dice.extremes
    least, most = (-LARGEST_RESULT, 0) if shield else (0, LARGEST_RESULT)
    if shield and high > 0:
        yield at(place, "A shield lowers the capture roll, so it is 0 or less, such as -4 or -D3.")
    elif low < least or high > most:
        yield at(place, f"{dice} must always come to between {least} and {most}.")


def _named(place: Place, given: Sequence[str]) -> Flaws:
    """Check that a list is not empty, and that each row has a name of its own."""
    if not given:
        yield at(place, "The list cannot be empty.")
    seen = set()
    for index, name in enumerate(given):
        try:
            folded = names.fold(names.checked(name, "A name"))
        except Invalid as flaw:
            yield at((*place, row_name(index, None)), str(flaw))
            continue
        if folded in seen:
            yield at(place, f'"{quoted(name)}" is there twice.')
        seen.add(folded)


def _keyed(place: Place, given: Sequence[str], wanted: Sequence[str]) -> Flaws:
    yield from (at((*place, key), "It is missing.") for key in wanted if key not in given)
    for key in given:
        if key not in wanted:
            yield at((*place, key), f"Only {names.listed(wanted)} belong here.")


def _arrivals(place: Place, table: Sequence[int]) -> Flaws:
    if not table or not table[-1]:
        yield at(place, "The list must end with a roll from 1 to 6, or reserves never arrive.")
    for needed in table:
        yield from _within(place, needed, 0, _FACES)


def _chart(place: Place, chart: Chart) -> Flaws:
    for slot, (fewest, most) in chart.items():
        if not 0 <= fewest <= most:
            yield at((*place, slot), "Give the fewest units, 0 or more, and then the most.")
