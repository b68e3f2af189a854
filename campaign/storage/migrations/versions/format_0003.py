"""Format 3: a table of photos."""

from alembic import op
from sqlalchemy import Column, LargeBinary, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.create_table(
        "photos",
        Column("digest", Text, primary_key=True),
        Column("jpeg", LargeBinary, nullable=False),
    )
    op.execute("PRAGMA user_version = 3")
