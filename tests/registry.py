"""The puzzles without an app."""

import msgspec

from warpmaze.engine.definition import Ends
from warpmaze.engine.registry import Registry
from warpmaze.engine.timeline import Timeline
from warpmaze.plumbing.worker import Pool
from warpmaze.puzzles import collect

REGISTRY = Registry(collect("definition", "DEFINITION"), Pool(2))
EXAMPLES = [example for each in REGISTRY.definitions.values() for example in each.examples]


def puzzle_of(name, text, **options):
    fields = {"puzzle": name, "text": text, **options}
    return REGISTRY.read(msgspec.convert(fields, REGISTRY.definition(name).source))


def lesson_of(puzzle, name, **ends):
    return Timeline.of_lesson(puzzle, name, puzzle.game.first(Ends(**ends)))


def picture_of(puzzle, view, layout=""):
    [panel] = puzzle.panels(puzzle.views([view]), {view: layout})
    return panel.drawing
