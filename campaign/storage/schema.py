"""The tables of a campaign file. A change here needs a new format and an Alembic revision."""

from typing import Final

from sqlalchemy import Boolean, Column, ForeignKey, Integer, LargeBinary, MetaData, Table, Text

APPLICATION_ID: Final = int.from_bytes(b"HEXF")
FORMAT: Final = 3

metadata = MetaData()

entries = Table(
    "entries",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("body", LargeBinary, nullable=False),
    Column("hash", LargeBinary, nullable=False),
)
head = Table(
    "head",
    metadata,
    Column("entries", Integer, nullable=False),
    Column("hash", LargeBinary, nullable=False),
)
photos = Table(
    "photos",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("jpeg", LargeBinary, nullable=False),
)
empires = Table(
    "empires",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("player", Text, nullable=False),
    Column("race", Text, nullable=False),
    Column("faction", Text, nullable=False),
    Column("colour", Text, nullable=False),
    Column("team", Text, nullable=False),
    Column("withdrawn", Boolean, nullable=False),
)
tiles = Table(
    "tiles",
    metadata,
    Column("reference", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("terrain", Text, nullable=False),
    Column("site", Text),
    Column("building", Text),
    Column("owner", Text),
    Column("owner_id", Integer, ForeignKey("empires.id")),
    Column("note", Text, nullable=False),
    sqlite_with_rowid=False,
)
borders = Table(
    "borders",
    metadata,
    Column("tile", Text, ForeignKey("tiles.reference"), primary_key=True),
    Column("neighbour", Text, ForeignKey("tiles.reference"), primary_key=True, index=True),
    sqlite_with_rowid=False,
)

JOURNAL_TABLES: Final = (entries, head)
MAP_TABLES: Final = (empires, tiles, borders)
