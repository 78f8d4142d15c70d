"""A maze in memory: its grid, its line, and the graph that they share."""
