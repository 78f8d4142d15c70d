"""How a visitor's walks follow one another, and articles among the stories."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, String, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    for name in "parent_id", "child_id", "next_id":
        op.add_column("walks", Column(name, String(32), nullable=False, server_default=""))
    for name in "parent_step", "child_step":
        op.add_column("walks", Column(name, Integer, nullable=False, server_default="0"))
    for name in "origin", "footprints":
        op.add_column("walks", Column(name, Text, nullable=False, server_default=""))
    op.add_column("walks", Column("followed", BigInteger, nullable=False, server_default="0"))
    for table in "stories", "removals":
        op.add_column(table, Column("kind", String(16), nullable=False, server_default="story"))
    op.execute(
        "UPDATE walks SET next_id = substr(receipt, 6), receipt = '' WHERE receipt LIKE 'next:%'"
    )
