"""Read the two ends of a puzzle: from a text, or from a program's arguments."""

import re

from warpmaze.errors import InputError
from warpmaze.text.rows import Row, split_rows
from warpmaze.text.unwrapping import tidy
from warpmaze.text.wording import count, quoted

from .states import MAX_DISKS, is_whole, peg_names, read_state, shown, stray_peg

HELP = "Give a number of disks, such as 3, or a start and a goal, such as AAA CCC."

_WORD = re.compile(r"""[-+]?\d(?:[\w.]|,(?=\d{3}\b))*|[^-–—\s,;:=>→⇒⟶➡/|"'`“”‘’()\[\]{}.]+""")
_LABELS = ({"start", "from"}, {"goal", "to", "end"})
_UNITS = {"disk", "disks", "disc", "discs"}


def read_ends(text: str, pegs: int = 3, most: int = MAX_DISKS) -> tuple[str, str]:
    """The start and the goal, from a number of disks or from two states."""
    names = peg_names(pegs)
    words = _words(text)
    if not words:
        raise InputError(HELP, 1, 1)
    if words[0].text.lstrip("+-")[:1].isdigit():
        disks = _disks(words[0], most)
        if words[1:]:
            raise words[1].error(f"{quoted(words[1].text)} follows the number of disks. {HELP}")
        return names[0] * disks, names[-1] * disks
    for word in words[:2]:
        if len(word.text) > most:
            raise word.error(f"At most {most:,} disks fit here, not {len(word.text):,}.", most)
        if fault := stray_peg(word.text, pegs):
            raise word.error(fault[1], fault[0])
    if len(words) == 1:
        raise words[0].error(f"The goal is missing. {HELP}", len(words[0].text))
    start, goal, *more = words
    if more:
        raise more[0].error(f"{quoted(more[0].text)} follows the goal. {HELP}")
    if len(start.text) != len(goal.text):
        has = count(len(start.text), "disk")
        message = f"The start has {has}, but the goal has {len(goal.text):,}."
        raise goal.error(message, min(len(start.text), len(goal.text)))
    return start.text.upper(), goal.text.upper()


def given_ends(
    disks: int | None, start: str | None, goal: str | None, pegs: int = 3
) -> tuple[str, str]:
    """The start and the goal. One that is not given is a tower on the first or the last peg."""
    names = peg_names(pegs)
    start, goal = (None if state is None else read_state(state, pegs) for state in (start, goal))
    given = [state for state in (start, goal) if state is not None]
    if disks is None:
        if not given:
            raise InputError("Give a number of disks, or a start or a goal.")
        disks = len(given[0])
    elif not (is_whole(disks) and 0 <= disks <= MAX_DISKS):
        raise InputError(_bad_count(shown(disks), MAX_DISKS))
    elif given and len(given[0]) != disks:
        has = count(len(given[0]), "disk")
        raise InputError(f"The state {quoted(given[0])} has {has}, not {disks:,}.")
    return names[0] * disks if start is None else start, names[-1] * disks if goal is None else goal


def _words(text: str) -> list[Row]:
    """The first few words, without the labels that stand where they should."""
    words: list[Row] = []
    for row in tidy(split_rows(text, MAX_DISKS)):
        for found in _WORD.finditer(row.text):
            if len(words) > 2:
                return words
            if len(words) == 2 or found[0].lower() not in _LABELS[len(words)] | _UNITS:
                words.append(row.cut(*found.span()))
    return words


def _disks(word: Row, most: int) -> int:
    number = word.text.replace(",", "").removeprefix("+").removesuffix(".")
    if not (number.isdecimal() and len(number) < 10 and int(number) <= most):
        raise word.error(_bad_count(quoted(word.text), most))
    return int(number)


def _bad_count(value: str, most: int) -> str:
    return f"The number of disks is a whole number from 0 to {most:,}, not {value}."
