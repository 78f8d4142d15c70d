"""What a walk's followers are shown in its place."""

from alembic import op
from sqlalchemy import Column, Text

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.add_column("walks", Column("showing", Text, nullable=False, server_default=""))
    op.create_index("ix_walks_owner", "walks", ["owner"])
