"""What a fence says, made into a story with a way to show it."""

import shlex
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from warpmaze.engine import story
from warpmaze.engine.definition import Step
from warpmaze.engine.figure import Figure, Mode
from warpmaze.engine.puzzle import Puzzle
from warpmaze.engine.registry import Registry
from warpmaze.engine.subject import STEP_OPTIONS, puzzle_of, timeline_on
from warpmaze.engine.timeline import Timeline
from warpmaze.errors import InputError
from warpmaze.exports.kinds import chosen
from warpmaze.exports.slideshow import Order, Slideshow
from warpmaze.render.frame import Frame
from warpmaze.text.wording import listed, quoted

from .markdown import Fence

SWITCHES = ("autoplay", "slider")
SHOWING = ("title", "first", "last", "step", "views", "mark", "theme", *SWITCHES)
ALIASES = {"from": "start", "view": "views"}
PULL = "Drag the slider to pull the threads out of the maze and into the line."
PULLED = "The threads of the maze, laid end to end, make the line."

# Gives the text of a file that a fence names. Only the command has one.
ReadFile = Callable[[str], str]
Options = dict[str, Any]


class Exhibit(NamedTuple):
    """One of an article's figures, before it is drawn."""

    story: story.Story
    mode: Mode = "steps"
    step: int = 0  # At which it opens.
    autoplay: bool = False
    theme: str = ""

    def slideshow(self) -> Slideshow:
        """For paper, where there is no slider to drag."""
        show = Slideshow.of(self.story, Order("", theme=self.theme))
        frames = [
            each.but(caption=PULLED)
            if self.mode == "slider" and each.caption.startswith("Drag the slider")
            else each
            for each in show.frames
        ]
        return show._replace(frames=frames)

    def figure(self) -> Figure:
        figure = Figure.of(self.story.timeline, self.step, playable=self.mode != "still")
        mode = figure.mode if self.mode == "steps" else self.mode
        return figure._replace(mode=mode, autoplay=self.autoplay, theme=self.theme)


def exhibit(
    fence: Fence, before: Puzzle | None, registry: Registry, read_file: ReadFile | None
) -> Exhibit:
    """`before` is the puzzle of the figure before. An error has its line in the article."""
    in_body = False
    try:
        options, text = _options(fence.options, registry), fence.body
        for name in options.keys() & {"file", "visits"}:
            if not read_file:
                raise InputError(f"{name}= is only for the command. Paste the text into the fence.")
            options[name] = read_file(options[name])
        if "file" in options and text.strip():
            raise InputError("Give a body or file=, not both.")
        in_body = "file" not in options and "visits" not in options
        timeline = _timeline(options.pop("file", text), options, before, registry)
        return _shown(timeline, options)
    except InputError as error:
        if error.line and in_body:
            raise InputError(error.message, fence.line + error.line, error.column) from None
        spot = f"In its file, line {error.line}, column {error.column}: " if error.line else ""
        raise InputError(spot + error.message, fence.line, 1) from None


def parts_named(puzzle: Puzzle, name: str) -> list[str]:
    if parts := puzzle.definition.parts_named(puzzle.game, name):
        return parts
    raise InputError(f"This figure has nothing that is named {quoted(name)}.")


def _options(written: str, registry: Registry) -> Options:
    words = shlex.shlex(written, posix=True)
    words.whitespace_split, words.commenters = True, ""
    try:
        pairs = [word.partition("=") for word in words]
    except ValueError:
        raise InputError("A quotation in the options is not closed.") from None
    reading = _reading_options(registry)
    known = ["puzzle", "file", *STEP_OPTIONS, *SHOWING, *reading]
    options: Options = {}
    for key, equals, value in pairs:
        name = key.lstrip("-").replace("-", "_")
        if (name := ALIASES.get(name, name)) not in known or name == "path":
            raise InputError(f"A figure has no option {quoted(key)}.")
        if name in SWITCHES or reading.get(name) is bool:
            if (word := value.lower()) not in ("", "1", "true", "0", "false"):
                raise InputError(f"{key} stands by itself, with no value.")
            options[name] = word not in ("0", "false")
        elif not equals:
            raise InputError(f"{key} needs a value, as in {key}=…")
        elif name in ("views", "mark"):
            options[name] = [*options.get(name, ()), *value.replace(",", " ").split()]
        else:
            options[name] = value
    return options


def _reading_options(registry: Registry) -> dict[str, type]:
    """The choices about how to read a text, of any puzzle."""
    sources = (definition.source for definition in registry.definitions.values())
    fields = {name: kind for source in sources for name, kind in source.__annotations__.items()}
    return {name: kind for name, kind in fields.items() if name not in ("puzzle", "text")}


def _timeline(text: str, options: Options, before: Puzzle | None, registry: Registry) -> Timeline:
    reading = [name for name in ("puzzle", *_reading_options(registry)) if name in options]
    if story.is_story(text):
        if own := reading + [name for name in STEP_OPTIONS if name in options]:
            raise InputError(f"A story has its own puzzle and steps, so leave out {listed(own)}.")
        return story.read(text, registry).timeline
    if text.strip():
        puzzle = puzzle_of(text, options, registry)
    elif not before:
        raise InputError("This fence is empty, and there is no puzzle before it to take up.")
    elif reading == [] or (reading == ["puzzle"] and options["puzzle"] == before.source.puzzle):
        puzzle = before
    else:
        puzzle = puzzle_of(before.source.text, {"puzzle": before.source.puzzle} | options, registry)
    timeline = timeline_on(puzzle, options, puzzle.source.text)
    if "lesson" in options or "visits" in options:
        return timeline
    usual = [view for view in timeline.views if not view.on_request]
    return timeline if "views" in options else replace(timeline, views=usual)


def _shown(timeline: Timeline, options: Options) -> Exhibit:
    moving = any(options.get(name) for name in (*SWITCHES, "first", "last"))
    still = "mark" in options or ("step" in options and not moving)
    if still and moving:
        raise InputError("With mark= a figure is a still, so it has no range, autoplay or slider.")
    first, last = options.get("first", 0), options.get("last")
    step = timeline.number(str(options.get("step", first)))
    names = options.get("views") or [view.name for view in timeline.views]
    is_flattening = timeline.length == 1 or options.get("lesson") == "flatten"
    pulls = options.get("slider") and is_flattening and {"maze", "line"} <= {*names}
    if pulls:
        timeline, first, last, step = _one(timeline, Frame(PULL), 0), 0, 0, 0
    elif still:
        first = last = step
    if marks := options.get("mark"):
        frame, puzzle = timeline.step(step).frame, timeline.puzzle
        if timeline.length == 1:  # Nobody walks here, so only what shows the puzzle stays.
            tokens = {name: at for name, at in frame.tokens.items() if name != "walker"}
            kept = {mark: frame.marks[mark] for mark in {*frame.marks} - {"last", "jump"}}
            frame = Frame(f"Marked: {listed(marks, 20)}.", kept, tokens, frame.texts)
        frame = frame.marked(hint=[part for name in marks for part in parts_named(puzzle, name)])
        timeline, first, last, step = _one(timeline, frame, step), 0, 0, 0
    title = options.get("title", "")
    # With one step, the title is all that there is to say.
    captions = {str(step): title} if title and (still or timeline.length == 1) else {}
    made = story.make(timeline, story.Draft(title, captions, first, last, names or None))
    if not 0 <= (step := step - timeline.number(first)) < made.timeline.length:
        raise InputError("The step lies outside the range from first to last.")
    if options.get("slider") and not pulls and made.timeline.length == 1:
        raise InputError("A slider needs steps to drag, or the views maze and line.")
    mode: Mode = "slider" if pulls else "scrub" if options.get("slider") else "steps"
    theme = chosen("theme", options.get("theme", ""))
    return Exhibit(made, "still" if still else mode, step, bool(options.get("autoplay")), theme)


def _one(timeline: Timeline, frame: Frame, step: int) -> Timeline:
    """Only that step, with another frame."""
    only = [Step(frame, timeline.step(step).state)]
    return replace(timeline, length=1, steps=lambda n: only[n.start : n.stop], visits=None)
