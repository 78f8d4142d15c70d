"""Mazes on paper, one for each pupil."""
