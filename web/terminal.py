"""What several commands share."""

import click

FILE = click.argument("file", type=click.File("rb"), default="-")


def note(message: str) -> None:
    click.echo(message, err=True)
