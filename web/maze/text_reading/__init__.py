"""Text to maze: tell a 2D maze from a line or a graph, read it, and say how it was read."""

import re
from collections import Counter
from dataclasses import dataclass
from string import digits

from warpmaze.errors import InputError
from warpmaze.maze.checking.rules import read_line, restored
from warpmaze.maze.flattening import flatten, flatten_plan
from warpmaze.maze.model.grid import MAX_SIDE, Spot
from warpmaze.maze.model.line import WALL
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.network import count_nodes
from warpmaze.plumbing.worker import Pool
from warpmaze.text.files import is_sealed, is_svg
from warpmaze.text.rows import Row, split_rows
from warpmaze.text.wording import count, listed, quoted

from .dialects import DIALECTS, ParsedGraph, read_dialect
from .dot import is_dot, read_dot
from .edges import maze_of
from .source_map import SourceMap
from .svg_plan import read_svg

FORMATS = (*DIALECTS, "line", "dot")

_PICTURE = (
    "This SVG is a picture: Warpmaze did not write it, or it was changed since. Open it as a file,"
    " and its walls will be traced."
)
_WRAPPED = re.compile(r"[\s>`'\"]*(.*[^`'\"])?")  # In a quotation, a code span or a string.
_PROSE = re.compile(r"(?!.*(--|-\+|\+-|__|##\S|[─-▟])).*[^\W\d_]|\s*(```|~~~)")


@dataclass(frozen=True)
class ParsedMaze:
    maze: Maze
    format: str
    description: str
    notes: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    source_map: SourceMap | None = None
    origin: Spot = (0, 0)  # The row and column that were given for the grid's first cell.
    simplified: bool = False  # Whether nodes or blocks were left out that `exact` would keep.


def read(
    text: str,
    read_as: str | None = None,
    wall: str | None = None,
    most: int = MAX_SIDE,
    workers: Pool | None = None,
    exact: bool = False,
) -> ParsedMaze:
    """The maze in `text`, of at most `most` cells a side."""
    if read_as and read_as not in FORMATS:
        raise InputError(f"There is no format {quoted(read_as)}, only {listed(FORMATS, 20)}.")
    if is_sealed(text):
        return ParsedMaze(flatten_plan(read_svg(text)), "svg", "a floor plan")
    if is_svg(text):
        raise InputError(_PICTURE, 1, 1)
    rows = split_rows(text, most**2)
    filled = [row for row in rows if row.text]
    if not filled:
        raise InputError("There is no maze here: the text is empty.", 1, 1)
    if read_as == "line" or (not read_as and _is_a_line(filled)):
        # A warp takes four positions, and the digits of a name take none.
        _check_nodes((len(text) - sum(map(text.count, digits))) // 4, most, filled[0])
        return _read_a_line(filled, exact)
    if read_as == "dot" or (not read_as and is_dot("\n".join(row.text for row in rows))):
        _check_nodes((text.count("--") + text.count("->")) // 2, most, filled[0])
        (maze, notes, simplified), doubts = read_dot(rows, workers, exact)
        return ParsedMaze(maze, "dot", "a DOT graph", tuple(notes), doubts, simplified=simplified)
    found = read_dialect(rows, read_as, wall, most, exact)
    if isinstance(found, ParsedGraph):
        nodes = sorted({node for edge in found.edges for node in edge})
        _check_nodes(len(nodes), most, filled[0])
        maze, notes, simplified = maze_of(nodes, found.edges, exact=exact)
        remarks = (*found.notes, *notes), found.doubts
        return ParsedMaze(maze, "dot", "a graph's edges", *remarks, simplified=simplified)
    _check_nodes(count_nodes(found.grid), most, filled[0])
    maze = flatten(found.grid)
    remarks = found.notes, found.doubts
    return ParsedMaze(
        maze,
        found.dialect,
        found.description,
        *remarks,
        found.source_map,
        found.origin,
        found.squeezed,
    )


def _check_nodes(at_least: int, most: int, row: Row) -> None:
    """A line, a graph or a hall of blocks may have no more nodes than the largest maze."""
    if at_least > (limit := most * (most + 4)):
        raise row.error(f"This has over {limit:,} nodes, the limit of {most:,} × {most:,} cells.")


def _unwrapped(row: Row) -> Row:
    found = _WRAPPED.match(row.text)
    return row.cut(*found.span(1)) if found and found[1] else row


def _is_a_line(rows: list[Row]) -> bool:
    """Whether one row starts with a wall, and any others are a title or the like."""
    walled = [row for row in rows if WALL in row.text]
    if len(walled) != 1 or not _unwrapped(walled[0]).text.startswith(WALL):
        return False
    return all(row is walled[0] or _PROSE.match(row.text) for row in rows)


def _read_a_line(rows: list[Row], exact: bool) -> ParsedMaze:
    row, notes = _unwrapped(max(rows, key=lambda row: row.text.count(WALL))), []
    if others := sum(not other.text.lstrip().startswith(("```", "~~~")) for other in rows) - 1:
        notes.append(f"Ignored {count(others, 'line')} of other text.")
    if mended := restored(row.text, exact, many=True):
        row = row._replace(text=mended)
        notes.append("Its runs of spaces had been collapsed, as by a web page, and were restored.")
    maze = Maze.from_line(read_line(row, exact))
    often = [f"{name} stands {n} times" for name, n in Counter(maze.names).items() if n > 2]
    doubt = (
        f"{listed(often, 3)}, and each place was taken to lead to the next. That suits a node of"
        " five or more ways. In the challenge a letter stands twice, so this may be a slip."
    )
    return ParsedMaze(maze, "line", "a line", tuple(notes), (doubt,) * bool(often))
