"""Light chasing, which leaves only one line of switches unknown.

Cut the board into lines across its longer side, and keep each as an int. Once the presses in the
lines up to i are chosen, only the switch just beyond a light of line i can still change it. So

    presses[i + 1] = lit[i] + spread(presses[i]) + presses[i - 1]    (mod 2)

and the first line, the *seed*, forces all the others. The line forced beyond the last does not
exist, and whatever the chase asks of it is the *residue*. A seed solves the board exactly when its
residue is 0. A torus has a line before the first, so there the seed is two lines, and the residue
is how far the chase is from coming back round to them.
"""

from collections.abc import Sequence

from .board import Board, digits, from_digits


class Chase:
    """Chasing on the boards of one shape."""

    def __init__(self, shape: Board) -> None:
        self.torus = shape.torus
        self.sideways = shape.columns > shape.rows
        self.width, self.length = sorted((shape.rows, shape.columns))
        self.full = (1 << self.width) - 1
        self.dark = [0] * self.length

    def cut(self, bits: int) -> list[int]:
        """A set of cells as lines."""
        text = digits(bits, self.width * self.length)
        if self.sideways:
            return [from_digits(text[i :: self.length]) for i in range(self.length)]
        return [from_digits(text[i : i + self.width]) for i in range(0, len(text), self.width)]

    def join(self, lines: Sequence[int]) -> int:
        """Lines as a set of cells."""
        form = f"0{self.width}b"
        backwards = "".join([format(line, form) for line in reversed(lines)])
        if self.sideways:
            backwards = "".join([backwards[i :: self.width] for i in range(self.width)])
        return int(backwards, 2)

    def spread(self, line: int) -> int:
        """The lights that the presses in a line toggle in that same line."""
        wrapped = line << self.width - 1 ^ line >> self.width - 1 if self.torus else 0
        return (line << 1 ^ line ^ line >> 1 ^ wrapped) & self.full

    def run(self, seed: int, lit: Sequence[int]) -> tuple[list[int], int]:
        """The presses that a seed forces, line by line, and its residue."""
        before, line = seed >> self.width, seed & self.full
        presses = []
        for lights in lit:
            presses.append(line)
            before, line = line, lights ^ self.spread(line) ^ before
        return presses, (before << self.width | line) ^ seed if self.torus else line

    def quiet(self, seed: int) -> int:
        """The quiet pattern of a seed that has no residue on the dark board."""
        return self.join(self.run(seed, self.dark)[0])

    def effects(self) -> list[int]:
        """What each bit of the seed adds to the residue.

        A chase on the dark board only adds and spreads, so it commutes with spreading and, on a
        torus, with turning. One chase therefore gives the effects of a whole line of the seed.
        """
        if self.torus:
            firsts = [self.run(seed, self.dark)[1] for seed in (1, 1 << self.width)]
            return [self._turned(first, by) for first in firsts for by in range(self.width)]
        # Bit j spreads to the bits j - 1, j and j + 1, and its effect to the sum of theirs.
        effects = [0, self.run(1, self.dark)[1]]
        for _ in range(self.width - 1):
            effects.append(self.spread(effects[-1]) ^ effects[-1] ^ effects[-2])
        return effects[1:]

    def _turned(self, pair: int, by: int) -> int:
        """Two lines, each turned round the torus."""
        before, line = (
            (half << by | half >> self.width - by) & self.full
            for half in (pair >> self.width, pair & self.full)
        )
        return before << self.width | line
