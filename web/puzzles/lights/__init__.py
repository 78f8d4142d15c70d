"""Lights Out in the player. Its rules are in web/lights/."""
