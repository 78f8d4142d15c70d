"""Changes to a maze, made in the person's own text, so that its symbols and spacing stay.

Each gives a text to try. Only reading it again tells whether it says what was meant.
"""

from collections.abc import Mapping

from .model.grid import SOLID, Grid, N, W
from .text_reading.source_map import SourceMap

USUAL_MARKS = {"start": "S", "goal": "G"}


def with_wall_toggled(text: str, source_map: SourceMap, grid: Grid, row: int, column: int) -> str:
    """`row` and `column` count tiles, as in `writing.toggled`."""
    wall = source_map.wall or "-|"[row % 2]
    symbol = source_map.floor if _is_wall(grid, row, column) else wall
    return _overwritten(text, dict.fromkeys(source_map.tile(row, column), symbol))


def with_marks(text: str, source_map: SourceMap, grid: Grid, cells: Mapping[str, int]) -> str:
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
            written[tile[len(tile) // 2]] = source_map.marks.get(role, USUAL_MARKS[role])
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
