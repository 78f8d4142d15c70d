"""From what is shown, and the options about its file, to that file."""

from pathlib import Path
from typing import NamedTuple, Self

from warpmaze.engine import story
from warpmaze.errors import InputError
from warpmaze.exports.kinds import BY_ENDING, KINDS, Kind, order_of
from warpmaze.exports.slideshow import Job
from warpmaze.plumbing.disk import check_folder
from warpmaze.text.wording import listed

from .options import Options
from .subject import timeline_of


class Export(NamedTuple):
    """A file that is ready to be drawn."""

    kind: Kind
    story: story.Story
    job: Job

    @classmethod
    def of(cls, thing: object, name: str, options: Options) -> Self:
        """`name` is that of the kind of file."""
        kind, views = KINDS[name], options.get("views", ())
        first, last, step = (options.get(option) for option in ("first", "last", "step"))
        if step and not kind.still:
            raise InputError("--step is for svg and png. Use --first and --last.")
        if kind.still and (first or last):
            raise InputError("A picture shows one step. Use --step.")
        asked = filter(options.get, ("theme", "shape", "short", "autoplay"))
        looks = {look: options[look] for look in asked}
        for look in looks.keys() - kind.looks:
            takers = [each for each in BY_ENDING if look in KINDS[each].looks]
            raise InputError(f"--{look} is for {listed(takers, len(takers))}.")
        timeline = timeline_of(thing, options, kind.still)
        if not kind.suits(timeline):
            raise InputError("This puzzle is too large to draw. Export it as md or json.")
        if kind.still:
            first = last = step or timeline.length - 1
        draft = story.Draft(options.get("title", ""), {}, first or 0, last, [*views] or None)
        made = story.make(timeline, draft)
        order = order_of(made, name, view=views[0] if len(views) == 1 else "", **looks)
        return cls(kind, made, kind.job(made, order))


def kind_for(output: Path, options: Options) -> str:
    """The name of the kind of file to write there."""
    kind, sheet = output.suffix.lower().removeprefix("."), options.get("sheet")
    if kind not in BY_ENDING:
        raise InputError(f"The output's name must end in one of .{', .'.join(BY_ENDING)}.")
    if sheet and kind != "html":
        raise InputError("A sheet is a web page, so the output's name must end in .html.")
    check_folder(output)
    return "sheet" if sheet else kind
