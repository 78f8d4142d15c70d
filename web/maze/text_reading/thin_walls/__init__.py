"""Drawings whose walls are lines between the cells."""
