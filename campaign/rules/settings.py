"""The rulings that an organiser can change. Their usual values are in ``resources/rules``."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache
from operator import attrgetter
from typing import Annotated, Any, NamedTuple, get_args

import msgspec
from msgspec import Meta

from campaign import names
from campaign.battle import GameSystem
from campaign.battle.rule_data.epic_40000 import DugInFire
from campaign.battle.rule_data.forty_k import ReserveTable
from campaign.errors import Invalid
from campaign.value import Value

_SWITCH = {"true": True, "false": False, "on": True, "off": False, "yes": True, "no": False}


class MoveDice(StrEnum):
    D3 = "D3"
    D3_PLUS_1 = "D3+1"
    D6 = "D6"
    D6_PLUS_1 = "D6+1"
    TWO_D6 = "2D6"


def _about(
    group: str, title: str, description: str, least: int | None = None, most: int | None = None
) -> Meta:
    return Meta(title=title, description=description, ge=least, le=most, extra={"group": group})


# fmt: off
class Settings(Value, frozen=True, kw_only=True):
    system: Annotated[GameSystem, _about(
        "Battles", "Game system", "The edition that battles are fought in.")]
    base_points: Annotated[int, _about(
        "Battles", "Base points", "Each side's points limit before bonuses.", 1, 100_000)]
    reserves: Annotated[ReserveTable, _about(
        "Battles", "Reserve table", "The rolls that bring reserves on in 40k Classic.")]
    triple_against_nothing: Annotated[bool, _about(
        "Battles", "A total against 0 counts as triple",
        "When off, a total against 0 counts only as higher.")]
    underdog: Annotated[bool, _about(
        "Battles", "Underdog points", "The side with fewer tiles gets extra points.")]
    underdog_points: Annotated[int, _about(
        "Battles", "Underdog points a tile",
        "Given for each tile fewer than the opponent.", 0, 10_000)]
    underdog_cap: Annotated[int, _about(
        "Battles", "Most underdog points", "The cap on underdog points in a battle.", 0, 10_000)]
    objective_points: Annotated[int, _about(
        "Battles", "Objective points",
        "The victory points for holding an objective in Space Marine.", 0, 100)] = 5
    dug_in_fire: Annotated[DugInFire, _about(
        "Battles", "Dug-in firepower",
        "The firepower with which held fire meets a charge in Epic 40,000.")] = DugInFire.FULL

    attacks_per_turn: Annotated[int, _about(
        "Attacks", "Attacks a turn", "How many attacks an empire may declare in a turn.", 1, 99)]
    long_range: Annotated[bool, _about(
        "Attacks", "Long-range attacks",
        "Any enemy tile can be attacked, so any two players can have a game.")]
    counter_attacks: Annotated[bool, _about(
        "Attacks", "Counter-attacks",
        "A defender who wins may roll for one of the attacker's tiles.")]
    counter_attack_lead_limit: Annotated[int, _about(
        "Attacks", "Lead that stops counter-attacks",
        "An empire this many tiles above the average makes none. 0 for no limit.", 0, 999)] = 0
    planetstrike_defender_bonuses: Annotated[bool, _about(
        "Attacks", "Defenders keep bonuses in a Planetstrike",
        "When off, neither side has any.")]
    planetstrike_rest: Annotated[int, _about(
        "Attacks", "Planetstrike rest",
        "Turns that an empire waits between Planetstrikes.", 0, 99)]
    planetstrike_battles: Annotated[int, _about(
        "Attacks", "Battles to earn a Planetstrike",
        "Battles that an empire must play before its first, and between two.", 0, 99)] = 0
    smaller_attacks: Annotated[bool, _about(
        "Attacks", "The smaller empire attacks",
        "When off, Tonight gives the attack to whoever has made fewer.")] = False

    capture_target: Annotated[int, _about(
        "Capture", "Capture target",
        "Needed on 2D6, after the shield, for a neighbouring tile.", 0, 20)]
    long_range_capture_target: Annotated[int, _about(
        "Capture", "Long-range capture target",
        "Needed on 2D6, after the shield, for any other tile.", 0, 20)]
    shields_add_up: Annotated[bool, _about(
        "Capture", "Shields add up", "When off, only one generator protects a tile.")]

    expansions_per_turn: Annotated[int, _about(
        "Expansion", "Expansions a turn",
        "How often in a turn an empire may claim a tile or build.", 0, 99)]
    expansion_needs_battle: Annotated[bool, _about(
        "Expansion", "Expansion must be earned",
        "Only an empire that has played a battle this turn may expand.")]
    claim_lead_limit: Annotated[int, _about(
        "Expansion", "Lead that stops claims",
        "An empire this many tiles above the average may only build. 0 for no limit.", 0, 999)] = 0

    marching: Annotated[bool, _about(
        "Marching", "Marching armies",
        "Armies move on the map, and attack, claim and build where they stand.")] = False
    armies_per_empire: Annotated[int, _about(
        "Marching", "Armies an empire", "How many counters each empire has.", 1, 6)] = 3
    one_army_stays_home: Annotated[bool, _about(
        "Marching", "One army stays at home",
        "In each turn, an empire leaves one army unmoved on a tile of its own.")] = True
    move_dice: Annotated[MoveDice, _about(
        "Marching", "Move", "How many tiles an army moves in enemy or unowned land.")] = MoveDice.D3
    home_move_dice: Annotated[MoveDice, _about(
        "Marching", "Move at home",
        "How many tiles an army moves in its own or its team's land.")] = MoveDice.D6_PLUS_1

    sealed_orders: Annotated[bool, _about(
        "Players", "Sealed orders",
        "Attacks and moves stay hidden until the organiser reveals them.")] = False
    reports_count_at_once: Annotated[bool, _about(
        "Players", "Reports count at once",
        "When off, a player's report waits for the opponent or the organiser.")] = False

    last_turn: Annotated[int, _about(
        "Victory", "Last turn", "After it, the empire with the most tiles wins.", 1, 9_999)]
    victory_tiles: Annotated[int, _about(
        "Victory", "Tiles to win early",
        "An empire that ends a turn with this many wins. 0 for no such target.", 0, 20_000)]
    turns_per_season: Annotated[int, _about(
        "Victory", "Turns a season", "How many turns make a season. 0 for no seasons.", 0, 99)] = 0
    finale_points: Annotated[int, _about(
        "Victory", "Finale's points",
        "The base points of battles in the last turn. 0 for the usual points.", 0, 100_000)] = 0
# fmt: on


class Setting(NamedTuple):
    """One setting's title, description and range, as the Rules screen shows them."""

    name: str
    kind: type
    group: str
    title: str
    description: str
    least: int
    most: int


@cache
def described() -> tuple[Setting, ...]:
    found = []
    for field in msgspec.structs.fields(Settings):
        kind, meta = get_args(field.type)
        about = (meta.extra["group"], meta.title, meta.description, meta.ge or 0, meta.le or 0)
        found.append(Setting(field.name, kind, *about))
    return tuple(found)


def checked(settings: Settings) -> Settings:
    """The settings, or a refusal that names each one that is out of range."""
    problems = [
        f"{setting.title} is a number from {setting.least:,} to {setting.most:,}."
        for setting in described()
        if setting.kind is int
        and not setting.least <= getattr(settings, setting.name) <= setting.most
    ]
    if problems:
        raise Invalid(*problems)
    return settings


def with_typed(settings: Settings, changes: Iterable[str]) -> Settings:
    """The settings after some changes that are typed as ``KEY=VALUE``.

    A refusal names every change that cannot be read or is out of range.
    """
    problems: list[str] = []
    for change in changes:
        key, equals, text = change.partition("=")
        try:
            if not equals:
                raise Invalid(f'"{change}" needs a value, as in base_points=2000.')
            setting = names.find(key.replace("-", "_"), described(), "setting", attrgetter("name"))
            settings = checked(settings.but(**{setting.name: _typed_value(setting, text)}))
        except Invalid as refusal:
            problems += refusal.problems
    if problems:
        raise Invalid(*problems)
    return settings


def _typed_value(setting: Setting, text: str) -> object:
    text = text.strip(" \"'")
    if setting.kind is int:
        if not re.fullmatch(r"-?(\d{1,9}|\d{1,3}(,\d{3}){1,2})", text):
            raise Invalid(f'{setting.name} is a whole number, not "{text}".')
        return int(text.replace(",", ""))
    choices: Mapping[str, object] = _SWITCH
    if issubclass(setting.kind, StrEnum):
        choices = {each.value: each for each in setting.kind}
    for word, value in choices.items():
        if names.fold(word) == names.fold(text):
            return value
    raise Invalid(f'{setting.name} is {names.listed(map(repr, choices), "or")}, not "{text}".')


def worded(value: Any) -> str:
    """
    >>> worded(True), worded(1500)
    ('on', '1,500')
    """
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:,}" if isinstance(value, int) else str(value)
