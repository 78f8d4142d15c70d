"""What holds for each example of each puzzle."""

from xml.etree import ElementTree

import pytest

from tests.registry import EXAMPLES, REGISTRY, lesson_of
from warpmaze import InputError
from warpmaze.engine import story
from warpmaze.exports.posters.poster import Poster
from warpmaze.exports.slideshow import Slideshow
from warpmaze.render.frame import NODE, Frame, unpack

LESSONS = [
    pytest.param(example.source, lesson.name, id=f"{example.title}-{lesson.name}")
    for example in EXAMPLES
    for lesson in REGISTRY.read(example.source).lessons()
]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example.title)
def test_each_example_has_lessons_and_refuses_others(example):
    puzzle = REGISTRY.read(example.source)
    with pytest.raises(InputError, match=f"no lesson “nonesuch”, only {puzzle.lessons()[0].name}"):
        lesson_of(puzzle, "nonesuch")


@pytest.mark.parametrize(("source", "lesson"), LESSONS)
def test_a_lesson_marks_and_moves_only_what_its_views_have(source, lesson):
    timeline = lesson_of(REGISTRY.read(source), lesson)
    drawings = [panel.drawing for panel in timeline.panels()]
    elements = [element for drawing in drawings for element in drawing.painted(Frame("")).iter()]
    parts, tokens, texts = (
        {name for element in elements for name in element.get(hook, "").split()}
        for hook in ("data-part", "data-token", "data-text")
    )
    for layer in filter(None, (element.get("data-cells") for element in elements)):
        floor = timeline.puzzle.game.paths.positions  # Cells are parts that have no elements.
        parts |= {f"{layer.split()[0]}{cell}" for cell in floor}
    places = {place for drawing in drawings for place in drawing.places}
    figures = {NODE(element.get("data-node")) for element in elements if element.get("data-node")}
    for number in {*range(min(timeline.length, 400)), timeline.length // 2, timeline.length - 1}:
        frame = timeline.step(number).frame
        keys = [*sum(frame.marks.values(), []), *(key for key, *_ in frame.via + frame.flights)]  # noqa: RUF017
        assert set(unpack(keys)) <= parts
        assert set(frame.tokens) <= tokens
        assert set(frame.texts) <= texts | figures
        assert {*frame.tokens.values(), frame.focus} - {""} <= places


@pytest.mark.parametrize(("source", "lesson"), LESSONS)
def test_a_lesson_becomes_a_story_file_that_opens_and_draws(source, lesson):
    timeline = lesson_of(REGISTRY.read(source), lesson)
    made = story.make(timeline, story.Draft(first=max(timeline.length - 200, 0)))
    again = story.read(made.document, REGISTRY)
    assert again.id == made.id
    show = Slideshow.of(again)
    svg = Poster.whole(show).svg(show.frames[-1], show.frames[-2], 0.5)
    assert "var(" not in svg
    assert len(ElementTree.fromstring(svg).findall(".//*[@data-view]")) == len(show.panels)
