"""The `warpmaze` command. Exit 0 is success, 1 is an honest no, and 2 is bad input."""

import io
import os
import secrets
import sys
from collections.abc import Callable
from typing import BinaryIO, TypeVar

import click

from .errors import InputError
from .maze import generating
from .maze.model import Maze
from .maze.reading import FORMATS, read
from .maze.threads import start_and_goal
from .maze.walking import STRIDE, step
from .maze.writing import write
from .text import decode
from .words import quoted

F = TypeVar("F", bound=Callable[..., None])

FILE = click.argument("file", type=click.File("rb"), default="-")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = commands.main(prog_name="warpmaze", standalone_mode=False)
        sys.stdout.flush()
    except click.ClickException as error:
        error.show()
        status = 2
    except InputError as error:
        note(f"Error: {error}")
        status = 2
    except (click.Abort, KeyboardInterrupt):
        status = 130
    except BrokenPipeError:
        status = _close_quietly()
    sys.exit(status)


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        """Catches a closed pipe before click does, which would exit with 1: our honest no."""
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            return _close_quietly()


def _close_quietly() -> int:
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def note(message: str) -> None:
    click.echo(message, err=True)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="warpmaze")
def commands() -> None:
    """Mazes in one dimension, and other puzzles explained.

    FILE may be - or left out for standard input.
    """


def reads_a_maze(command: F) -> F:
    read_as = click.option("--read-as", type=click.Choice(FORMATS), help="The text's format.")
    wall = click.option("--wall", help="The character or number that stands for a wall.")
    return FILE(read_as(wall(command)))


def read_maze(file: BinaryIO, read_as: str | None, wall: str | None) -> Maze:
    found = read(decode(file.read()), read_as, wall)
    for remark in (*found.notes, *found.doubts):
        note(remark)
    return found.maze


@commands.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", default=8000, type=click.IntRange(0, 65535), help="8000; 0 is any free one."
)
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
def serve(host: str, port: int, no_browser: bool) -> None:
    """Start the playground."""
    from .server import run

    run(host, port, open_browser=not no_browser)


@commands.command()
@reads_a_maze
def flatten(file: BinaryIO, read_as: str | None, wall: str | None) -> None:
    """Print the maze's 1D form."""
    click.echo(str(read_maze(file, read_as, wall).line))


@commands.command()
@reads_a_maze
def graph(file: BinaryIO, read_as: str | None, wall: str | None) -> None:
    """Print the maze's graph as DOT."""
    from .maze.graphs import to_dot

    click.echo(to_dot(read_maze(file, read_as, wall)), nl=False)


@commands.command()
@reads_a_maze
@click.option("--from", "start", type=int, help="The first position; else the maze's start.")
@click.option("--moves", required=True, help="A string of < and >.")
def walk(
    file: BinaryIO, read_as: str | None, wall: str | None, start: int | None, moves: str
) -> None:
    """Print the position after each move along the line, blocked or not."""
    for index, move in enumerate(moves, 1):
        if move not in STRIDE and not move.isspace():
            raise InputError(f"Move {index} is {quoted(move)}, but a move is < or >.")
    maze = read_maze(file, read_as, wall)
    position = start_and_goal(maze)[0] if start is None else start
    if not maze.line.is_open(position):
        where = "a wall" if 0 <= position < len(maze.line) else "off the line"
        raise InputError(f"Position {position} is {where}; the line ends at {len(maze.line) - 1}.")
    visited = []
    for move in "".join(moves.split()):
        position = step(maze.line, position, move) or position
        visited.append(position)
    click.echo(" ".join(map(str, visited)))


@commands.command()
@click.argument("width", type=int)
@click.argument("height", type=int)
@click.option("--seed", type=int, help="The same seed gives the same maze.")
@click.option("--loops", default=0, help="How many loops it has.")
@click.option("--algorithm", type=click.Choice([*generating.ALGORITHMS]), default="backtracker")
def generate(width: int, height: int, seed: int | None, loops: int, algorithm: str) -> None:
    """Print a random maze in the challenge's format."""
    chosen = secrets.randbelow(10**6) if seed is None else seed
    click.echo(write(generating.generate(width, height, chosen, loops, algorithm)), nl=False)
    if seed is None:
        note(f"The seed was {chosen}.")
