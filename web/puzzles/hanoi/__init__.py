"""The Tower of Hanoi in the player. Its rules are in web/hanoi/."""
