"""Posters in motion, for GIFs."""
