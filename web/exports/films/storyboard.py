"""Which steps a film shows, and for how long. Times are in milliseconds."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from warpmaze.engine.definition import groups
from warpmaze.render.frame import Frame

WALKING, FLYING = 400, 1440

SHORT = 12_000  # The longest loop,
OPENING, CLOSING = 900, 1300  # how long it rests at its ends,
PAUSE, GLANCE = 100, 700  # and after a motion, or on a step without one.
SHORT_FLYING = 1280
MAX_GLANCES = 60  # Of a story that is shown as a time-lapse.
GREYING = {"plain", "ghost"}  # The marks that take a part's colour away.


class Shot(NamedTuple):
    frame: Frame
    motion: int  # That leads to it from the shot before.
    hold: int


def in_full(frames: Sequence[Frame]) -> list[Shot]:
    """Each step is held long enough to read."""
    return [
        Shot(frame, motion, min(700 + 22 * len(frame.caption), 6000))
        for frame, motion in zip(frames, _motions(frames, FLYING), strict=True)
    ]


def short_loop(frames: Sequence[Frame], jumps: tuple[str, ...] = ()) -> list[Shot]:
    """The liveliest stretch. Its outcome, in full colour, opens and closes it."""
    motions, time = _motions(frames, SHORT_FLYING), SHORT - OPENING - CLOSING
    if SHORT_FLYING not in motions and 2 * sum(map(bool, motions)) < len(frames):
        steps = [run[-1] for run in groups(len(frames), MAX_GLANCES)]
        shots = [Shot(frames[step], 0, min(time // len(steps), GLANCE)) for step in steps]
        last = len(frames) - 1
    else:
        every = [Shot(f, m, PAUSE if m else GLANCE) for f, m in zip(frames, motions, strict=True)]
        first, last = _liveliest(every, time - GLANCE, jumps)
        shots = [Shot(frames[first - 1], 0, GLANCE), *every[first : last + 1]]
    outcome = next(filter(_is_coloured, frames[last:]), _coloured(frames[last]))
    return _joined([Shot(outcome, 0, OPENING), *shots, Shot(outcome, 0, CLOSING)])


def _motions(frames: Sequence[Frame], flying: int) -> list[int]:
    def motion(old: Frame, new: Frame) -> int:
        moved = any(old.tokens.get(name, place) != place for name, place in new.tokens.items())
        return flying if new.flights else WALKING if moved or new.via else 0

    return [0, *(motion(old, new) for old, new in pairwise(frames))]


def _liveliest(shots: Sequence[Shot], time: int, jumps: tuple[str, ...]) -> tuple[int, int]:
    """The first and last of the shots with the best motion in that time. Later ones win a tie."""
    worths = [_worth(shot, jumps) for shot in shots]
    before, best, first, spent = [0, *accumulate(worths)], (0.0, 1, 1), 1, 0
    for last in range(1, len(shots)):
        spent += shots[last].motion + shots[last].hold
        while spent > time:
            spent -= shots[first].motion + shots[first].hold
            first += 1
        best = max(best, (before[last + 1] - before[first], first, last))
    _, first, last = best
    top = max(worths)  # Beside the best flights, lesser motion would only be a wait.
    flights = [n for n in range(first, last + 1) if shots[n].frame.flights and worths[n] == top]
    return (flights[0], flights[-1]) if flights else (first, last)


def _worth(shot: Shot, jumps: tuple[str, ...]) -> float:
    """Flights are best, and then jumps, as through warps. Motion in grey counts for little."""
    frame = shot.frame
    leaps = any(key.startswith(jumps) for key, *_ in frame.via)
    worth = shot.motion * (4 if frame.flights else 2 if leaps else 1)
    return worth / 16 if frame.marks.get("plain") else worth


def _is_coloured(frame: Frame) -> bool:
    return not any(frame.marks.get(mark) for mark in GREYING)


def _coloured(frame: Frame) -> Frame:
    return frame.but(marks={mark: on for mark, on in frame.marks.items() if mark not in GREYING})


def _joined(shots: Sequence[Shot]) -> list[Shot]:
    """A frame that follows itself is held longer."""
    joined = [shots[0]]
    for shot in shots[1:]:
        if shot.frame is joined[-1].frame:
            joined[-1] = joined[-1]._replace(hold=joined[-1].hold + shot.hold)
        else:
            joined.append(shot)
    return joined
