"""The maze in the player. Its rules are in web/maze/."""
