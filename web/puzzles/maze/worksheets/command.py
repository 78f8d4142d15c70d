"""`warpmaze worksheet`."""

import secrets
from pathlib import Path

import click

from warpmaze.maze.generating.exercises import DIFFICULTIES
from warpmaze.plumbing.disk import check_folder
from warpmaze.plumbing.terminal import draw_to, note

from .sets import MAX_COUNT, PAPERS, WorksheetSet

PDF = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.option("--count", default=30, help=f"How many, up to {MAX_COUNT}; else 30.")
@click.option("--seed", type=int, help="The same seed gives the same mazes.")
@click.option("--difficulty", type=click.Choice([*DIFFICULTIES], False), default="medium")
@click.option("--paper", type=click.Choice([*PAPERS], False), default="a4")
@click.option("-o", "--output", required=True, type=PDF, help="The PDF to write.")
@click.option("--key", type=PDF, help="A PDF to write the answers to.")
def worksheet(
    count: int, seed: int | None, difficulty: str, paper: str, output: Path, key: Path | None
) -> None:
    """Write a page for each pupil: different mazes of like difficulty, with questions."""
    from .pages import job

    chosen = secrets.randbelow(10**6) if seed is None else seed
    wanted, files = WorksheetSet(count, chosen, difficulty, paper), [*filter(None, (output, key))]
    for file in files:
        if file.suffix.lower() != ".pdf":
            raise click.UsageError(f"The name {file} must end in .pdf.")
        check_folder(file)
    if key and key.resolve() == output.resolve():
        raise click.UsageError("The key needs a file of its own.")
    for file in files:
        draw_to(file, job(wanted, key=file is key))
    if seed is None:
        note(f"The seed was {chosen}.")
