"""Worksheets: a maze for each pupil, with questions and room to answer. The key fills them in.

Lengths are in points. All that is printed lies in an area that fits both A4 and Letter.
"""

from collections.abc import Iterator
from functools import partial
from itertools import islice

import segno
from lxml.etree import fromstring, tostring

from warpmaze.exports.formats import pdf
from warpmaze.exports.posters import styles
from warpmaze.exports.posters.fonts import Text
from warpmaze.exports.posters.layout import placed
from warpmaze.exports.posters.poster import Poster
from warpmaze.exports.slideshow import Job, Slideshow
from warpmaze.maze.generating.exercises import DIFFICULTIES, Exercise, exercises
from warpmaze.maze.model.maze import Maze
from warpmaze.plumbing.folders import stylesheets
from warpmaze.plumbing.worker import Pool, Progress
from warpmaze.puzzles.maze import parts, saving
from warpmaze.puzzles.maze.game import MazeGame
from warpmaze.puzzles.maze.views import maze_and_graph
from warpmaze.render.drawing import Element, Panel, templates
from warpmaze.render.frame import Frame
from warpmaze.render.geometry import Box

from .sets import PAPERS, Sheet, WorksheetSet

AREA = Box(0, 0, 522, 720)
MAZE, GRAPH = Box(0, 112, 262, 230), Box(278, 112, 244, 256)
PIXEL = 0.8  # So a name has at least 8 points.
SHEETS = tuple(stylesheets("views", "exports/worksheet"))


def job(wanted: WorksheetSet, key: bool, checker: str = "") -> Job:
    return partial(_write, wanted, key, checker)


def _write(wanted: WorksheetSet, key: bool, checker: str, progress: Progress) -> bytes:
    title = f"{'Key to the maze' if key else 'Maze'} worksheets, {wanted}"
    return pdf.bind(title, pages(wanted, key, checker), wanted.count, progress)


def pages(wanted: WorksheetSet, key: bool = False, checker: str = "") -> Iterator[str]:
    """Each as an SVG. `checker` is the address of /check, if pupils can reach it."""
    chosen, workers = exercises(DIFFICULTIES[wanted.difficulty], wanted.seed), Pool(1)
    for number, exercise in enumerate(islice(chosen, wanted.count), 1):
        sheet = Sheet(wanted.difficulty, wanted.seed, number)
        page = templates.get_template("puzzles/maze/worksheet.svg").render(
            paper=PAPERS[wanted.paper],
            sheet=sheet,
            checker=checker,
            qr=checker and segno.make_qr(f"{checker}?sheet={sheet}").matrix,
            key=key,
            exercise=exercise,
            dead_ends=_dead_ends(exercise.maze),
            area=AREA,
            graph=GRAPH,
            text=partial(Text.within, height=AREA.height, size=10),
        )
        root = fromstring(page)
        styles.inline(root, SHEETS, "grey")
        root[-1].extend(_pictures(exercise, key, workers))
        root.set("xmlns", "http://www.w3.org/2000/svg")
        yield tostring(root, encoding="unicode")
    workers.close()


def _dead_ends(maze: Maze) -> dict[int, str]:
    return {places[0]: name for name, places in maze.positions.items() if len(places) == 1}


def bare_maze(exercise: Exercise, workers: Pool) -> str:
    """The maze as a sheet has it, as an SVG. Unlike a view, it says nothing of nodes or a line."""
    root = fromstring(f'<svg viewBox="{MAZE}"/>')
    root.extend(_pictures(exercise, False, workers))
    root.set("xmlns", "http://www.w3.org/2000/svg")
    return tostring(root, encoding="unicode")


def _pictures(exercise: Exercise, key: bool, workers: Pool) -> Iterator[Element]:
    game = MazeGame(
        exercise.maze, (exercise.start, exercise.goal), saving.HowRead("", "", (), ()), workers
    )
    ends = {"start": str(exercise.start), "goal": str(exercise.goal)}
    frame = Frame("", {"named": [parts.ENDS]}, ends)
    drawn = {MAZE: maze_and_graph.draw_maze(game) if key else maze_and_graph.draw_walls(game)}
    if key:
        drawn[GRAPH] = maze_and_graph.draw_graph(game, "spread")
    slots = [placed(Panel("", "", picture), box, PIXEL) for box, picture in drawn.items()]
    poster = Poster(Slideshow("", [], [], SHEETS, "grey"), Text([], 0), slots, AREA, pixel=PIXEL)
    return (poster.styled(poster.view(slot.scene(frame), frame)) for slot in slots)
