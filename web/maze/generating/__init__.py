"""Random mazes, and sets of them for a class."""
