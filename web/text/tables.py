"""The tokenizer for tables: cut a text into possible rows, and those into values.

A *word* is a value as it is spelled, such as `1.0`, and the value is its one name, `1`. A `Syntax`
holds all in which one puzzle's tables differ from another's. Which rows are the table is for
the puzzle to say.
"""

import csv
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, islice
from string import ascii_uppercase
from typing import NamedTuple, Self

from warpmaze.errors import InputError

from .rows import Row

WORD = re.compile(r"""'[^']?'|"[^"]?"|[^\s,;|]+""")
ELLIPSES = frozenset(("..", "...", "…"))
ELIDED = (
    "This array was printed with “...” in place of some of its values. Print it whole: "
    "print(array.tolist()) in NumPy or PyTorch, or print(frame.to_csv()) in pandas."
)
_NAME = re.compile(r"[$:.]?[^\W\d][\w.:]+")
_LINE = r"[^\[\]{}\n]+"
_LIST = r"(?<=[\[{(])[^\[\]{}()]*(?=[\]})])"


class Syntax(NamedTuple):
    separators: str  # They part values, as spaces do. A quotation mark may be one.
    comment: re.Pattern[str]
    name_of: Callable[[str], str]
    is_run: Callable[[str], bool]  # Whether a lone word is a whole row, such as `1011`.
    empty: str = ""  # The value of an empty cell, if a table may have one.


class Entry(NamedTuple):
    """One row of a table."""

    row: Row
    values: Sequence[str]

    @property
    def last_line(self) -> int:
        return self.row.line + self.row.text.count("\n")


@dataclass(frozen=True)
class Source:
    """Rows as one text. An edit must keep its length, so that errors find their spot."""

    rows: Sequence[Row]
    text: str
    starts: Sequence[int]
    syntax: Syntax

    @classmethod
    def of(cls, rows: Sequence[Row], syntax: Syntax) -> Self:
        starts = [0, *accumulate(len(row.text) + 1 for row in rows)]
        return cls(rows, "\n".join(row.text for row in rows), starts, syntax)

    def without_comments(self) -> Self:
        if not _may_have_comment(self.text):
            return self
        return replace(self, text=self.syntax.comment.sub(blank, self.text))

    @cached_property
    def names(self) -> Counter[str]:
        """How often each word occurs that could name a constant."""
        return Counter(name for line in self.text.split("\n") for name in _NAME.findall(line))

    def records(self) -> Iterator["TableRow"]:
        """Every line, even one of nothing but separators."""
        texts = self.text.split("\n")
        return (TableRow(self, *line) for line in zip(self.starts, texts, strict=False))

    def lines(self, edited: str = "") -> Iterator["TableRow"]:
        """The filled parts between line ends and square or curly brackets, perhaps of an edit."""
        return TableRow(self, 0, edited or self.text).parts(_LINE)

    def lists(self) -> Iterator["TableRow"]:
        """The innermost lists, which may each span lines."""
        bracketed = any(bracket in self.text for bracket in "[{(")
        return TableRow(self, 0, self.text if bracketed else "").parts(_LIST)


@dataclass(frozen=True)
class TableRow:
    """The part `text` of a source, from `start` on. It may be one row of a table."""

    source: Source
    start: int
    text: str

    def cut(self, start: int, stop: int | None = None) -> Self:
        return type(self)(self.source, self.start + start, self.text[start:stop])

    def parts(self, pattern: str) -> Iterator[Self]:
        """The filled parts of it that match."""
        parts = (self.cut(*found.span()) for found in re.finditer(pattern, self.text))
        return (part for part in parts if part.spaced().strip())

    def gap_to(self, later: Self) -> str:
        """The source's text between the two."""
        return self.source.text[self.start + len(self.text) : later.start]

    def located(self) -> Row:
        """Its text, at the line and column where it begins."""
        y = bisect_right(self.source.starts, self.start) - 1
        row = self.source.rows[y]
        return Row(self.text, row.line, row.column + self.start - self.source.starts[y])

    def error(self, message: str, index: int = 0) -> InputError:
        """An error that points at `text[index]`."""
        return self.cut(index).located().error(message)

    def spaced(self) -> str:
        """Its text with spaces for separators."""
        text = self.text
        for separator in self.source.syntax.separators:
            text = text.replace(separator, " ")
        return text

    def words(self) -> list[str]:
        text, spaced, empty = self.text.strip(), self.spaced(), self.source.syntax.empty
        text = text.replace("\n", " ")
        if empty and "'" not in text and _has_empty_cell(text):
            return replace(self, text=re.sub("[;\t]", ",", text)).cells(",")
        return WORD.findall(text) if "'" in spaced or '"' in spaced else spaced.split()

    def cells(self, separator: str) -> list[str]:
        """Its words as a spreadsheet sees them: each separator starts one, perhaps empty."""
        words = [self.text]
        with suppress(csv.Error):  # A field is too long to be a value.
            words = next(csv.reader([" ".join(self.text.split())], delimiter=separator))
        return [word.strip() or self.source.syntax.empty for word in words]

    @cached_property
    def bare(self) -> bool:
        """Whether it is one run of characters, each of which is a value."""
        first, *others = self.spaced().split(maxsplit=1) or [""]
        return not others and self.source.syntax.is_run(first)

    @cached_property
    def values(self) -> Sequence[str]:
        """The names of its words. They are kept as one string if each is a character."""
        if self.bare:
            return self.spaced().strip()
        words = self.words()
        names = {word: self.source.syntax.name_of(word) for word in set(words)}
        if any(word != name for word, name in names.items()):
            words = list(map(names.__getitem__, words))
        return "".join(words) if all(len(name) == 1 for name in names.values()) else words

    @cached_property
    def symbols(self) -> frozenset[str]:
        return frozenset(self.values)

    def span(self, index: int) -> tuple[int, int]:
        """Where a value stands, if none is empty. The one after the last stands just beyond it."""
        if index == len(self.values):
            end = len(self.spaced().rstrip())
            return end, end
        return next(islice(self.spans(), index, None))

    def spans(self) -> Iterator[tuple[int, int]]:
        return (
            found.span() for found in re.finditer(r"\S" if self.bare else r"\S+", self.spaced())
        )


def _may_have_comment(text: str) -> bool:
    return "/" in text or "# " in text or ", --" in text or ("#" in text and "]" in text)


def _has_empty_cell(text: str) -> bool:
    tight = text.replace(" ", "").replace(";", ",")
    return tight.startswith(",") or ",," in tight or "\t\t" in text


def blank(found: re.Match[str]) -> str:
    return "\n".join(" " * len(line) for line in found[0].split("\n"))


def runs_of(rows: Iterable[TableRow], joins: Callable[[str], object]) -> list[list[TableRow]]:
    """The rows, parted wherever the text between two is not what `joins` the rows of a table."""
    runs: list[list[TableRow]] = [[]]
    for row in rows:
        if runs[-1] and not joins(runs[-1][-1].gap_to(row)):
            runs.append([])
        runs[-1].append(row)
    return runs


def commonest_width(rows: Iterable[TableRow | Entry]) -> int:
    return Counter(len(row.values) for row in rows).most_common(1)[0][0]


def without_numbering(table: list[Entry]) -> list[Entry]:
    """The table without the labels of its columns and rows, which pandas and sheets write."""

    def is_numbering(values: Sequence[str]) -> bool:
        labels = [value for value in values if value != " "]
        return len(labels) > 3 and counts_up(labels)

    if table[1:] and is_numbering(table[0].values):
        table = table[1:]
    if is_numbering([values[0] for _, values in table]):
        table = [Entry(row, values[1:]) for row, values in table]
    return table


def counts_up(labels: Sequence[str]) -> bool:
    """Whether they run 0, 1, 2… or 1, 2, 3… or A, B, C…, perhaps as `c1` or `1:`."""
    if len(labels) <= 26 and ascii_uppercase.startswith("".join(labels).upper()):
        return True
    return any(
        all(re.sub(r"\D", "", label) == str(n) for n, label in enumerate(labels, first))
        for first in (0, 1)
    )
