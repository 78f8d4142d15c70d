"""States and moves. A state is each disk's peg, smallest disk first, and disk 1 is the smallest."""

from itertools import permutations
from string import ascii_uppercase

from warpmaze.errors import InputError
from warpmaze.text.wording import listed, quoted

MAX_DISKS = 1000
MAX_PEGS = len(ascii_uppercase)

Move = tuple[int, str, str]  # The disk, its source and its target.


def peg_names(pegs: int = 3) -> str:
    if not (is_whole(pegs) and 3 <= pegs <= MAX_PEGS):
        raise InputError(f"There are 3 to {MAX_PEGS} pegs, not {shown(pegs)}.")
    return ascii_uppercase[:pegs]


def third(one: str, other: str) -> str:
    """Of three pegs, the one that is neither of these."""
    return "ABC".replace(one, "").replace(other, "")


def top(state: str, peg: str) -> int | None:
    """The disk on top of a peg, which is its smallest."""
    return state.find(peg) + 1 or None


def broken_rule(state: str, source: str, target: str) -> str:
    """Why the move is illegal, or "" if it is legal."""
    disk, below = top(state, source), top(state, target)
    if disk is None:
        return f"Peg {source} has no disk to move."
    if source == target:
        return f"Disk {disk} is already on peg {target}: a move goes to another peg."
    if below is not None and below < disk:
        return f"Disk {disk} cannot go on disk {below}: a disk never lies on a smaller one."
    return ""


def moved(state: str, source: str, target: str) -> str:
    """The state after a legal move."""
    return state.replace(source, target, 1)


def legal_moves(state: str, pegs: int = 3) -> list[Move]:
    return [
        (disk, source, target)
        for source, target in permutations(peg_names(pegs), 2)
        if (disk := top(state, source)) and not broken_rule(state, source, target)
    ]


def read_state(text: str, pegs: int = 3) -> str:
    """A state in either case. Any string of pegs is legal, as each peg's disks lie in order."""
    if not isinstance(text, str):
        raise InputError(f"A state is a string of pegs, such as “AAB”, not {shown(text)}.")
    text = text.strip()
    if len(text) > MAX_DISKS:
        raise InputError(f"A state has at most {MAX_DISKS:,} disks, not {len(text):,}.")
    if fault := stray_peg(text, pegs):
        raise InputError(fault[1])
    return text.upper()


def stray_peg(text: str, pegs: int) -> tuple[int, str] | None:
    """The index of the first letter in a state that is no peg, and a sentence about it."""
    names = peg_names(pegs)
    for index, letter in enumerate(text):
        if letter not in names + names.lower():
            where = f"In {quoted(text)}, disk {index + 1} is on {quoted(letter)}"
            return index, f"{where}, but the pegs are {listed(names, MAX_PEGS)}."
    return None


def is_whole(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool)


def shown(value: object) -> str:
    """A value for a message. Python refuses to write out the very longest ints."""
    if isinstance(value, int) and value.bit_length() > 10_000:
        return "a number of thousands of digits"
    return quoted(repr(value))
