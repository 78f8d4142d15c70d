"""What belongs to a visitor, beyond walks."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, String, false

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("walks", Column("level", String(32), nullable=False, server_default=""))
    op.add_column("walks", Column("hinted", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "progress",
        Column("owner", String(32), primary_key=True),
        Column("level", String(32), primary_key=True),
        Column("stars", Integer, nullable=False),
        Column("walk_id", String(32), nullable=False),
    )
