"""A story as Markdown: the puzzle in code blocks, and the steps as a list."""

import re
from functools import partial

from warpmaze.engine.definition import Listing
from warpmaze.engine.story import Story
from warpmaze.exports.slideshow import Job, Order
from warpmaze.plumbing.worker import Progress


def job(story: Story, _: Order) -> Job:
    puzzle, captions = story.timeline.puzzle, [frame.caption for frame in story.frames()]
    return partial(_write, story.timeline.title, puzzle.game.listings(puzzle.source.text), captions)


def _write(heading: str, listings: list[Listing], captions: list[str], progress: Progress) -> bytes:
    blocks = [f"# {_plain(heading)}"]
    for title, text, language in listings:
        body = (text if isinstance(text, str) else text()).strip("\r\n")
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", body)), default=0))
        blocks += [f"## {title}", f"{fence}{language}\n{body}\n{fence}"]
    steps = "".join(f"{step}. {_plain(caption)}\n" for step, caption in enumerate(captions))
    return "\n\n".join([*blocks, "## Steps", steps]).encode()


def _plain(text: str) -> str:
    """One line that Markdown shows as it is."""
    text = re.sub(r"[\0-\x08\x0e-\x1b\x7f]", "\ufffd", text)
    escaped = re.sub(r"[\\`*_\[\]<>#|~&${}@]|^[-+=]|:(?=\S)", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", escaped)
