"""A grid as text: in the challenge's format, or as # blocks if that is what it is made of."""

from warpmaze.errors import InputError

from .model.grid import SOLID, E, Grid, N, S, W


def _table(way: int, wall: str) -> bytes:
    return bytes(ord(" " if ways & way else wall) for ways in range(256))


_WEST, _NORTH, _SOUTH, _EAST = _table(W, "|"), _table(N, "-"), _table(S, "-"), _table(E, "|")
_BLOCKS = bytes(ord("#" if ways == SOLID else " ") for ways in range(256))


def write(grid: Grid) -> str:
    return _joined(_characters(grid))


def toggled(grid: Grid, row: int, column: int) -> str:
    """The text with one wall built or taken away. `row` and `column` count in that text, from 0."""
    rows = _characters(grid)
    inside = 0 <= row < len(rows) and 0 <= column < len(rows[0])
    if not inside or not (grid.blocks or (row + column) % 2):
        raise InputError("No wall can stand there.")
    wall = ord("#" if grid.blocks else "-|"[row % 2])
    rows[row][column] = ord(" ") if rows[row][column] == wall else wall
    return _joined(rows)


def _characters(grid: Grid) -> list[bytearray]:
    def lattice_row(posts: bytes, between: bytes) -> bytearray:
        row = bytearray(2 * grid.width + 1)
        row[::2], row[1::2] = posts, between
        return row

    cells, posts, rows = grid.rows(), b"+" * (grid.width + 1), []
    if grid.blocks:
        rows = [bytearray(row.translate(_BLOCKS)) for row in cells]
    else:
        for row in cells:
            walls = row.translate(_WEST) + row[-1:].translate(_EAST)
            rows += [lattice_row(posts, row.translate(_NORTH)), lattice_row(walls, b" " * len(row))]
        rows.append(lattice_row(posts, cells[-1].translate(_SOUTH)))
    for mark, cell in ((b"S", grid.start), (b"G", grid.goal)):
        y, x = grid.spot(cell or 0)
        if 0 <= y < grid.height and 0 <= x < grid.width:  # Outside, the gap is mark enough.
            y, x = (y, x) if grid.blocks else (2 * y + 1, 2 * x + 1)
            rows[y][x : x + 1] = mark
    return rows


def _joined(rows: list[bytearray]) -> str:
    return b"\n".join([*rows, b""]).decode()
