"""The command for the Tower of Hanoi."""

import json
import sys
from collections.abc import Callable, Iterator
from functools import cache
from itertools import islice

import click

from warpmaze.hanoi import solve
from warpmaze.hanoi.solving import Solution
from warpmaze.hanoi.states import Move
from warpmaze.plumbing.terminal import note


# Unknown options are let through so that -1 is refused as a number of disks.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("disks", type=int, required=False)
@click.option("--start", metavar="STATE", help="Each disk's peg, smallest first; else all on A.")
@click.option("--goal", metavar="STATE", help="Likewise; else all on the last peg.")
@click.option("--pegs", default=3, help="3 to 26. More than 3 move whole towers only.")
@click.option("--count", is_flag=True, help="Print only the number of moves.")
@click.option("--at", type=int, metavar="K", help="Print only the state after K moves.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with counts as strings.")
def hanoi(
    disks: int | None,
    start: str | None,
    goal: str | None,
    pegs: int,
    count: bool,
    at: int | None,
    as_json: bool,
) -> None:
    """Solve the Tower of Hanoi: print a move a line, as the disk, its source and its target."""
    if count and at is not None:
        raise click.UsageError("Give --count or --at, not both.")
    solution = solve(disks, start=start, goal=goal, pegs=pegs)
    fields = {"start": solution.start, "goal": solution.goal, "pegs": solution.pegs}
    # Counts are text, since JavaScript's numbers overflow.
    fields |= {"count": str(solution.count), "proven": solution.proven}
    if at is not None:
        fields |= {"state": solution.state(at), "step": str(at)}
    if pegs > 3:
        proof = "proven shortest" if solution.proven else "the best known, not proven shortest"
        note(f"With {pegs} pegs the Frame-Stewart solution is {proof}.")
    if count or at is not None:
        click.echo(json.dumps(fields) if as_json else fields["count" if count else "state"])
    elif as_json:
        sys.stdout.write(json.dumps(fields)[:-1] + ', "moves": [')
        sys.stdout.writelines(_written(solution, json.dumps, ", "))
        sys.stdout.write("]}\n")
    else:
        sys.stdout.writelines(_written(solution, lambda move: "{} {} {}\n".format(*move)))


def _written(solution: Solution, write: Callable[[Move], str], comma: str = "") -> Iterator[str]:
    """The moves as text, some thousands at a time. There may be no end to them."""
    texts = map(cache(write), solution)
    lead = ""
    while chunk := comma.join(islice(texts, 4096)):
        yield lead + chunk
        lead = comma


COMMANDS = (hanoi,)
