"""The levels of Lights Out: from one press, through overlaps and chasing, to hard boards."""

from warpmaze.engine.definition import Level

from .game import LightsSource


def _level(title: str, aim: str, rows: str, lesson: str = "chasing") -> Level:
    source = LightsSource("lights", rows.replace(" ", "\n") + "\n")
    return Level(title, aim, source, lesson, ["board"])


OUT = "Put out all the lights"
LEVELS = (
    _level("One press", f"{OUT}: a press flips its neighbours too.", "010 111 010"),
    _level("Corners", f"{OUT}: a corner has only two neighbours.", "110 101 011"),
    _level("Overlap", f"{OUT}: two flips cancel out.", "101 101 000", "elimination"),
    _level("In the dark", f"{OUT}: dark ones can be pressed too.", "101 111 101"),
    _level("Full house", f"{OUT}.", "111 111 111", "elimination"),
    _level("Ring", f"{OUT}.", "0110 1001 1001 0110"),
    _level("The chase", f"{OUT}: press below each, row by row.", "00000 00000 10101 00000 00000"),
    _level("Long chase", f"{OUT}, from the top down.", "01010 11111 10001 11011 01110"),
    _level("Top row", f"{OUT}: one press belongs in the top row.", "00100 01010 11011 01010 11111"),
    _level("Arrow", f"{OUT}.", "00100 01110 10101 00100 00100"),
    _level(
        "Last light", "Put out the light, and leave no other on.", "00000 00000 00100 00000 00000"
    ),
    _level("All on", f"{OUT}.", "11111 11111 11111 11111 11111"),
)
