"""A click's change to a maze, as a new source. The ends go into the text where it can hold them.

Changes are made in the person's own text, so that its symbols and spacing stay. Only reading it
again tells whether it says what was meant.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from msgspec.structs import replace

from warpmaze.errors import InputError
from warpmaze.maze.generating import floor_plans
from warpmaze.maze.model.ends import cell_name
from warpmaze.maze.model.floor import PlanFloor
from warpmaze.maze.model.grid import SOLID, Grid, N, W
from warpmaze.maze.model.paths import start_and_goal
from warpmaze.maze.model.plan import FloorPlan
from warpmaze.maze.text_reading.dialects import DIALECTS, ParsedGrid, read_grid
from warpmaze.maze.text_reading.source_map import SourceMap
from warpmaze.maze.text_reading.svg_plan import write_svg
from warpmaze.maze.writing import toggled
from warpmaze.text.rows import split_rows

from .game import MAX_PASTED, MazeGame, MazeSource
from .walker import Place

EDITED_IN_PLACE = ("lattice", "blocks")
_USUAL_MARKS = {"start": "S", "goal": "G"}


def with_wall(
    source: MazeSource, game: MazeGame, place: Place, row: int, column: int
) -> MazeSource:
    """One wall is built or taken away. A text of another format becomes one of these two."""
    if not (grid := game.maze.grid):
        raise InputError("Only a 2D maze on a square grid has rows and columns of walls.")
    cells = _cells(game, place)
    for role, cell in cells.items():
        if grid.blocks and grid.spot(cell) == (row, column) and cell not in grid.gaps():
            raise InputError(f"The {role} is on this block. Move it first, under Edit.")
    read_as, wall = ("blocks", "#") if grid.blocks else ("", "")
    plain = MazeSource("maze", toggled(grid, row, column), read_as, wall)
    meant = _read(replace(plain, exact=True)).grid
    tries = _in_place(source, grid, row, column) if game.reading.format in EDITED_IN_PLACE else ()
    # An open area can make the corridors look wide, and then they must not be squeezed.
    readings = (replace(each, exact=exact) for each in (*tries, plain) for exact in (False, True))
    source = next(each for each in readings if _grid(each, meant))
    return _with_cells(source, {r: cell for r, cell in cells.items() if meant.ways[cell] != SOLID})


def with_side(game: MazeGame, place: Place, side: int) -> MazeSource:
    """As `with_wall`, off the square grid."""
    if not game.maze.plan:
        raise InputError("Only a round, hexagonal or triangular maze has such walls.")
    plan = floor_plans.toggled(_marked(game, _cells(game, place)), side)
    return MazeSource("maze", write_svg(plan))


def with_end(
    source: MazeSource, game: MazeGame, place: Place, moved: str, cell: int | None
) -> MazeSource:
    """The ends are those of `place`. The one that has `moved` goes to this cell, if it can."""
    ends = {"start": place.start, "goal": place.goal}
    beside: dict[str, int | str | None] = {**ends}
    grid, floor = game.maze.grid, game.maze.floor
    cells = _cells(game, place) if floor else {}
    if cell is not None and game.position_of(cell) == ends[moved]:
        cells[moved], beside[moved] = cell, cell_name(grid, cell) if grid else None
    if moved == "start" and place.start == place.goal and len({*cells.values()}) < 2:
        raise InputError(
            "The goal is there. Choose another start, or set the goal elsewhere first."
        )
    if isinstance(floor, PlanFloor):
        source = replace(source, text=write_svg(_marked(game, cells)))
        cells = {role: floor.nearest(floor.points[at]) for role, at in cells.items()}
    elif game.reading.format in DIALECTS:
        source = _with_cells(source, cells)
    if game.maze.plan or game.reading.format in DIALECTS:
        # No cell stands for a warp's second twin, nor for a corridor between two neighbours.
        beside = {r: ends[r] for r, at in cells.items() if game.position_of(at) != ends[r]}
    elif place.start == 1:  # Where a line's walk starts anyway.
        beside["start"] = None
    return replace(source, **{f"{role}_at": str(end or "") for role, end in beside.items()})


def _cells(game: MazeGame, place: Place) -> dict[str, int]:
    """The cell of each end that was chosen, by the text or by the person."""
    floor = game.maze.floor
    assert floor
    marks = {"start": floor.start, "goal": floor.goal}
    cells = {}
    for (role, mark), at, usual in zip(
        marks.items(), (place.start, place.goal), start_and_goal(game.maze), strict=True
    ):
        if (cell := mark if at in (usual, None) else game.cell_of(at)) is not None:
            cells[role] = cell
    return cells


def _marked(game: MazeGame, cells: Mapping[str, int]) -> FloorPlan:
    """Its plan, with the ends on these cells."""
    plan, floor = game.maze.plan, game.maze.floor
    assert plan
    assert isinstance(floor, PlanFloor)
    moved = {role: at for role, at in cells.items() if at != getattr(floor, role)}
    return replace(plan, **{role: floor.points[at] for role, at in moved.items()})


def _with_cells(source: MazeSource, cells: Mapping[str, int]) -> MazeSource:
    """Its marks move to these cells. An end that no mark can give is kept beside the text."""
    found = _read(source)
    grid, moved = found.grid, _unmarked(found.grid, cells)
    if moved and found.source_map and found.dialect in EDITED_IN_PLACE:
        marked = replace(source, text=_with_marks(source.text, found.source_map, grid, moved))
        after = _grid(marked, grid)
        if after and _unmarked(after, cells).keys() < moved.keys():
            source, moved = marked, _unmarked(after, cells)
    names = {role: cell_name(grid, cell) for role, cell in moved.items()}
    return replace(source, start_at=names.get("start", ""), goal_at=names.get("goal", ""))


def _unmarked(grid: Grid, cells: Mapping[str, int]) -> dict[str, int]:
    return {role: cell for role, cell in cells.items() if getattr(grid, role) != cell}


def _in_place(source: MazeSource, grid: Grid, row: int, column: int) -> Iterator[MazeSource]:
    """The edited text as it was read before, and then with its reading spelled out."""
    found = _read(source)
    if source_map := found.source_map:
        text = _with_wall_toggled(source.text, source_map, grid, row, column)
        yield MazeSource("maze", text, source.read_as, source.wall)
        yield MazeSource("maze", text, found.dialect, source.wall or source_map.wall)


def _read(source: MazeSource) -> ParsedGrid:
    return read_grid(split_rows(source.text), source.read_as, source.wall, MAX_PASTED, source.exact)


def _grid(source: MazeSource, meant: Grid) -> Grid | None:
    """The source's grid, if it has the walls that were meant."""
    with suppress(InputError):
        if (grid := _read(source).grid).ways == meant.ways and grid.width == meant.width:
            return grid
    return None


def _with_wall_toggled(text: str, source_map: SourceMap, grid: Grid, row: int, column: int) -> str:
    """`row` and `column` count tiles, as in `writing.toggled`."""
    wall = source_map.wall or "-|"[row % 2]
    symbol = source_map.floor if _is_wall(grid, row, column) else wall
    return _overwritten(text, dict.fromkeys(source_map.tile(row, column), symbol))


def _with_marks(text: str, source_map: SourceMap, grid: Grid, cells: Mapping[str, int]) -> str:
    """The text with its "start" or "goal" on another cell. None can stand outside the rim."""
    erased: dict[tuple[int, int], str] = {}
    written = {}
    for role, cell in cells.items():
        y, x = grid.spot(cell)
        inside = 0 <= y < grid.height and 0 <= x < grid.width
        row, column = (y, x) if grid.blocks else (2 * y + 1, 2 * x + 1)
        if tile := inside and source_map.tile(row, column):
            if role in source_map.marks:
                erased |= dict.fromkeys(source_map.find(source_map.marks[role]), source_map.floor)
            written[tile[len(tile) // 2]] = source_map.marks.get(role, _USUAL_MARKS[role])
    return _overwritten(text, erased | written)


def _is_wall(grid: Grid, row: int, column: int) -> bool:
    if grid.blocks:
        return grid.ways[grid.cell(row, column)] == SOLID
    return not grid.ways[grid.cell(row // 2, column // 2)] & (W if row % 2 else N)


def _overwritten(text: str, symbols: Mapping[tuple[int, int], str]) -> str:
    lines = dict(enumerate(text.split("\n")))
    for (y, x), symbol in symbols.items():
        line = lines.get(y, "")
        lines[y] = line[:x].ljust(x) + symbol + line[x + 1 :]
    return "\n".join(lines.values())
