"""A story written as a fence: with options if they can say it, and else with the story itself."""

import re
import shlex
from collections.abc import Iterator
from contextlib import suppress

import msgspec

from warpmaze.engine.definition import Blocked, Ends
from warpmaze.engine.registry import Registry
from warpmaze.engine.story import MAX_STEPS, Story
from warpmaze.engine.timeline import Timeline
from warpmaze.errors import InputError

from . import markdown
from .fences import Options, exhibit


def fence_of(
    story: Story, whole: Timeline, first: int, lesson: str, autoplay: bool, registry: Registry
) -> str:
    """The story was cut from `whole`, from its step `first` on. That may be the `lesson` named."""
    told, text = story.timeline, whole.puzzle.source.text
    for options in _wordings(told, whole, first, lesson, registry):
        [fence] = markdown.fences(markdown.blocks(_fence(options, text)))
        with suppress(InputError):
            if _look(made := exhibit(fence, None, registry, None).story.timeline) == _look(told):
                title = "" if told.title == made.title else told.title
                return _fence(options | {"title": title, "autoplay": autoplay}, text)
    a_step_a_line = re.sub(r'(?<=[\[,])(?=\{"frame":)', "\n", story.document)
    return _fence({"autoplay": autoplay}, a_step_a_line)


def _wordings(
    told: Timeline, whole: Timeline, first: int, lesson: str, registry: Registry
) -> Iterator[Options]:
    """Options that may give these steps, the shortest first."""
    puzzle, last = whole.puzzle, first + told.length - 1
    reading = msgspec.to_builtins(puzzle.source)
    del reading["text"]
    if reading["puzzle"] == next(iter(registry.definitions)):
        del reading["puzzle"]
    ends_of = puzzle.definition.walking.ends
    ends, usual = ends_of(whole.step(0).state), ends_of(puzzle.game.first(Ends()))
    own_ends = {
        "from": ends.start != usual.start and str(ends.start),
        "goal": ends.goal != usual.goal and str(ends.goal),
    }
    # A story does not say which lesson it was made from, but it may still have that one's title.
    named = (each.name for each in puzzle.lessons() if each.title == whole.title)
    if lesson := lesson or next(named, ""):
        steps = {"lesson": lesson, "first": first, "last": last < whole.length - 1 and str(last)}
    elif last < MAX_STEPS and (moves := _moves(whole, last)) is not None:
        steps = {"moves": moves, "first": first}
    else:
        return
    views = {"views": ",".join(view.name for view in told.views)}
    # A lesson may have chosen its goal by itself.
    for its_ends in ({}, own_ends) if any(own_ends.values()) else ({},):
        yield reading | its_ends | steps
        yield reading | its_ends | steps | views


def _moves(walk: Timeline, last: int) -> str | None:
    """A walk keeps only its states, so each move is found by trying those that are likely."""
    game, likely = walk.puzzle.game, walk.puzzle.definition.walking.likely_moves
    states, moves, at = [step.state for step in walk.steps(range(last + 1))], [], 0
    while at < last:
        for move in likely(game, states[at + 1], states[min(at + 2, last)]):
            with suppress(InputError, Blocked):
                way = game.play(states[at], move)
                if way and way == states[at + 1 : at + 1 + len(way)]:
                    break
        else:
            return None
        moves.append(move)
        at += len(way)
    return re.sub("(?<=[<>]) (?=[<>])", "", " ".join(moves))


def _look(timeline: Timeline) -> object:
    """All that a reader sees of it, but for its title."""
    frames = [step.frame.to_json() for step in timeline.steps(range(timeline.length))]
    return timeline.puzzle.game.save(), timeline.layouts, frames


def _fence(options: Options, body: str) -> str:
    """Options without a value are left out. No line of the body can close it."""
    words = (
        name.replace("_", "-") + ("" if value is True else f"={shlex.quote(str(value))}")
        for name, value in options.items()
        if value
    )
    info = " ".join([markdown.FENCE, *words]).replace("\n", " ").replace("\r", " ")
    sign = "~" if "`" in info else "`"
    edge = sign * (1 + max(map(len, re.findall(f"{sign}{{2,}}", body)), default=2))
    return "\n".join([edge + info, body.removesuffix("\n"), edge, ""])
