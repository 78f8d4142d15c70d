"""A large maze in flat arrays, which take a tenth of the memory that its lists and dicts do.

So a server can keep many such mazes ready for their next move. A look-up is a little slower.
"""

from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import accumulate
from typing import Any

from .line import Line
from .maze import Figures, Maze

_ABSENT = -1


def packed(maze: Maze) -> Maze:
    twins = entries = ByPosition(maze.line.twins, len(maze.line))
    if maze.line.entries != maze.line.twins:
        entries = ByPosition(maze.line.entries, len(maze.line))
    line = _PackedLine(_Words(maze.line.spots), twins, entries)
    flat = replace(maze, line=line, names=_Words(maze.names), cells=array("i", maze.cells))
    return PackedMaze(**_fields(flat))


def _fields(maze: Maze) -> dict[str, Any]:
    return {field.name: getattr(maze, field.name) for field in fields(maze)}


class ByPosition(Mapping[int, int]):
    """A number for some positions of a line."""

    def __init__(self, numbers: Mapping[int, int], length: int) -> None:
        self._numbers = array("i", [_ABSENT]) * length
        for position, number in numbers.items():
            self._numbers[position] = number

    def __getitem__(self, position: int) -> int:
        if 0 <= position < len(self._numbers) and self._numbers[position] != _ABSENT:
            return self._numbers[position]
        raise KeyError(position)

    def __iter__(self) -> Iterator[int]:
        return (position for position, number in enumerate(self._numbers) if number != _ABSENT)

    def __len__(self) -> int:
        return len(self._numbers) - self._numbers.count(_ABSENT)


class _Words(Sequence[str]):
    def __init__(self, words: Sequence[str]) -> None:
        self._text = "".join(words)
        self._starts = array("i", accumulate(map(len, words), initial=0))

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        index = range(len(self))[index]
        return self._text[self._starts[index] : self._starts[index + 1]]

    def __iter__(self) -> Iterator[str]:
        return map(self._text.__getitem__, map(slice, self._starts, self._starts[1:]))

    def __len__(self) -> int:
        return len(self._starts) - 1


class _Positions(Mapping[str, tuple[int, ...]]):
    """Where each node stands, found by bisecting the stops in the order of their names."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names, listed = names, list(names)
        self._stops = array("i", sorted(range(len(listed)), key=listed.__getitem__))
        self._count = len(set(listed))

    def __getitem__(self, name: str) -> tuple[int, ...]:
        first = bisect_left(self._stops, name, key=self._names.__getitem__)
        end = bisect_right(self._stops, name, first, key=self._names.__getitem__)
        if stops := self._stops[first:end]:
            return tuple(2 * stop + 1 for stop in stops)
        raise KeyError(name)

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys(self._names))

    def __len__(self) -> int:
        return self._count


@dataclass(frozen=True)
class _PackedLine(Line):
    packed_twins: ByPosition
    packed_entries: ByPosition

    @cached_property
    def twins(self) -> Mapping[int, int]:
        return self.packed_twins

    @cached_property
    def entries(self) -> Mapping[int, int]:
        return self.packed_entries


class PackedMaze(Maze):
    @cached_property
    def positions(self) -> Mapping[str, tuple[int, ...]]:
        return _Positions(self.names)

    @cached_property
    def figures(self) -> Figures:
        return self.unpacked().figures

    def unpacked(self) -> Maze:
        """A copy for work on the whole maze. The tables that it makes go when it does."""
        return replace(Maze(**_fields(self)), line=Line([*self.line.spots]), names=[*self.names])
