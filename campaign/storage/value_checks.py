"""Checks that each value in an entry is within the limits that the actions keep to."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from msgspec.structs import astuple

from campaign import limits, names
from campaign.armies import Army, Skill, Unit
from campaign.battle.briefing import Total
from campaign.battle.epic_40000.game import UNSAVED_UNIT
from campaign.dice import Dice, Roll
from campaign.errors import Invalid
from campaign.planet import Tile
from campaign.play.actions.edit_checks import checked_empires
from campaign.play.timeline import Entry
from campaign.rules import event_table_checks, places, settings, story, validation
from campaign.rules.empire import Empire
from campaign.rules.records import Battle, Header, Shield
from campaign.rules.ruleset import Ruleset
from campaign.rules.table_result import TableResult
from campaign.value import Value


def check_values(entry: Entry) -> None:
    waiting: list[Any] = [entry]
    for value in waiting:  # The list grows as it is read, so no nesting can exhaust the stack.
        kind = type(value)
        if kind is tuple:
            waiting += value
        elif kind is Ruleset:
            validation.checked(value)
        elif isinstance(value, Value) and value is not UNSAVED_UNIT:
            if check := _CHECKS.get(kind):
                check(value)
            waiting += filter(None, astuple(value))


def require_turns(turns: Iterable[int]) -> None:
    for turn in turns:
        if not 1 <= turn <= limits.TURNS:
            raise Invalid(f"There is no turn {turn:,}: the limit is {limits.TURNS:,}.")


def require_at_most(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise Invalid(f"That makes {count:,} {what}; the limit is {limit:,}.")


def _entry(entry: Entry) -> None:
    require_turns([entry.turn])
    if any(each.revisions or not each.acts for each in entry.revisions):
        raise Invalid("A correction revises only what was done.")
    if _is_too_deep(bytes(entry.intent)):
        raise Invalid(f"It is nested too deeply: the limit is {limits.NESTING} levels.")


def _is_too_deep(intent: bytes) -> bool:
    """The entry around the intent is one level, and few intents have enough brackets to count."""
    try:
        value = msgspec.json.decode(intent)
    except RecursionError:
        return True
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Invalid(f"Its action cannot be read: {error}.") from None
    return intent.count(b"[") + intent.count(b"{") >= limits.NESTING and limits.is_too_deep([value])


def _header(header: Header) -> None:
    if not header.one_off:  # A one-off battle's name joins two names, so it is longer.
        names.checked(header.name, "The campaign's name")


def _tile(tile: Tile) -> None:
    tile.hex.checked()
    for kind in (tile.site, tile.building):
        if kind is not None and not 0 < len(kind) <= places.LONGEST_NAME:
            raise Invalid(f"What stands on {tile.hex} cannot be a kind of place.")
    if tile.name or tile.note:
        names.checked(tile.name, f"The name of {tile.hex}", required=False)
        names.checked(tile.note, "A note", required=False, limit=limits.NOTE_LENGTH)


def _empire(empire: Empire) -> None:
    checked_empires((empire,))
    names.checked(empire.stand_in, "A stand-in's name", required=False)


def _army(army: Army) -> None:
    names.checked(army.name, "An army's name")
    require_at_most(len(army.fielded), limits.UNITS, "units in an army")


def _battle(battle: Battle) -> None:
    battle.tile.checked()
    if not battle.attackers:
        raise Invalid(f"Battle {battle.id} has no attacker.")


def _table_result(result: TableResult) -> None:
    require_turns([result.turn])
    for flaw in event_table_checks.row_flaws((result.table, result.row.name), result.row):
        raise Invalid(flaw)
    if result.further and result.further.expression != result.row.further_dice:
        raise Invalid(f"{result.row.name} has a further roll of the wrong dice.")


def _roll(roll: Roll) -> None:
    sides = Dice.parse(roll.expression).sides
    for face in roll.faces:
        if not 1 <= face <= sides:
            raise Invalid(f"A roll of {roll.expression} cannot show {face}.")


_CHECKS: dict[type, Callable[[Any], object]] = {
    Entry: _entry,
    Header: _header,
    settings.Settings: settings.checked,
    Tile: _tile,
    Empire: _empire,
    Army: _army,
    Battle: _battle,
    Roll: _roll,
    story.Passage: lambda passage: story.checked_text(passage.text),
    story.Photo: lambda photo: story.checked_caption(photo.caption),
    story.Picture: story.Picture.checked,
    TableResult: _table_result,
    Unit: lambda unit: unit.listing.checked(),
    Skill: lambda skill: names.checked(skill.name, "A skill's name"),
    Total: lambda total: Dice.parse(total.each),
    Shield: lambda shield: Dice.parse(shield.strength),
}
