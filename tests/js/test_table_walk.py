"""A walk by a table shows the same frames as the game in Python."""

from random import Random

import msgspec
import pytest

from tests.js.node import evaluate
from tests.registry import REGISTRY
from warpmaze.engine.definition import Blocked, Ends, Source
from warpmaze.engine.move_table import move_table, place_of
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write
from warpmaze.puzzles.hanoi.definition import DEFINITION as HANOI
from warpmaze.puzzles.hanoi.table import MOVES
from warpmaze.puzzles.lights.definition import DEFINITION as LIGHTS
from warpmaze.puzzles.lights.game import LightsSource
from warpmaze.puzzles.maze.definition import DEFINITION as MAZE
from warpmaze.puzzles.maze.game import MazeSource
from warpmaze.render.frame import unpack

SOURCES = {
    **{example.title: example.source for example in MAZE.examples[:5]},
    **{each.title: each.source for each in MAZE.examples if each.source.text.startswith("graph")},
    **{example.title: example.source for example in LIGHTS.examples[:5]},
    **{example.title: example.source for example in HANOI.examples[:3]},
    "Five disks": Source("hanoi", "5"),
    "Many names": MazeSource("maze", write(generate(20, 20, seed=1, algorithm="prim"))),
    "Two lights": LightsSource("lights", "11\n00\n"),
}
WALK = """await (async () => {
  const [walk, seen] = [new m.TableWalk(table, from ?? undefined), []];
  for (const move of moves) {
    await walk.send(move);
    const { step, frame } = walk.position;
    const before = (await walk.before(2)).map(({ place }) => place);
    seen.push({ frame, before, footprints: [...walk.footprints(step)] });
  }
  return seen;
})()"""


def walked(table, moves, story=None):
    return evaluate("figure/table-walk.js", WALK, table=table, moves=moves, **{"from": story})


def opened(source):
    puzzle = REGISTRY.read(source)
    first = puzzle.game.first(Ends())
    return puzzle, first, move_table(puzzle, first, 10**6)


def random_move(puzzle, table, state, chance):
    if chance.random() < 0.1:
        return chance.choice(["undo", "undo", "redo", "restart", "seek:3"])
    if chance.random() < 0.6 and (hint := puzzle.game.hint(state).facts.get("hint")):
        return hint
    if "presses" in table:
        return chance.choice(table["presses"])[0]
    is_tower = puzzle.definition is HANOI
    if chance.random() < 0.9:
        return chance.choice(MOVES if is_tower else "<>")
    # Only to a perfect tower is there always just one shortest way.
    ends = [peg * puzzle.game.disks for peg in "ABC"] if is_tower else [*table["targets"], "1", "2"]
    return f"to:{chance.choice(ends)}"


def picture(frame):
    marks = {mark: {*unpack(keys)} for mark, keys in frame.get("marks", {}).items() if keys}
    same = ("caption", "tokens", "texts", "via", "focus", "state", "targets", "lit")
    return {"marks": marks} | {key: frame[key] for key in same if key in frame}


@pytest.mark.parametrize("name", SOURCES)
def test_a_random_walk_is_the_same(name):
    puzzle, first, table = opened(SOURCES[name])
    game, chance = puzzle.game, Random(name)
    states, step, moves, expected = [first], 0, [], []
    for _ in range(250):
        moves.append(move := random_move(puzzle, table, states[step], chance))
        sought = {"undo": step - 1, "redo": step + 1, "restart": 0, "seek:3": 3}
        try:
            if move not in sought:
                states[step + 1 :] = game.play(states[step], move)
            step = max(min(sought.get(move, len(states)), len(states) - 1), 0)
            frame = game.describe(states[step])
        except Blocked as blocked:
            frame = game.describe(states[step]).saying(str(blocked))
        expected.append(
            (msgspec.json.decode(msgspec.json.encode(frame.to_json())), states[: step + 1])
        )
    visits = puzzle.definition.walking.footprints(game) or (lambda _: [])
    for seen, (frame, way) in zip(walked(table, moves), expected, strict=True):
        assert picture(seen["frame"]) == picture(frame)
        assert [*seen["before"], seen["frame"]["place"]] == [place_of(puzzle, s) for s in way[-3:]]
        assert {*seen["footprints"]} == {part for state in way for part in visits(state)}


@pytest.mark.parametrize("definition", [MAZE, LIGHTS, HANOI], ids=lambda it: it.name)
def test_a_reader_goes_on_from_a_story_and_is_not_told_a_count(definition):
    puzzle, state, table = opened(definition.examples[0].source)
    states, moves = [], []
    while move := puzzle.game.hint(state).facts.get("hint"):
        [state] = puzzle.game.play(state, move)
        states, moves = [*states, state], [*moves, move]
    frame = puzzle.game.describe(states[1]).to_json() | {"place": place_of(puzzle, states[1])}
    first, *_, last = walked(table, ["undo", *moves[2:]], {"frame": frame, "footprints": ["c2"]})
    assert first["frame"]["place"] == frame["place"]
    assert last["frame"]["caption"].endswith((". That is the goal.", ". All are out."))
    assert last["frame"]["solved"]
    assert "c2" in last["footprints"]
    [lost] = walked(table, ["undo"], {"frame": frame | {"place": "?"}, "footprints": ["c2"]})
    assert lost == walked(table, ["undo"])[0]


def test_a_table_is_small_or_else_left_out():
    puzzle, first, table = opened(MAZE.examples[0].source)
    size = len(msgspec.json.encode(table))
    assert size < 5000
    assert move_table(puzzle, first, size - 1) is None
    for source in SOURCES["Many names"], Source("hanoi", "4"):
        assert len(msgspec.json.encode(opened(source)[2])) < 60_000
    assert opened(Source("hanoi", "64"))[2] is None
