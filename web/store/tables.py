"""The tables as they are today. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    false,
)

metadata = MetaData()

# A puzzle never changes, and its id is the hash of its record. So walks can share one.
puzzles = Table(
    "puzzles",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("record", Text, nullable=False),
)

walks = Table(
    "walks",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("owner", String(32), nullable=False, index=True),  # The hash of a cookie, or NOBODY.
    Column("puzzle_id", ForeignKey("puzzles.id"), nullable=False, index=True),
    Column("version", BigInteger, nullable=False),
    Column("step", Integer, nullable=False),  # The undo cursor.
    Column("steps", Integer, nullable=False),  # How far Redo can go.
    Column("receipt", String(32), nullable=False),  # What the sender called the last change.
    Column("touched", BigInteger, nullable=False),  # Unix time.
    Column("level", String(32), nullable=False, server_default=""),  # Its id, if it is of one.
    Column("hinted", Boolean, nullable=False, server_default=false()),  # In a level.
    # Other walks, which may have expired. See services/history.py.
    Column("parent_id", String(32), nullable=False, server_default=""),
    Column("parent_step", Integer, nullable=False, server_default="0"),  # Where Undo leads there.
    Column("child_id", String(32), nullable=False, server_default=""),
    Column("child_step", Integer, nullable=False, server_default="0"),  # Where Redo leads there.
    Column("next_id", String(32), nullable=False, server_default=""),  # Where followers are led.
    Column("showing", Text, nullable=False, server_default=""),  # A page that they get instead.
    Column("followed", BigInteger, nullable=False, server_default="0"),  # Unix time, roughly.
    Column("origin", Text, nullable=False, server_default=""),  # How its puzzle was made, as JSON.
    Column("footprints", Text, nullable=False, server_default=""),  # Those before its first step.
)

# One row for each step, so that a move costs the same however long the walk is. Rows past a
# walk's `steps` are leftovers of undone moves, which later moves overwrite.
states = Table(
    "states",
    metadata,
    Column("walk_id", ForeignKey("walks.id", ondelete="CASCADE"), primary_key=True),
    Column("step", Integer, primary_key=True, autoincrement=False),
    Column("state", Text, nullable=False),
    Column("version", BigInteger, nullable=False, server_default="0"),  # The walk's, when written.
    sqlite_with_rowid=False,
)

# One row for each level that a visitor has begun. One with stars outlives the walks.
progress = Table(
    "progress",
    metadata,
    Column("owner", String(32), primary_key=True),
    Column("level", String(32), primary_key=True),
    Column("stars", Integer, nullable=False),  # The most so far.
    Column("walk_id", String(32), nullable=False),  # The latest try, which may have expired.
)

# A story stands alone, so that it outlives the walk that it was made from. So does an article.
stories = Table(
    "stories",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("document", Text, nullable=False),
    Column("made", BigInteger, nullable=False),  # Unix time.
    Column("kind", String(16), nullable=False, server_default="story"),  # Or "article".
)

# A story's id is its hash, so several visitors can make the same one.
makers = Table(
    "makers",
    metadata,
    Column("story_id", ForeignKey("stories.id", ondelete="CASCADE"), primary_key=True),
    Column("maker", String(32), primary_key=True, index=True),  # The hash of a cookie, or empty.
    Column("summary", Text, nullable=False),  # What the maker's list says of it, as JSON.
    Column("made", BigInteger, nullable=False),  # Unix time, in nanoseconds.
)

# All that is left of a removed story, so that its link can say so.
removals = Table(
    "removals",
    metadata,
    Column("story_id", String(32), primary_key=True),
    Column("kind", String(16), nullable=False, server_default="story"),
)
