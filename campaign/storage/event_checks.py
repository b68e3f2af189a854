"""Checks on an imported entry, which may have been edited. Applying an event checks nothing."""

from collections.abc import Iterable

import msgspec

from campaign import limits, names
from campaign.armies import Army, Skill, Unit
from campaign.battle.briefing import Total
from campaign.dice import Dice, Roll
from campaign.errors import Invalid
from campaign.planet import Tile
from campaign.play.actions.edit_checks import checked_empires
from campaign.play.state import Change, table_of
from campaign.play.timeline import Entry
from campaign.rules import validation
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Battle, Bye, Expansion, Header, Shield, Training
from campaign.rules.ruleset import Ruleset
from campaign.value import Value


def check_entry(entry: Entry, position: Position, changes: Iterable[Change]) -> None:
    """Raise `Invalid` if an entry that has just been applied breaks a limit or a reference."""
    _check_values([entry])
    _check_position(position, changes if entry.acts else ())


def _check_values(values: Iterable[object]) -> None:
    for value in values:
        if isinstance(value, Ruleset):
            validation.checked(value)
        elif isinstance(value, Value):
            _check_value(value)
            _check_values(msgspec.structs.astuple(value))
        elif isinstance(value, tuple):
            _check_values(value)


def _check_value(value: Value) -> None:
    match value:
        case Header(one_off=False):  # A one-off battle's name joins two names, so it is longer.
            names.checked(value.name, "The campaign's name")
        case Tile():
            names.checked(value.name, f"The name of {value.hex.checked()}", required=False)
            names.checked(value.note, "A note", required=False, limit=limits.NOTE_LENGTH)
        case Empire():
            checked_empires((value,))
            names.checked(value.stand_in, "A stand-in's name", required=False)
        case Army():
            names.checked(value.name, "An army's name")
            _require_at_most(len(value.fielded), limits.UNITS, "units in an army")
        case Unit():
            value.listing.checked()
        case Skill():
            names.checked(value.name, "A skill's name")
        case Roll(expression=dice) | Total(each=dice) | Shield(strength=dice):
            Dice.parse(dice)


def _check_position(position: Position, changes: Iterable[Change]) -> None:
    """Every screen takes it for granted that what a row refers to is there."""
    _require_at_most(len(position.planet), limits.TILES, "tiles")
    _require_at_most(len(position.empires), limits.EMPIRES, "empires")
    for kind, key, _ in changes:
        match position.header if kind is Header else table_of(position, kind).get(key):
            case Header(victors=victors):
                for victor in victors:
                    position.empire(victor)
            case Tile(owner=int(owner)) | Army(empire=owner):
                position.empire(owner)
            case Expansion(empire=empire) | Bye(empire=empire):
                position.empire(empire)
            case Battle(attackers=attackers, defenders=defenders):
                for participant in attackers + defenders:
                    position.empire(participant.empire)
                    if participant.army is not None:
                        position.army(participant.army)
            case Training() as training:
                position.empire(training.empire)
                position.unit(training.unit)


def _require_at_most(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise Invalid(f"That makes {count:,} {what}; the limit is {limit:,}.")
