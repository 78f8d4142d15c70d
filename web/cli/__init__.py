"""The `warpmaze` command. Exit 0 is success, 1 is an honest no, and 2 is bad input."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain

import click

from warpmaze.errors import InputError
from warpmaze.plumbing.terminal import note
from warpmaze.plumbing.worker import Interrupted
from warpmaze.puzzles import collect

from .article import article
from .export import export
from .remove import remove


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        # On Windows click would expand the * of --wall "*" into the names of files.
        status = commands.main(
            prog_name="warpmaze", standalone_mode=False, windows_expand_args=False
        )
    except click.ClickException as error:
        error.show()
        status = 2
    except (InputError, Interrupted) as error:
        note(f"Error: {error}")
        status = 2
    except (click.Abort, KeyboardInterrupt):
        status = 130
    sys.exit(status)


class Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _quiet_if_nobody_reads():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        with _quiet_if_nobody_reads():
            return super().invoke(ctx)


@contextmanager
def _quiet_if_nobody_reads() -> Iterator[None]:
    """Catches a closed pipe before click does, which would exit with 1: our honest no."""
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        # Windows calls it an invalid argument, as it does a file's bad name.
        if error.errno not in (errno.EPIPE, errno.EINVAL) or error.filename or sys.stdout.isatty():
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise click.exceptions.Exit(0) from None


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
    from warpmaze.server.serving import run

    run(host, port, open_browser=not no_browser)


for command in chain(*collect("commands", "COMMANDS"), [export, article, remove]):
    commands.add_command(command)
