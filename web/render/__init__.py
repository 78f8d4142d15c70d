"""Frames, geometry, Graphviz, and the painting of a frame onto a view."""
