"""The page in which a person pastes the visits of their own search. They become a story."""

from typing import cast

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from warpmaze.engine import story
from warpmaze.engine.definition import Ends
from warpmaze.engine.puzzle import Puzzle
from warpmaze.engine.timeline import Timeline
from warpmaze.errors import InputError
from warpmaze.maze.objects import read_object
from warpmaze.maze.searching.algorithms import GOAL, START
from warpmaze.maze.searching.coordinates import Coordinates
from warpmaze.puzzles.maze.game import MazeGame, MazeSource
from warpmaze.puzzles.maze.lessons.search import own
from warpmaze.puzzles.maze.lessons.search.run import Run, Task
from warpmaze.puzzles.maze.parts import ENDS
from warpmaze.puzzles.maze.walker import Place
from warpmaze.render.frame import Frame
from warpmaze.routes.api import PAGE_HEADER
from warpmaze.routes.context import owner, services
from warpmaze.routes.player import excerpt
from warpmaze.routes.timelines import asked_look

from .check_page import HEADERS

MAX_SAMPLE = 600  # Visits of the sample that it offers.


def own_search(walk_id: str) -> ResponseReturnValue:
    walk = services().walks.timeline(walk_id)
    puzzle, first, look = walk.puzzle, walk.step(0).state, asked_look(walk)
    if not (isinstance(puzzle.game, MazeGame) and puzzle.game.is_drawn()):
        raise NotFound("Only a maze that is drawn can show your own search.")
    text, refused = request.form.get("text", "").replace("\r\n", "\n"), None
    if request.method == "POST":
        try:
            race = request.form.get("race")
            timeline = Timeline.of_own(*_as_searched(puzzle, first, text), text, race=race)
            made = story.make(timeline, story.Draft(layouts=look))
            services().stories.keep(made, owner())
            url = url_for("stories.show", story_id=made.id)
            return ({"url": url}, 201) if PAGE_HEADER in request.headers else redirect(url, 303)
        except InputError as error:
            refused = error
    flags = {end: at for end, at in walk.step(0).frame.tokens.items() if end != "walker"}
    page = render_template(
        "puzzles/maze/own.html",
        source=puzzle.source,
        walk_id=walk_id,
        look=look,
        typed={"text": text, "race": request.form.get("race")},
        refused=refused,
        excerpt=refused and excerpt(text, refused),
        panel=puzzle.panels(puzzle.views()[:1], look)[0],
        frame=Frame("", {"named": [ENDS]}, flags),
        sample=_sample(puzzle, first),
        rivals={
            name: rival.called
            for name, rival in own.RIVALS.items()
            if puzzle.game.maze.floor or not rival.needs_cells
        },
    )
    return page, 400 if refused else 200, HEADERS


def _as_searched(puzzle: Puzzle, first: Place, trace: str) -> tuple[Puzzle, str, Place]:
    """The puzzle with the trace's own cells, its text, and its ends."""
    source = puzzle.source
    assert isinstance(source, MazeSource)
    return _read_as(puzzle, first, own.source_for(source.text, source, trace, None))


def _read_as(puzzle: Puzzle, first: Place, source: MazeSource) -> tuple[Puzzle, str, Place]:
    if source != puzzle.source:
        puzzle = services().registry.read(source)
        first = puzzle.game.first(Ends())
    return puzzle, source.text, first


def _sample(puzzle: Puzzle, first: Place) -> str:
    """A depth-first search. With an end inside a corridor it has cells, so no block is squeezed."""
    source = puzzle.source
    assert isinstance(source, MazeSource)
    task, cells = Task.of(cast(MazeGame, puzzle.game), first), {}
    if START in task.graph.cells or GOAL in task.graph.cells:
        source = own.unsqueezed(source.text, source)
        puzzle, text, first = _read_as(puzzle, first, source)
        task = Task.of(cast(MazeGame, puzzle.game), first)
        found = read_object(text, source.read_as or None, source.wall or None, source.exact)
        if coordinates := Coordinates.of(found, is_text=True):
            for end in task.start, task.goal:
                cells[end] = "{},{}".format(*coordinates.given(task.graph.cells[end]))
    run = Run(task, "dfs")
    visits = [cells.get(way.node, way.node) for way, _ in run.visits]
    if len(visits) > MAX_SAMPLE:
        return "\n".join(visits[:MAX_SAMPLE])
    return "\n".join([*visits, "", "path", *(cells.get(way.node, way.node) for way in run.path)])
