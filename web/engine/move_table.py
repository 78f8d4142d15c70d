"""A game's rules as a table, by which static/js/figure/table-walk.js plays it with no server.

A *place* is the key of a state, less its history: a position of the line, or the pegs of a tower.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import msgspec

from warpmaze.render.frame import Frame

from .definition import Blocked
from .puzzle import Puzzle

Json = dict[str, Any]

# A set in hexadecimal, capitals, a small letter alone or after its id's prefix, or a number.
_BLANK = re.compile(
    r'((?<=#)[0-9a-f]+|[A-Z]+(?![a-z])|(?:(?<![A-Za-z])|(?<="[a-z]))[a-z](?![A-Za-z])|[0-9]+)'
)
_MANY = 987_654_321  # Stands for any count in a sentence.


def move_table(puzzle: Puzzle, first_state: Any, most_bytes: int) -> Json | None:
    """None if the puzzle has no table, or if its JSON would be larger."""
    offline = puzzle.definition.offline
    if not offline or offline.least_bytes(puzzle.game) > most_bytes:
        return None
    table = offline.move_table(puzzle.game, first_state)
    return table if len(msgspec.json.encode(table)) <= most_bytes else None


def place_of(puzzle: Puzzle, state: Any) -> str | None:
    offline = puzzle.definition.offline
    return offline.place_of(state) if offline and state is not None else None


def with_any_count(sentence: Callable[[int], str]) -> str:
    """The sentence, with {count} in place of a count that is more than one."""
    return sentence(_MANY).replace(f"{_MANY:,}", "{count}")


def endings(fewest: int, verdict: Callable[[int, bool], str], midway: str) -> Json:
    """What is said at the goal. `verdict` is given the moves made, and whether one was led.

    `midway` is for a reader who took over from a story, and whose moves are not the whole way.
    """
    return {
        "fewest": fewest,
        "best": verdict(fewest, False),
        "longer": with_any_count(lambda moves: verdict(moves, False)),
        "led": with_any_count(lambda moves: verdict(moves, True)),
        "midway": midway,
    }


def places_table(
    frames: Mapping[str, Frame],
    moves: Sequence[str],
    after: Callable[[str, str], tuple[str, Frame]],
) -> Json:
    """For each place its frame, and then one for each move, which has only what is new in it.

    `after` gives the place and the frame that a move leads to from a place, or raises Blocked.
    """
    standing = {place: frame.to_json() for place, frame in frames.items()}

    def row(place: str) -> Iterator[Json]:
        yield standing[place]
        for move in moves:
            try:
                there, frame = after(place, move)
                yield {"place": there, **_news(frame.to_json(), standing[there])}
            except Blocked as blocked:
                yield {"caption": str(blocked)}

    forms, filled = _as_forms([frame for place in frames for frame in row(place)])
    width = 1 + len(moves)
    places = {
        place: ",".join(filled[n * width : (n + 1) * width]) for n, place in enumerate(frames)
    }
    return {"moves": list(moves), "forms": forms, "places": places}


def _news(new: Json, old: Json) -> Json:
    return {
        key: _news(value, old.get(key, {})) if key in ("marks", "tokens") else value
        for key, value in new.items()
        if value != old.get(key)
    }


def _as_forms(frames: Sequence[Json]) -> tuple[list[list[str | int]], list[str]]:
    """Most frames differ only in names and numbers, so their JSON is a form with blanks.

    A form is a list of texts and of the numbers of its blanks. A frame is then the number of its
    form, and a word for each blank.
    """
    alike = defaultdict[tuple[str, ...], dict[int, list[str]]](dict)
    for index, frame in enumerate(frames):
        pieces = _BLANK.split(msgspec.json.encode(frame).decode())
        alike[tuple(pieces[::2])][index] = pieces[1::2]
    forms, filled = [], [""] * len(frames)
    for number, (texts, words) in enumerate(alike.items()):
        form: list[str | int] = []
        blanks: dict[tuple[str, ...], int] = {}
        text = texts[0]
        for column, following in zip(zip(*words.values(), strict=True), texts[1:], strict=True):
            if len({*column}) == 1:
                text += column[0] + following
            else:
                form += [text, blanks.setdefault(column, len(blanks))]
                text = following
        forms.append([*form, text])
        for index, *its_words in zip(words, *blanks, strict=True):
            filled[index] = " ".join([str(number), *its_words])
    return forms, filled
