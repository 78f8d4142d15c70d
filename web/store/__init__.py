"""The database: its tables, their migrations, and the few queries that the player needs."""
