"""What the articles under /learn say is true of their figures."""

import re
from functools import cache
from itertools import product

import pytest

from tests.registry import REGISTRY
from warpmaze.articles import markdown
from warpmaze.articles.article import build
from warpmaze.lights.board import Board
from warpmaze.lights.solving import quiet_patterns
from warpmaze.routes.learn import WRITTEN

# For the words of each link to a step, what the figure says there.
STEPS = {
    "maze": {
        "dead end": "6 dead ends",
        "junction": "4 junctions",
        "join two dots": "shrink each corridor to an edge",
        "The first trail": "Trail 1 runs from dead end A to junction D",
        "The second": "Trail 2 runs from dead end C through D to junction E",
        "five trails": "Trail 5 runs",
        "lay the trails in a row": "Lift trail 5 out",
        "join those twins": "Join these twins",
        "three ways out": "See D, with its three",
        "all 10 nodes are odd": "10 nodes have an odd number",
        "We need five": "need 5 trails",
    },
    "lights": {
        "Press switch 1": "Switch 1 toggled lights 1, 2 and 4",
        "switch 5": "Switch 5 toggled lights 2, 4, 5, 6 and 8. That leaves 4 on",
        "press switch 1 again": "Switch 1 toggled lights 1, 2 and 4. That leaves 5 on",
        "x3 + x4 = 1": "x1 cancels: x3 + x4 = 1",
        "Pick an equation": "has x1. It is the pivot: x1 + x2 + x3 = 1",
        "do the same for x2": "has x2. It is the pivot",
        "x4 = 1": "cancels: x4 = 1",
        "x3 must be 0": "x3 + x4 = 1. With x4 = 1, that gives x3 = 0",
        "press switches 1 and 4": "Press switches 1 and 4",
        **{switch: f"Switch {switch} toggled" for switch in "1235"},
        "marked on the lights": "these 4 marked cells",
        "just one": "on: 1, an odd number",
        "Switch 2": "Switch 2 toggles 4 of the marked lights: lights 1, 2, 3 and 5",
        "switch 1": "Switch 1 toggles 2 of",
        "So we can never win": "cannot be solved",
        "These 12 cells": "these 12 marked cells",
    },
    "hanoi": {
        "Move the two small disks to B": "Move 3: one disk needs no plan. Put disk 1 from C on B",
        "Move the big disk to C": "disk 3 is free, and so is its way. Put it on C",
        "move the two small disks on top of it": "Move 7",
        "With the same plan": "Disk 2 must go from A to B",
        "one disk": "one disk needs no plan",
        "move a smaller tower": "all the smaller ones are stacked on one other peg",
        "one big disk": "itself takes one move",
        "the smaller tower again": "must come back on top",
        "two disks": "2 takes 3 moves",
        "three": "3 takes 7 moves",
        "check": "4 takes 15 moves",
        "move 16": "Disk 5 moved from A to C. 15 moves remain",
        "to BA": "Disk 1 moved from A to B",
        "to BC": "Disk 2 moved from A to C",
        "to CC": "reached the goal in 3 moves",
    },
}


@cache
def article(name):
    return build(WRITTEN[name].markdown, REGISTRY).checked()


def timeline(name, figure):
    return article(name).exhibits[figure].story.timeline


@pytest.mark.parametrize("name", STEPS)
def test_each_linked_step_shows_what_its_words_say(name):
    text = " ".join(WRITTEN[name].markdown.split())
    linked = re.findall(r"\[([^]]+)]\(#step=", text)
    pointers = [each for each in markdown.pointers(article(name).tokens) if each.kind == "step"]
    assert linked == list(STEPS[name])
    for words, pointer in zip(linked, pointers, strict=True):
        step = timeline(name, pointer.figure).step(int(pointer.target))
        assert STEPS[name][words] in step.frame.caption


@pytest.mark.parametrize("name", STEPS)
def test_each_is_short_and_is_linked_from_its_puzzle(client, name):
    prose = " ".join(markdown.plain_texts(article(name).tokens, "paragraph_open"))
    assert 600 <= len(prose.split()) <= 900
    assert 5 <= len(article(name).exhibits) <= 8
    for page in ("/learn", REGISTRY.definition(name).path):
        assert f'href="/learn/{name}"' in client.get(page).text


def test_there_is_no_other(client):
    assert client.get("/learn/chess").status_code == 404


def test_the_mazes_are_as_described():
    puzzle = timeline("maze", 1).puzzle
    assert "The goal is at dead end H" in timeline("maze", 1).step(0).frame.caption
    [start], [goal] = map(puzzle.game.maze.positions.get, "AH")
    assert puzzle.game.to_goal(goal)[start] == 8


def test_the_shapes_are_as_described():
    mazes = [timeline("maze", figure).puzzle.game.maze for figure in (5, 6, 7)]
    assert [maze.plan.cells.shape for maze in mazes] == ["round", "hex", "triangle"]
    assert [maze.figures.loops for maze in mazes] == [0, 1, 0]
    ways = [[*maze.ways().values()] for maze in mazes]
    odd = [sum(count % 2 for count in each) for each in ways]
    assert odd[:2] == [10, 6]
    assert [2 * (str(maze.line).count("|") - 1) for maze in mazes] == odd
    assert ways[1].count(4) == 1


def test_four_forward_and_four_back_reach_the_flag():
    fence = "```warpmaze views=maze,line\n"
    text = WRITTEN["maze"].markdown.replace(fence, "```warpmaze moves='>>>><<<<'\n")
    walk = build(text, REGISTRY).checked().exhibits[1].story.timeline
    assert "reached the goal in 8 moves" in walk.step(8).frame.caption


def test_the_boards_are_as_described():
    assert not timeline("lights", 0).puzzle.game.board.pressed(0b100_010_001).lit
    dark = Board(2, 3, 0)
    quiet = [presses for presses in range(1, 64) if not dark.pressed(presses).lit]
    assert quiet == [0b010_111, 0b101_101, 0b111_010]
    board = timeline("lights", 4).puzzle.game.board
    assert sum(not board.pressed(presses).lit for presses in range(64)) == 4
    assert 2 ** len(quiet_patterns(5, 5, False)) == 4


def test_the_towers_are_as_described():
    solution = timeline("hanoi", 4)
    captions = [step.frame.caption for step in solution.steps(range(solution.length))]
    assert len(captions) - 1 == 31
    assert [n for n, caption in enumerate(captions) if "Disk 5" in caption] == [16]
    walk = timeline("hanoi", 5)
    assert [step.state.pegs for step in walk.steps(range(4))] == ["AA", "BA", "BC", "CC"]
    corridors = walk.puzzle.game.corridors
    for state in map("".join, product("ABC", repeat=2)):
        assert len(corridors.maze.positions[corridors.warps[state]]) == 2
    assert (2**64 - 1) / (366 * 24 * 3600) > 500e9


@pytest.mark.parametrize("name", STEPS)
def test_no_slide_asks_for_a_slider(name):
    frames = [frame for each in article(name).exhibits for frame in each.slideshow().frames]
    assert frames
    assert not [frame.caption for frame in frames if "slider" in frame.caption]
