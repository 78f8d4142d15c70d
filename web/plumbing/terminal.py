"""What several commands share."""

import sys
from collections.abc import Callable
from pathlib import Path

import click

from .disk import write

FILE = click.argument("file", type=click.File("rb"), default="-")


def note(*messages: str) -> None:
    for message in messages:
        click.echo(message, err=True)


def draw_to(output: Path, job: Callable[..., bytes], *, slow: bool = True) -> None:
    """Run a job that reports its `progress`, and write what it gives."""
    with click.progressbar(length=100, label="Drawing", file=sys.stderr, hidden=not slow) as bar:
        data = job(progress=lambda share: bar.update(int(100 * share) - bar.pos))
        bar.update(100 - bar.pos)
    try:
        write(output, data)
    except OSError as error:
        raise click.ClickException(f"Could not write {output}: {error.strerror}.") from None
