"""Each module makes the steps of a lesson that ../definition.py lists."""
