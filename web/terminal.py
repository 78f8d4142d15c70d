"""What several commands share."""

import click

FILE = click.argument("file", type=click.File("rb"), default="-")


def note(*messages: str) -> None:
    for message in messages:
        click.echo(message, err=True)
