"""Which worksheets are wanted. The command's help needs this, and none of their drawing."""

from dataclasses import dataclass

from warpmaze.errors import InputError
from warpmaze.maze.generating.exercises import DIFFICULTIES
from warpmaze.text.wording import listed, quoted

MAX_COUNT = 200
MAX_SEED = 10**15
PAPERS = {"a4": (595.3, 841.9), "letter": (612, 792)}  # In points.


@dataclass(frozen=True)
class WorksheetSet:
    count: int
    seed: int
    difficulty: str = "medium"
    paper: str = "a4"

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MAX_COUNT:
            raise InputError(
                f"A set has 1 to {MAX_COUNT} worksheets, not {quoted(str(self.count))}."
            )
        if not 0 <= self.seed <= MAX_SEED:
            raise InputError(f"A seed goes from 0 to {MAX_SEED:,}.")
        for name, known in (("difficulty", DIFFICULTIES), ("paper", PAPERS)):
            if (value := getattr(self, name)) not in known:
                raise InputError(f"There is no {name} {quoted(value)}, only {listed([*known])}.")

    def __str__(self) -> str:
        return f"{self.difficulty}, seed {self.seed}"
