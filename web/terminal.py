"""What several commands share."""

from collections.abc import Iterator

import click

from .maze.checking import Verdict

FILE = click.argument("file", type=click.File("rb"), default="-")


def note(message: str) -> None:
    click.echo(message, err=True)


def verdict_lines(verdict: Verdict) -> Iterator[str]:
    yield {True: "Right.", False: "Wrong.", None: "Undecided."}[verdict.ok]
    for problem in verdict.problems:
        where = "" if problem.position is None else f", position {problem.position}"
        yield f"Rule {problem.rule}{where}: {problem.message}"
    yield from verdict.notes
    if verdict.restored:
        yield f"Restored: {verdict.restored}"
    if verdict.pairing:
        yield "Pairing: " + " ".join(f"{at}={name}" for at, name in verdict.pairing.items())
