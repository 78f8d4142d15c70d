"""What belongs to a visitor, beyond walks."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, String, Text, false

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
    op.add_column("states", Column("version", BigInteger, nullable=False, server_default="0"))
    story = ForeignKey("stories.id", ondelete="CASCADE")
    op.create_table(
        "makers",
        Column("story_id", String(32), story, primary_key=True),
        Column("maker", String(32), primary_key=True, index=True),
        Column("summary", Text, nullable=False),
        Column("made", BigInteger, nullable=False),
    )
    # Who made the stories so far is unknown, and that maker is written as no name.
    op.execute("INSERT INTO makers SELECT id, '', '', 0 FROM stories")
    op.create_table("removals", Column("story_id", String(32), primary_key=True))
