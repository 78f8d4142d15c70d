"""The page in which a person pastes the visits of their own search. They become a story."""

from flask import redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import NotFound

from warpmaze.engine import story
from warpmaze.engine.timeline import Timeline
from warpmaze.errors import InputError
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.lessons.search.run import Run, Task
from warpmaze.render.frame import Frame
from warpmaze.routes.api import PAGE_HEADER
from warpmaze.routes.context import owner, services
from warpmaze.routes.player import excerpt
from warpmaze.routes.timelines import asked_look

from .check_page import HEADERS

MAX_SAMPLE = 60  # Visits of the sample that it offers.


def own_search(walk_id: str) -> ResponseReturnValue:
    walk = services().walks.timeline(walk_id)
    puzzle, first, look = walk.puzzle, walk.step(0).state, asked_look(walk)
    if not (isinstance(puzzle.game, MazeGame) and puzzle.game.is_drawn()):
        raise NotFound("Only a maze that is drawn can show your own search.")
    text, refused = request.form.get("text", "").replace("\r\n", "\n"), None
    if request.method == "POST":
        try:
            timeline = Timeline.of_own(puzzle, puzzle.source.text, first, text)
            made = story.make(timeline, story.Draft(layouts=look))
            services().stories.keep(made, owner())
            url = url_for("stories.show", story_id=made.id)
            return ({"url": url}, 201) if PAGE_HEADER in request.headers else redirect(url, 303)
        except InputError as error:
            refused = error
    tokens = walk.step(0).frame.tokens
    page = render_template(
        "puzzles/maze/own.html",
        source=puzzle.source,
        walk_id=walk_id,
        look=look,
        typed={"text": text},
        refused=refused,
        excerpt=refused and excerpt(text, refused),
        panel=puzzle.panels(puzzle.views()[:1], look)[0],
        frame=Frame("", tokens={end: at for end, at in tokens.items() if end != "walker"}),
        sample=_sample(Run(Task.of(puzzle.game, first), "dfs")),
    )
    return page, 400 if refused else 200, HEADERS


def _sample(run: Run) -> str:
    visits, path = [way.node for way, _ in run.visits], [way.node for way in run.path]
    if len(visits) > MAX_SAMPLE:
        return "\n".join(visits[:MAX_SAMPLE])
    return "\n".join([*visits, "", "path", *path])
