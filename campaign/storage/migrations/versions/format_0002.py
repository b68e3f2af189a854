"""Format 2: tables of empires, tiles and borders. `Journal` fills them in the same transaction."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "empires",
        Column("id", Integer, primary_key=True),
        Column("name", Text, nullable=False),
        Column("player", Text, nullable=False),
        Column("race", Text, nullable=False),
        Column("faction", Text, nullable=False),
        Column("colour", Text, nullable=False),
        Column("team", Text, nullable=False),
        Column("withdrawn", Boolean, nullable=False),
    )
    op.create_table(
        "tiles",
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
    op.create_table(
        "borders",
        Column("tile", Text, ForeignKey("tiles.reference"), primary_key=True),
        Column("neighbour", Text, ForeignKey("tiles.reference"), primary_key=True, index=True),
        sqlite_with_rowid=False,
    )
    op.execute("PRAGMA user_version = 2")
