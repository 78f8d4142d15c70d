"""Which worksheets are wanted. The command's help needs this, and none of their drawing."""

import re
import unicodedata
from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from warpmaze.errors import InputError
from warpmaze.maze.generating.exercises import DIFFICULTIES, Exercise, exercises
from warpmaze.text.wording import listed, quoted

MAX_COUNT = 200
MAX_SEED = 10**15
PAPERS = {"a4": (595.3, 841.9), "letter": (612, 792)}  # In points.
# A code is read in any case, with any marks between its parts, and at the end of an address.
CODE = re.compile(r"(?:.*sheet=)?\W*([a-z]+)[\W_]*([0-9]{1,20})[\W_]+([0-9]{1,20})(?:#.*|\W*)")
MAX_CODE = 200  # Characters.


@dataclass(frozen=True)
class WorksheetSet:
    count: int = 30
    seed: int = 1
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


@dataclass(frozen=True)
class Sheet:
    """One maze of a set. As text it is its code, such as easy-7-3."""

    difficulty: str
    seed: int
    number: int

    @classmethod
    def read(cls, code: str) -> Self:
        """The difficulty may be cut short, down to its first letter."""
        plain = unicodedata.normalize("NFKC", code[:MAX_CODE]).lower()
        if len(code) > MAX_CODE or not (found := CODE.fullmatch(plain)):
            raise InputError(
                f"{quoted(code)} is no sheet's code. That is a word and two numbers, like easy-7-3."
            )
        word, seed, number = found[1], int(found[2]), int(found[3])
        if not 1 <= number <= MAX_COUNT:
            raise InputError(f"A sheet's number goes from 1 to {MAX_COUNT}, and is not {number}.")
        difficulty = next((name for name in DIFFICULTIES if name.startswith(word)), word)
        WorksheetSet(number, seed, difficulty)  # It refuses what no set can have.
        return cls(difficulty, seed, number)

    def __str__(self) -> str:
        return f"{self.difficulty}-{self.seed}-{self.number}"

    @property
    def following(self) -> Self | None:
        return replace(self, number=self.number + 1) if self.number < MAX_COUNT else None

    def exercise(self) -> Exercise:
        chosen = exercises(DIFFICULTIES[self.difficulty], self.seed)
        return next(islice(chosen, self.number - 1, None))
