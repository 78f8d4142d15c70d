"""Puzzles, walks and their states."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "puzzles",
        Column("id", String(32), primary_key=True),
        Column("record", Text, nullable=False),
    )
    op.create_table(
        "walks",
        Column("id", String(32), primary_key=True),
        Column("owner", String(32), nullable=False),
        Column("puzzle_id", String(32), ForeignKey("puzzles.id"), nullable=False, index=True),
        Column("version", BigInteger, nullable=False),
        Column("step", Integer, nullable=False),
        Column("steps", Integer, nullable=False),
        Column("receipt", String(32), nullable=False),
        Column("touched", BigInteger, nullable=False),
    )
    op.create_table(
        "states",
        Column("walk_id", String(32), ForeignKey("walks.id", ondelete="CASCADE"), primary_key=True),
        Column("step", Integer, primary_key=True, autoincrement=False),
        Column("state", Text, nullable=False),
        sqlite_with_rowid=False,
    )
