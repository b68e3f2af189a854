"""The tables of empires, tiles and borders, which show the present map to any SQLite tool.

Hexfront writes them with each entry of the journal, and never reads them.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import Column, Connection, Table, bindparam, inspect

from campaign.planet import Hex, Tile
from campaign.play.state import Change, changed
from campaign.rules.empire import Empire
from campaign.rules.position import Position
from campaign.rules.records import Header
from campaign.storage import schema


def fill(connection: Connection, position: Position) -> None:
    """Replace all that the tables hold."""
    for table in schema.MAP_TABLES:
        connection.execute(table.delete())
    _insert_empires(connection, position, position.empires)
    _insert_tiles(connection, position, position.planet)
    _insert_borders(connection, position, position.planet)


def update(connection: Connection, position: Position, changes: Sequence[Change]) -> None:
    """Rewrite the rows that `changes` touched. `position` is the one after those changes."""
    planet, present = position.planet, inspect(connection).get_table_names()
    dropped = [table for table in schema.MAP_TABLES if table.name not in present]
    new_layout = any(
        isinstance(old, Header) and old.layout is not planet.layout for _, _, old in changes
    )
    if dropped or new_layout:
        schema.metadata.create_all(connection, dropped)
        fill(connection, position)
        return

    empires = changed(changes, Empire)
    _delete(connection, schema.empires.c.id, empires)
    _insert_empires(connection, position, empires)

    places = changed(changes, Tile)
    for _, key, old in changes:
        if isinstance(old, Empire) and old.name != _name_of(position, key):
            places.update(planet.territory(key))
    _delete(connection, schema.tiles.c.reference, map(str, places))
    _insert_tiles(connection, position, places)

    added_or_removed = {
        key for kind, key, old in changes if kind is Tile and (old is None or key not in planet)
    }
    for end in schema.borders.columns:
        _delete(connection, end, map(str, added_or_removed))
    _insert_borders(connection, position, added_or_removed)


def _insert_empires(connection: Connection, position: Position, ids: Iterable[int]) -> None:
    rows = [
        {column.name: getattr(empire, column.name) for column in schema.empires.columns}
        for empire in map(position.empires.get, ids)
        if empire
    ]
    _insert(connection, schema.empires, rows)


def _insert_tiles(connection: Connection, position: Position, places: Iterable[Hex]) -> None:
    rows = [
        {
            "reference": str(tile.hex),
            "name": tile.name,
            "terrain": tile.terrain,
            "site": tile.site,
            "building": tile.building,
            "owner": _name_of(position, tile.owner),
            "owner_id": tile.owner,
            "note": tile.note,
        }
        for tile in map(position.planet.get, places)
        if tile
    ]
    _insert(connection, schema.tiles, rows)


def _insert_borders(connection: Connection, position: Position, places: Iterable[Hex]) -> None:
    borders = position.planet.borders_of(places)
    rows = [{"tile": str(one), "neighbour": str(other)} for one, other in borders]
    _insert(connection, schema.borders, rows)


def _name_of(position: Position, empire: int | None) -> str | None:
    return position.name_of(empire) if empire in position.empires else None


def _insert(connection: Connection, table: Table, rows: Sequence[Mapping[str, object]]) -> None:
    if rows:
        connection.execute(table.insert(), rows)


def _delete(connection: Connection, column: Column[Any], keys: Iterable[object]) -> None:
    if rows := [{"key": key} for key in keys]:
        connection.execute(column.table.delete().where(column == bindparam("key")), rows)
