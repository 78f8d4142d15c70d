"""Mazes off the square grid, read by following the floor itself.

    ink → walls → middle lines → corridors → a survey, with its doubts → a floor plan

Points are complex numbers, x + yj, in pixels. These modules load shapely, so import them late.
"""
