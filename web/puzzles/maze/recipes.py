"""Generated mazes. A number's level must stay the same, so no throw here may change.

A level is chosen on numbered cells, in whole numbers, and brings its own line and ends. So how a
shape is drawn, and how a drawing is read, can change without making it another game.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, islice, pairwise
from string import ascii_uppercase
from typing import NamedTuple

from warpmaze.engine.definition import Level
from warpmaze.maze.checking.verdict import adopt, check
from warpmaze.maze.flattening import flatten, flatten_plan, lay_out
from warpmaze.maze.generating.floor_plans import floor_plan
from warpmaze.maze.generating.shapes import Pair, tiling
from warpmaze.maze.model.grid import EAST, SOUTH, Grid
from warpmaze.maze.model.line import SPACE, WALL, Line
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.network import Network
from warpmaze.maze.model.plan import Cells
from warpmaze.maze.model.walking import STRIDE, distances, route, step
from warpmaze.maze.text_reading.svg_plan import write_svg
from warpmaze.maze.writing import write
from warpmaze.plumbing.dice import Dice

from .game import CHECK_SECONDS, MazeSource
from .levels import maze_level

TRIES = 12
LAPS_A_WARP = 2  # After so many laps, mazes get one more pair of warps.
# Cells across, for up to six, up to eight, and more pairs: where Kruskal often makes so many.
SIDES = {"square": (5, 6, 7), "round": (7, 7, 9), "hex": (6, 7, 8), "triangle": (5, 6, 7)}


class Trip(NamedTuple):
    opened: list[Pair]
    line: Line
    start: int
    goal: int
    moves: str  # The fewest.

    def choices(self) -> int:
        """One for each warp on the way, and one each time that the likelier move is wrong.

        With both sides open, a player would rather keep going, and rather head for the flag.
        """
        places = [*accumulate(self.moves, self._after, initial=self.start)]
        turns = zip(places[1:], pairwise(self.moves), strict=False)
        landings = [(at, came, goes) for at, (came, goes) in turns if at in self.line.twins]
        return len({self.line.spots[at] for at, _, _ in landings}) + sum(
            ((self.goal - at) * STRIDE[goes] < 0) + (came != goes)
            for at, came, goes in landings
            if self.line.is_open(at - 1) and self.line.is_open(at + 1)
        )

    def _after(self, position: int, move: str) -> int:
        return step(self.line, position, move) or position


class Mazes(NamedTuple):
    title: str
    shape: str
    warps: range  # The pairs that it has at first, up to those that fit a phone.
    loops: int = 0
    map_side: int = 0  # If its map is shown: the cells across, few enough that its letters show.

    def level(self, lap: int, dice: Dice) -> Level:
        warps = self.warps[min(lap // LAPS_A_WARP, len(self.warps) - 1)]
        side = self.map_side or SIDES[self.shape][(warps > 6) + (warps > 8)]
        trips = islice(self._trips(side, warps, dice), TRIES)
        # Each move costs a little, so that mere length wins nothing.
        trip = max(trips, key=lambda each: (3 * each.choices() - len(each.moves), len(each.moves)))
        text, maze = _drawn(self.shape, side, trip.opened)
        line = _with_names_of(maze, trip.line)
        source = MazeSource(
            "maze", text, line=line, start_at=str(trip.start), goal_at=str(trip.goal)
        )
        aim = "Reach the flag, and don't go round in circles." if self.loops else "Reach the flag."
        return maze_level(self.title, aim, source, "solve", hidden=not self.map_side)

    def _trips(self, side: int, warps: int, dice: Dice) -> Iterator[Trip]:
        """From one dead end to another, which is not near."""
        walls = _walls(self.shape, side)
        cells = max(high for _, high in walls) + 1
        while True:
            opened = _carved(walls, self.loops, warps, dice)
            ways = Counter(cell for pair in opened for cell in pair)
            if max(ways.values()) > 4 or sum(n > 2 for n in ways.values()) != warps:
                continue
            line = _shuffled(lay_out(Network.from_edges(cells, opened))[0], dice)
            ends = dice.shuffled(at for at in line.stops if line.spots[at] == SPACE)
            if len(ends) + warps > len(ascii_uppercase):  # Or else C and c could both be warps.
                continue
            if any(
                line.twins.get(at - 1) == at + 1 for at in line.corridors
            ):  # Such a loop is no choice.
                continue
            for goal in ends:
                far = distances(line, [goal])
                start = max(ends, key=far.__getitem__)
                if far[start] >= warps + 5:
                    yield Trip(opened, line, start, goal, route(line, start, far) or "")
                    break


def _walls(shape: str, side: int) -> list[Pair]:
    if shape != "square":
        return sorted(tiling(shape, side, side).inner)
    across = [(cell, cell + 1) for cell in range(side * side) if (cell + 1) % side]
    return across + [(cell, cell + side) for cell in range(side * side - side)]


def _carved(walls: list[Pair], loops: int, junctions: int, dice: Dice) -> list[Pair]:
    """Kruskal's algorithm, which puts off a wall that would make one junction too many."""
    part = list(range(max(high for _, high in walls) + 1))
    ways, opened, waiting = [0] * len(part), [], dice.shuffled(walls)
    spare = loops + dice.below(3)  # For the junctions that the last walls force.
    for sparing in (True, False):
        for low, high in waiting:
            if part[low] == part[high]:
                continue
            forks = (ways[low] == 2) + (ways[high] == 2)
            if sparing and forks and forks > junctions - spare:
                continue
            junctions -= forks
            ways[low], ways[high] = ways[low] + 1, ways[high] + 1
            old, new = part[high], part[low]
            part = [new if each == old else each for each in part]
            opened.append((low, high))
    return opened + [pair for pair in waiting if pair not in opened][:loops]


def _shuffled(line: Line, dice: Dice) -> Line:
    """Flattening lays twins close together, which would give the way away."""
    segments = [segment[:: dice.choice((1, -1))] for segment in str(line)[1:-1].split(WALL)]
    return Line(WALL + WALL.join(dice.shuffled(segments)) + WALL)


def _drawn(shape: str, side: int, opened: list[Pair]) -> tuple[str, Maze]:
    if shape != "square":
        plan = floor_plan(Cells(shape, side, side, sorted(opened)))
        return write_svg(plan), flatten_plan(plan)
    shut = Grid.from_rows([bytes(side)] * side)
    grid = shut.opened(
        (shut.cell(*divmod(low, side)), EAST if high == low + 1 else SOUTH) for low, high in opened
    )
    return write(grid), flatten(grid)


def _with_names_of(maze: Maze, line: Line) -> str:
    """Or else the line and the map would give one warp two names."""
    named = adopt(maze, check(maze, str(line), CHECK_SECONDS))
    return "".join(
        named.names[at // 2] if at in line.twins else line.spots[at] for at in range(len(line))
    )


# No two neighbours have the same shape. With its map beside it, a line has half the room.
RECIPES = (
    Mazes("Rings", "round", range(5, 7), loops=1, map_side=5),
    Mazes("Grid", "square", range(6, 12)),
    Mazes("Hive", "hex", range(5, 8), loops=1, map_side=6),
    Mazes("Pyramid", "triangle", range(6, 12)),
    Mazes("Loops", "square", range(6, 12), loops=2),
    Mazes("Orbit", "round", range(7, 12), loops=1),
    Mazes("Peak", "triangle", range(5, 8), map_side=5),
    Mazes("Honeycomb", "hex", range(6, 12)),
)
