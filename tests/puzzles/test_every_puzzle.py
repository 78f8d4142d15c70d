"""What holds for each example of each puzzle."""

import re
from xml.etree import ElementTree

import pytest

from warpmaze.engine import registry as shelf
from warpmaze.engine import story
from warpmaze.engine.puzzle import Ends
from warpmaze.engine.timeline import Reel
from warpmaze.exports.poster import Poster
from warpmaze.render.frame import unpack

EXAMPLES = [example for puzzle in shelf.PUZZLES.values() for example in puzzle.examples]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.title)
def test_each_lesson_becomes_a_story_file_that_opens_and_draws(example):
    opened = shelf.read(example.source)
    assert opened.puzzle.lessons()
    for name in opened.puzzle.lessons():
        reel = Reel.of_lesson(opened, name, opened.puzzle.first(Ends()))
        told = story.tell(reel, story.Draft(first=max(reel.length - 200, 0)))
        again = story.read(told.document)
        assert again.id == told.id
        show = again.show()
        bodies = "".join(panel.picture.body for panel in show.panels)
        parts = {part for hook in re.findall('data-part="([^"]*)', bodies) for part in hook.split()}
        for frame in show.frames:
            assert parts & {part for keys in frame.marks.values() for part in unpack(keys)} or (
                not any(frame.marks.values())
            )
        svg = Poster.whole(show).svg(show.frames[-1], show.frames[-2], 0.5)
        assert "var(" not in svg
        assert len(ElementTree.fromstring(svg).findall(".//*[@data-view]")) == len(show.panels)
