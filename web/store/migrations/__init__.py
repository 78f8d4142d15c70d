"""Alembic migrations, numbered in versions/."""
