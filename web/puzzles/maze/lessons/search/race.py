"""Two searches side by side, each in a view that has its name."""

from collections.abc import Sequence

from warpmaze.engine.definition import Step, Steps, groups
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.walker import Place
from warpmaze.render.frame import Frame, Lane
from warpmaze.text.wording import count

from .marking import WAVES
from .run import Run, Task


def steps(methods: Sequence[str], game: MazeGame, first: Place) -> Steps:
    task = Task.of(game, first)
    runs = [Run(task, method) for method in methods]
    longest, in_waves = max(len(run.visits) for run in runs), any(run.in_waves for run in runs)
    for run in runs:
        run.in_waves = in_waves
        # Where both measure alike, a colour means the same distance in both.
        run.farthest = max(r.farthest for r in runs if r.method.by_length == run.method.by_length)

    def step(done: int, caption: str) -> Step:
        lanes = {run.method.name: _lane(run, done) for run in runs}
        return Step(Frame(caption, tokens=task.flags(), lanes=lanes), task.first)

    orders = " and ".join(f"{run.method.called} takes the {run.method.favourite}" for run in runs)
    made = [step(0, f"{task.sentence} Both visit one node at a time: {orders}.")]
    for visits in groups(longest, WAVES if in_waves else longest):
        span = f"Visits {visits.start + 1:,} to" if len(visits) > 1 else "Visit"
        states = ", and ".join(_progress(run, visits) for run in runs)
        made.append(step(visits.stop, f"{span} {visits.stop:,}: {states}."))
    return Steps.of([*made, step(longest + 1, _result(runs))])


def _lane(run: Run, done: int) -> Lane:
    taken = min(done, len(run.visits))
    current = run.visits[done - 1].way.node if 0 < done == taken else ""
    frame = run.frame(taken, taken, current, route=taken == len(run.visits), race=True)
    return Lane(frame.marks, frame.texts)


def _progress(run: Run, visits: range) -> str:
    name = run.method.called
    if len(run.visits) <= visits.start:
        return f"{name} is done"
    if len(run.visits) <= visits.stop and run.path:
        return f"{name} reaches the goal"
    return f"{name} is at {run.visits[: visits.stop][-1].way.node}"


def _result(runs: Sequence[Run]) -> str:
    if not runs[0].path:
        nodes = count(len(runs[0].visits), "node")
        return f"Both visited {nodes}, and found no way: the goal lies in another sealed part."
    return " ".join(
        f"{run.method.title} visited {count(len(run.visits), 'node')}, and its way has"
        f" {run.task.size(run.path[-1])}."
        for run in runs
    )
