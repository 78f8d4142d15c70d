"""The commands for mazes."""

import secrets
from typing import Any, BinaryIO

import click

from warpmaze.errors import InputError
from warpmaze.maze import unfolding
from warpmaze.maze.checking import verdict
from warpmaze.maze.generating import algorithms
from warpmaze.maze.generating.shapes import SHAPE_NAMES
from warpmaze.maze.model.maze import Maze
from warpmaze.maze.model.paths import start_and_goal
from warpmaze.maze.model.walking import STRIDE, step
from warpmaze.maze.picture_reading import maze_text, trace_file
from warpmaze.maze.text_reading import FORMATS, read
from warpmaze.maze.writing import write
from warpmaze.plumbing.terminal import FILE, note
from warpmaze.puzzles.maze.worksheets.command import worksheet
from warpmaze.text.files import text_of
from warpmaze.text.wording import quoted

READING_OPTIONS = [
    click.Option(["--read-as"], type=click.Choice(FORMATS), help="The text's format."),
    click.Option(["--wall"], help="The character or number that stands for a wall."),
    click.Option(["--exact"], is_flag=True, help="Keep every node of a graph, and every block."),
]


def text_for_reading(data: bytes) -> str:
    text, doubts = maze_text(data)
    note(*(f"Doubt: {doubt}" for doubt in doubts))
    return text


def read_maze(
    file: BinaryIO, read_as: str | None = None, wall: str | None = None, exact: bool = False
) -> Maze:
    found = read(text_for_reading(file.read()), read_as, wall, exact=exact)
    note(*found.notes, *found.doubts)
    return found.maze


@click.command(params=[*READING_OPTIONS])
@FILE
def flatten(file: BinaryIO, **reading: Any) -> None:
    """Print the maze's 1D form."""
    click.echo(str(read_maze(file, **reading).line))


@click.command(params=[*READING_OPTIONS])
@FILE
def graph(file: BinaryIO, **reading: Any) -> None:
    """Print the maze's graph as DOT."""
    from warpmaze.maze.model.graphs import to_dot

    click.echo(to_dot(read_maze(file, **reading)), nl=False)


@click.command(params=[*READING_OPTIONS])
@FILE
@click.option("--from", "start", type=int, help="The first position; else the maze's start.")
@click.option("--moves", required=True, help="A string of < and >.")
def walk(file: BinaryIO, start: int | None, moves: str, **reading: Any) -> None:
    """Print the position after each move along the line, blocked or not."""
    for index, move in enumerate(moves, 1):
        if move not in STRIDE and not move.isspace():
            raise InputError(f"Move {index} is {quoted(move)}, but a move is < or >.")
    maze = read_maze(file, **reading)
    position = start_and_goal(maze)[0] if start is None else start
    if not maze.line.is_open(position):
        where = "a wall" if 0 <= position < len(maze.line) else "off the line"
        raise InputError(f"Position {position} is {where}; the line ends at {len(maze.line) - 1}.")
    visited = []
    for move in "".join(moves.split()):
        position = step(maze.line, position, move) or position
        visited.append(position)
    click.echo(" ".join(map(str, visited)))


@click.command()
@click.argument("width", type=int)
@click.argument("height", type=int)
@click.option("--shape", type=click.Choice(SHAPE_NAMES), default="square")
@click.option("--seed", type=int, help="The same seed gives the same maze.")
@click.option("--loops", default=0, help="How many loops it has.")
@click.option("--algorithm", type=click.Choice([*algorithms.ALGORITHMS]), default="backtracker")
def generate(
    width: int, height: int, shape: str, seed: int | None, loops: int, algorithm: str
) -> None:
    """Print a random maze: a square one in the challenge's format, and any other as an SVG."""
    chosen = secrets.randbelow(10**6) if seed is None else seed
    click.echo(algorithms.generate_text(shape, width, height, chosen, loops, algorithm), nl=False)
    if seed is None:
        note(f"The seed was {chosen}.")


@click.command()
@FILE
def trace(file: BinaryIO) -> None:
    """Print the maze in a picture as text."""
    tracing = trace_file(file.read())
    click.echo(tracing.text, nl=False)
    note(*(f"Doubt: {doubt}" for doubt in tracing.doubts))


@click.command(params=[*READING_OPTIONS])
@FILE
def unfold(file: BinaryIO, **reading: Any) -> None:
    """Print a 2D maze for a line or a DOT graph, or say why it has none."""
    grid = unfolding.unfold(read_maze(file, **reading)).grid
    assert grid
    click.echo(write(grid), nl=False)


@click.command(params=[*READING_OPTIONS])
@click.argument("maze", type=click.File("rb"), required=False)
@click.argument("line", type=click.File("rb"), required=False)
@click.option("--run", metavar="COMMAND", help="Try a program on many mazes, given on its input.")
@click.option("--mazes", default=100, type=click.IntRange(1, 100_000), help="With --run: how many.")
@click.option("--seed", default=0, help="With --run: which ones.")
@click.option(
    "--seconds",
    default=verdict.SECONDS,
    type=click.FloatRange(0, 86_400, min_open=True),
    help="The time limit for the comparison, or for each run.",
)
def check(
    maze: BinaryIO | None,
    line: BinaryIO | None,
    run: str | None,
    mazes: int,
    seed: int,
    seconds: float,
    **reading: Any,
) -> int:
    """Say whether the file LINE holds a right answer for the file MAZE."""
    from .referee import try_program, verdict_lines

    if run and not maze:
        return try_program(run, mazes, seed, seconds)
    if run or not (maze and line):
        raise click.UsageError("Give two files, MAZE and LINE, or else --run COMMAND.")
    found, answer = read_maze(maze, **reading), text_of(line.read())
    findings = verdict.check_and_repair(found, answer, seconds, reading["exact"])
    click.echo("\n".join(verdict_lines(findings)))
    return {True: 0, False: 1, None: 3}[findings.verdict.ok]


COMMANDS = (flatten, graph, trace, walk, generate, unfold, check, worksheet)
