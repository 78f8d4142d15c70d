"""Thin blueprints. Addresses under /_/ serve the pages' own scripts, and are private."""
