"""Searches in a maze: the four that we teach, and a person's own."""
