"""Write a `+-+` maze in each dialect, and say what reading it must give."""

import json

import networkx as nx

from warpmaze.maze.model.grid import SOLID, E, N, S, W
from warpmaze.maze.text_reading.dialects import read_grid
from warpmaze.text.rows import split_rows

LIGHT = " ╴╵┘╷┐│┤╶─└┴┌┬├┼"  # By the sum of the arms W, N, S and E.
HEAVY = " ╸╹┛╻┓┃┫╺━┗┻┏┳┣╋"
ROUNDED = " ╴╵╯╷╮│┤╶─╰┴╭┬├┼"


def read(text, *options, **named):
    return read_grid(split_rows(text), *options, **named)


def ends(reading):
    grid = reading.grid
    return tuple(None if cell is None else grid.spot(cell) for cell in (grid.start, grid.goal))


def graph(grid):
    found = nx.MultiGraph()
    for cell, ways in enumerate(grid.ways):
        if ways != SOLID:
            found.add_node(cell)
            steps = zip((W, N), grid.steps, strict=False)
            found.add_edges_from((cell, cell + step) for way, step in steps if ways & way)
    return found


def floor(grid):
    """A grid of blocks, drawn with # and spaces."""
    return ["".join(" #"[ways == SOLID] for ways in row) for row in grid.rows()]


def ways(maze):
    rows = maze.splitlines()
    sides = (W, 0, -1), (N, -1, 0), (S, 1, 0), (E, 0, 1)
    return [
        bytes(
            sum(way for way, dy, dx in sides if rows[y + dy][x + dx] == " ")
            for x in range(1, len(rows[0]), 2)
        )
        for y in range(1, len(rows), 2)
    ]


def stretched(maze, wide=1, tall=1):
    rows = ["".join(c * (wide if x % 2 else 1) for x, c in enumerate(r)) for r in maze.splitlines()]
    return "".join(f"{row}\n" * (tall if y % 2 else 1) for y, row in enumerate(rows))


def blocks(maze, wall="#", space=" "):
    rows = maze.splitlines()
    return "".join("".join(space if c == " " else wall for c in row) + "\n" for row in rows)


def values(maze, wall=1, space=0):
    return [[space if c == " " else wall for c in row] for row in maze.splitlines()]


def table(maze, between, wall=1, space=0):
    return "\n".join(between.join(map(str, row)) for row in values(maze, wall, space))


def c_array(maze):
    rows = values(maze)
    inner = "".join("    {" + ", ".join(map(str, row)) + "}, // row\n" for row in rows)
    return f"int maze[{len(rows)}][{len(rows[0])}] = {{\n{inner}}};\n"


def numpy_print(maze):
    return "[" + "\n ".join(f"[{row}]" for row in table(maze, " ", "1.", "0.").splitlines()) + "]"


def strings(maze):
    return "maze = " + json.dumps(blocks(maze).splitlines(), indent=4)


def underscores(maze, wide=1):
    rows = stretched(maze, wide).replace("-", "_").replace("+", " ").splitlines()
    merged = (
        "".join(max(pair) for pair in zip(*two, strict=True))
        for two in zip(rows[1::2], rows[2::2], strict=True)
    )
    return "\n".join([rows[0], *merged])


def box(maze, glyphs=LIGHT, wide=1, compact=False):
    rows = ["", *(f" {row} " for row in stretched(maze, wide).splitlines()), ""]

    def glyph(y, x):
        around = rows[y][x - 1], rows[y - 1][x : x + 1], rows[y + 1][x : x + 1], rows[y][x + 1]
        arms = sum(way for way, c in zip((W, N, S, E), around, strict=True) if c.strip())
        return glyphs[{"+": arms, "-": W | E, "|": N | S, " ": 0}[rows[y][x]]]

    ys = range(1, len(rows) - 1, 2 if compact else 1)
    return "\n".join("".join(glyph(y, x) for x in range(1, len(rows[1]) - 1)) for y in ys)


def hex_bits(maze):
    bits = {N: 1, E: 2, S: 4, W: 8}
    return "\n".join(
        "".join(f"{sum(bit for way, bit in bits.items() if not cell & way):X}" for cell in row)
        for row in ways(maze)
    )


def movingai(maze):
    rows = maze.splitlines()
    return f"type octile\nheight {len(rows)}\nwidth {len(rows[0])}\nmap\n" + blocks(maze, "T", ".")


def each_line(change):
    return lambda text: "\n".join(map(change, text.splitlines()))


DAMAGE = {
    "none": str,
    "CR LF": lambda text: text.replace("\n", "\r\n"),
    "CR CR LF": lambda text: text.replace("\n", "\r\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "trimmed": each_line(str.rstrip),
    "stray spaces": each_line(lambda line: line + "  "),
    "indented": each_line(lambda line: "    " + line),
    "tab": each_line(lambda line: "\t" + line),
    "quoted": each_line(lambda line: "> " + line),
    "fenced": lambda text: f"Here it is:\n\n```text\n{text.rstrip()}\n```\nAny ideas?",
    "heading": lambda text: f"# My maze\n{text.rstrip()}\nSolved in 12 steps",
    "underlined": lambda text: f"Level one\n---------\n\n{text}",
    "size": lambda text: f"21 17\n{text}",
}
