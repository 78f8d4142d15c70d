"""The `warpmaze` command. Exit 0 is success, 1 is an honest no, and 2 is bad input."""

import io
import os
import sys
from itertools import chain

import click

from ..errors import InputError
from ..puzzles import collect
from ..terminal import note
from .export import export


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = commands.main(prog_name="warpmaze", standalone_mode=False)
    except click.ClickException as error:
        error.show()
        status = 2
    except InputError as error:
        note(f"Error: {error}")
        status = 2
    except (click.Abort, KeyboardInterrupt):
        status = 130
    sys.exit(status)


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        """Catches a closed pipe before click does, which would exit with 1: our honest no."""
        try:
            status = super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 0
        return status


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="warpmaze")
def commands() -> None:
    """Mazes in one dimension, and other puzzles explained.

    FILE may be - or left out for standard input.
    """


@commands.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port", default=8000, type=click.IntRange(0, 65535), help="8000; 0 is any free one."
)
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
def serve(host: str, port: int, no_browser: bool) -> None:
    """Start the playground."""
    from ..server import run

    run(host, port, open_browser=not no_browser)


for command in chain(*collect("commands", "COMMANDS"), [export]):
    commands.add_command(command)
