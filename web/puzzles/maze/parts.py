"""The ids of a maze's parts, which all its views share. Stories store them, so they never change.

Places are positions of the line. Tracks are corridors and arcs, from left to right.
"""

from warpmaze.render.frame import NODE as NODE
from warpmaze.render.frame import Prefix

ARC = Prefix("a")  # Between the twins of a node. One of several goes by the position it leaves.
CORRIDOR = Prefix("c")  # By its position.
NUMBERED = Prefix("i")  # A node by its turn in the line, so that many make one key.
LENGTH = Prefix("w")  # The text beside a corridor, by its position.
CELL = Prefix("x")  # In the 2D maze, by its index in the grid.
SEGMENT = Prefix("s")  # By its number: its corridors in all views.
# A segment in one view alone. In the line this has its nodes too, and is the place of its middle.
SEGMENT_IN = {"maze": Prefix("m"), "graph": Prefix("g"), "line": Prefix("l")}
CODE_ROW, SLOT, PANEL = Prefix("r"), Prefix("q"), Prefix("p")  # In the view beside a search.

ENDS, JUNCTIONS, ARCS, WALLS = "ends", "junctions", "arcs", "walls"  # All of their kind.
WAY = "way"  # In the 2D maze: between a start and a goal that share a corridor.
WRITTEN = "written"  # The text under a short line, and the mark of dead ends that are spaces in it.
YOU = "you"  # The walker in the line.
