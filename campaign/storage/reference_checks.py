"""Checks that what a row refers to is there, which every screen takes for granted."""

from collections.abc import Iterable, Sequence

from campaign import limits, names
from campaign.armies import Army
from campaign.errors import Invalid
from campaign.planet import Tile
from campaign.play.actions import SetBackdrop
from campaign.play.state import TABLES, Change, Row, table_of
from campaign.rules.counter_records import ArmyCounter
from campaign.rules.position import Position
from campaign.rules.records import Battle, Bye, Expansion, Header, Status, Training
from campaign.rules.sealed_records import SealedOrder
from campaign.rules.story import Passage, Photo
from campaign.rules.table_result import TableResult
from campaign.storage.value_checks import require_at_most, require_turns


def check_references(position: Position, changes: Sequence[Change]) -> None:
    require_at_most(len(position.planet), limits.TILES, "tiles")
    require_at_most(len(position.empires), limits.EMPIRES, "empires")
    require_at_most(len(position.photos), limits.PHOTOS, "photos")
    for row in _rows_to_check(position, changes):
        _check_row(position, row)


def _rows_to_check(position: Position, changes: Sequence[Change]) -> Iterable[Row | None]:
    """Those that changed. If a row has gone that any other might refer to, all of them."""
    rows = []
    for kind, key, _ in changes:
        row = position.header if kind is Header else table_of(position, kind).get(key)
        if row is None and kind not in (Tile, SealedOrder):
            tables = (table_of(position, each) for each in TABLES.values())
            return [position.header, *(each for table in tables for each in table.values())]
        rows.append(row)
    return rows


def _check_row(position: Position, row: Row | None) -> None:
    match row:
        case Tile(owner=int(owner)) | Army(empire=owner):
            position.empire(owner)
        case Battle():
            _check_battle(position, row)
        case Expansion() | Bye() | ArmyCounter() | SealedOrder():
            position.empire(row.empire)
        case TableResult():
            position.empire(row.empire)
            if row.battle is not None:
                position.battle(row.battle)
        case Training():
            position.empire(row.empire)
            position.unit(row.unit)
        case Passage(topic=topic):
            _check_story(position, topic.battle, topic.author)
        case Photo():
            _check_story(position, row.battle, row.author)
        case Header():
            _check_header(position, row)


def _check_header(position: Position, header: Header) -> None:
    require_turns([header.turn])
    for victor in header.victors:
        position.empire(victor)
    if header.backdrop and (refusal := SetBackdrop(header.backdrop).refusal(position)):
        raise Invalid(refusal)


def _check_story(position: Position, battle: int | None, author: int | None) -> None:
    if battle is not None:
        position.battle(battle)
    if author is not None:
        position.empire(author)


def _check_battle(position: Position, battle: Battle) -> None:
    if battle.status is Status.OPEN and not position.header.one_off:
        position.tile(battle.tile)
    if battle.story:
        names.checked(battle.story, "The story", required=False, limit=limits.NOTE_LENGTH)
    for report in battle.player_reports:
        position.empire(report.empire)
    for participant in battle.attackers + battle.defenders:
        position.empire(participant.empire)
        if participant.army is not None:
            position.army(participant.army)
