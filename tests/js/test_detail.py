"""The page and the files follow one rule for detail, and wrap the line alike."""

from itertools import accumulate
from random import Random

import msgspec
import pytest

from tests.js.node import assert_close, evaluate
from warpmaze.puzzles.maze.views import line
from warpmaze.render import detail
from warpmaze.render.geometry import Box

SCALES = [0.01, 0.08, 0.2, 0.45, 0.4662, 0.5, 0.9, 4]


@pytest.mark.parametrize("given", [detail.Detail(13, 1.65, 64), detail.Detail(9, 1, 140)])
def test_sizes_are_equal(given):
    script = evaluate(
        "view/detail.js",
        "scales.map((scale) => [m.isNamed(given, scale), m.isFar(given, strokes, scale),"
        " m.sizes(given, strokes, scale)])",
        scales=SCALES,
        given=msgspec.to_builtins(given),
        strokes=detail.STROKES,
    )
    assert script == [
        [given.is_named(s), given.is_far(s), pytest.approx(given.sizes(s))] for s in SCALES
    ]


def test_labels_stand_aside_alike():
    chance, box = Random(1), Box(0, 0, 300, 200)
    crowds = [
        [(chance.uniform(0, 150), chance.uniform(0, 100)) for _ in range(size)]
        for size in range(12)
    ]
    expression = "crowds.map((crowd) => m.setApart(crowd, [40, 40], 35, box))"
    python = [detail.set_apart(crowd, (40, 40), 35, box) for crowd in crowds]
    assert python != crowds
    assert_close(evaluate("view/detail.js", expression, crowds=crowds, box=box), python)


def test_rows_and_arcs_are_equal():
    walls = [0, *accumulate(Random(2).choices([2, 4, 4, 6, 6, 8, 40], k=60))]
    widths = list(range(2, 100, 2))
    pairs = [[(32, 0), (96, 0)], [(640, 0), (32, 128)], [(96, 0), (96, 64)], [(32, 0), (9000, 0)]]
    rows, arcs, constants = evaluate(
        "view/line/wrapping.js",
        "[widths.map((w) => m.rowStarts(walls, w)), pairs.map((p) => m.arc(...p, 74)), {...m}]",
        walls=walls,
        widths=widths,
        pairs=pairs,
    )
    assert rows == [line.row_starts(walls, width) for width in widths]
    assert_close(arcs, [line.arc(*pair, 74) for pair in pairs])
    assert constants == {name: getattr(line, name) for name in ("STRIDE", "ARC", "MARGIN")}
