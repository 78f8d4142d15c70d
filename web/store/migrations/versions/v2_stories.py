"""Stories."""

from alembic import op
from sqlalchemy import BigInteger, Column, String, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "stories",
        Column("id", String(32), primary_key=True),
        Column("document", Text, nullable=False),
        Column("made", BigInteger, nullable=False),
    )
