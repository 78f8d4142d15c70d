"""The command for Lights Out."""

import json
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import BinaryIO

import click

from warpmaze.lights.board import Board
from warpmaze.lights.reading import read_board
from warpmaze.lights.solving import Analysis, analyse
from warpmaze.plumbing.terminal import FILE, note
from warpmaze.text.files import text_of
from warpmaze.text.wording import count, quoted

READING_OPTIONS = [
    click.Option(["--torus"], is_flag=True, help="The board's edges wrap around."),
    click.Option(["--lit"], default="", metavar="SYMBOL", help="The symbol of a lit cell."),
]


@click.command(params=[*READING_OPTIONS])
@FILE
@click.option("--any", "any_solution", is_flag=True, help="Skip the search for the fewest presses.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with cells as [row, column].")
def lights(file: BinaryIO, torus: bool, lit: str, any_solution: bool, as_json: bool) -> int:
    """Solve a Lights Out board: print it with a 1 for each switch to press.

    If it has no solution, print the quiet pattern that proves so, and exit with 1.
    """
    read = read_board(text_of(file.read()), lit, torus)
    board = read.board
    note(f"Read {board.rows:,} × {board.columns:,} lights, with {quoted(read.symbol)} as lit.")
    note(*read.notes, *read.doubts)
    found = analyse(board, fewest=not any_solution)
    if as_json:
        _write_json(board, found, read.symbol)
    else:
        note(_summary(board, found))
        shown = found.witness if found.presses is None else found.presses
        click.echo(replace(board, lit=shown).text(), nl=False)
    return 1 if found.presses is None else 0


def _summary(board: Board, found: Analysis) -> str:
    if found.presses is None:
        lit = (found.witness & board.lit).bit_count()
        return (
            f"No solution (nullity {found.nullity:,}). Every press toggles an even number of the "
            f"cells marked 1, and an odd number of them are lit: {lit:,}."
        )
    presses = count(found.presses.bit_count(), "press", "presses")
    proof = "the fewest possible" if found.proven_fewest else "not proven fewest"
    many = count(1 << found.nullity, "solution")
    if found.nullity > 40:
        many = f"2^{found.nullity} solutions"
    return f"{presses}, {proof}. The board has {many} (nullity {found.nullity:,})."


def _write_json(board: Board, found: Analysis, symbol: str) -> None:
    solvable = found.presses is not None
    fields = {
        "solvable": solvable,
        "nullity": found.nullity,
        "solutions": str(1 << found.nullity if solvable else 0),  # JavaScript's numbers overflow.
        "proven_fewest": found.proven_fewest,
        "rows": board.rows,
        "columns": board.columns,
        "lit": symbol,
        "witness" if solvable else "presses": None,
    }
    places = board.places(found.witness if found.presses is None else found.presses)
    # A large board has millions of cells to list, so they are written a row at a time.
    click.echo(f'{json.dumps(fields)[:-1]}, "{"presses" if solvable else "witness"}": [', nl=False)
    for index, (_, row) in enumerate(groupby(places, itemgetter(0))):
        click.echo((", " if index else "") + json.dumps(list(row))[1:-1], nl=False)
    click.echo("]}")


COMMANDS = (lights,)
