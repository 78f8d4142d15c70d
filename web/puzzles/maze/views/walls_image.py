"""The walls of a maze that is too large for its views, as one bitmap."""

import base64
import io

from PIL import Image

from warpmaze.maze.model.grid import SOLID, Grid, N, W

PITCH = 4  # Pixels for each cell, of which a thin wall takes one.
_INK, _CLEAR = b"\1", b"\0"
_BLOCK = bytes(ways == SOLID for ways in range(256))


def walls_image(grid: Grid) -> str:
    """A PNG as a `data:` address, black where there is wall and else transparent."""
    image = _blocks(grid) if grid.blocks else _thin_walls(grid)
    image.putpalette([255, 255, 255, 0, 0, 0])
    image.save(file := io.BytesIO(), "png", bits=1, transparency=0)
    return f"data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}"


def _blocks(grid: Grid) -> Image.Image:
    image = Image.frombytes("P", (grid.width, grid.height), b"".join(grid.rows()).translate(_BLOCK))
    return image.resize((grid.width * PITCH, grid.height * PITCH))


def _thin_walls(grid: Grid) -> Image.Image:
    """Each cell draws its north and west sides. The margin draws the rim's far sides."""
    north = [_INK + (_CLEAR if ways & N else _INK) * (PITCH - 1) for ways in range(SOLID + 1)]
    west = [(_CLEAR if ways & W else _INK) + _CLEAR * (PITCH - 1) for ways in range(SOLID + 1)]
    lines = []
    for row in range(grid.height + 1):
        cells = grid.ways[grid.cell(row, 0) : grid.cell(row, grid.width + 1)]
        lines += [b"".join(map(north.__getitem__, cells))]
        lines += [b"".join(map(west.__getitem__, cells))] * (PITCH - 1)
    image = Image.frombytes("P", (len(lines[0]), len(lines)), b"".join(lines))
    return image.crop((0, 0, grid.width * PITCH + 1, grid.height * PITCH + 1))
