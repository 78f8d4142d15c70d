"""Hanoi's levels: from two disks, through whole towers, to scrambled starts and goals."""

from warpmaze.engine.definition import Level, Source


def _level(title: str, aim: str, ends: str, lesson: str = "solve") -> Level:
    return Level(title, aim, Source("hanoi", ends), lesson, ["pegs"])


LEVELS = (
    _level("Two disks", "Drag the disks to C, never large onto small.", "AA CC", "recursion"),
    _level("Gather", "Stack the disks on C, the largest first.", "BBA CCC"),
    _level("Spread out", "Match the goal, with one disk on each peg.", "AAA ABC"),
    _level("Three disks", "Move the whole tower to C.", "AAA CCC", "recursion"),
    _level("Detour", "Match the goal: the largest disk may move twice.", "BBA AAB"),
    _level("Four disks", "Stack the disks on C.", "BCBA CCCC"),
    _level("Scramble", "Match the goal.", "BAAA ABAC"),
    _level("Tall tower", "Move the whole tower to C.", "AAAA CCCC", "count"),
    _level("Sidestep", "Match the goal: the direct way is not the shortest.", "BBCA BAAC"),
    _level("Five disks", "Match the goal.", "AAAAA ACBBC"),
    _level("Tidy up", "Stack the disks on C.", "CBCBA CCCCC"),
    _level("Tangle", "Match the goal.", "CABCA BCBAC"),
)
