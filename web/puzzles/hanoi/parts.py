"""The ids of a tower's parts, tokens and texts. Stories store them, so they never change.

In the pegs, place `B0` is the bottom of peg B, and `AB` is in the air on the way from A to B. In
the graph a place is a state, or two with a hyphen for the way between them.
"""

from warpmaze.puzzles.maze.parts import NODE as NODE
from warpmaze.render.frame import Prefix

PEG, DISK, OUTLINE = Prefix("p"), Prefix("d"), Prefix("g")  # An outline is a disk's goal.
STATE, EDGE = Prefix("q"), Prefix("v")
# A move of the timeline, with its texts. As a place, it lies just before that move.
MOVE, ORDINAL, WHICH = Prefix("t"), Prefix("i"), Prefix("w")
CALL = Prefix("b")  # The root is 1, and call n makes the calls 2n and 2n + 1.
CODE_ROW, STACK_ROW, TABLE_ROW = Prefix("code"), Prefix("stack"), Prefix("table")
