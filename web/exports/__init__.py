"""A story as files: one module for each kind, and one table of the kinds."""
