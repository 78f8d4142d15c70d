"""The lesson on Gaussian elimination: a frame for each event of the real thing."""

from collections.abc import Sequence

from warpmaze.engine.definition import Step, Steps
from warpmaze.lights.board import Board, cells
from warpmaze.lights.elimination import Equation, Event, eliminate, first_equations
from warpmaze.puzzles.lights.game import MAX_EQUATIONS
from warpmaze.puzzles.lights.moves import Moves, Turn, numbered
from warpmaze.puzzles.lights.parts import BIT, COLUMN, EQUATION, LIGHT, SIDE, SWITCH
from warpmaze.puzzles.lights.views import terms
from warpmaze.render.frame import Frame
from warpmaze.text.wording import count, listed


def steps(game: Moves, _: Turn) -> Steps:
    board, events = game.board, list(eliminate(game.board))

    def step(number: int) -> Step:
        if number == 0:
            return Step(_opening(board), Turn())
        if number <= len(events):
            return Step(_frame(board, events, number - 1), Turn())
        return _closing(board, events, game.analysis.presses or 0)

    return Steps(len(events) + 2, step)


def _opening(board: Board) -> Frame:
    equations = first_equations(board)
    caption = (
        "A switch is an unknown: 1 to press it, or 0. Each light gives an equation mod 2, where"
        f" 1 + 1 = 0. Light 1 is {'on' if board.lit & 1 else 'off'}, so {_written(equations[0])}."
        " In its row, a filled square is a 1 and a blank is a 0."
    )
    source = [LIGHT(0), EQUATION(0), *SWITCH.bitset(equations[0].switches)]
    return _picture(caption, board, equations).marked(source=source)


def _frame(board: Board, events: Sequence[Event], index: int) -> Frame:
    event = events[index]
    free = sum(1 << (past.unknown or 0) for past in events[: index + 1] if past.kind == "free")
    frame = _picture(_sentence(event, events[index - 1], free), board, event.equations).marked(
        used=EQUATION.bitset(event.used),
        quiet=COLUMN.bitset(free) + SWITCH.bitset(free),
        chosen=SWITCH.bitset(event.presses),
    )
    if event.source is None:
        return frame
    _, _, lights = event.equations[event.source]
    unknown = [] if event.unknown is None else [COLUMN(event.unknown), SWITCH(event.unknown)]
    concerned = LIGHT.bitset(lights if event.unknown is None else 1 << event.source)
    frame = frame.marked(source=[EQUATION(event.source), *concerned, *unknown])
    if event.target is None:
        return frame
    return frame.marked(last=[EQUATION(event.target), LIGHT(event.target)])


def _sentence(event: Event, before: Event, free: int) -> str:
    x, number = f"x{(event.unknown or 0) + 1}", (event.source or 0) + 1
    equation = event.equations[number - 1]
    match event.kind:
        case "pivot":
            return (
                f"Equation {number} is unused and has {x}. It is the pivot: {_written(equation)}."
            )
        case "add":
            target = event.target or 0
            return (
                f"Equation {target + 1} has {x} too. Add the pivot to it, and {x} cancels:"
                f" {_written(event.equations[target])}."
            )
        case "free":
            return (
                f"No unused equation has {x}. That is no failure: {x} is free, to be 0 or 1."
                " We choose 0."
            )
        case "empty":
            return f"Equation {number} has become 0 = 0. It follows from the others, and is true."
        case "clash":
            return (
                f"Equation {number} has become 0 = 1, which is false. It is the sum of the"
                f" equations of {numbered(equation.lights, 'light', MAX_EQUATIONS)}."
            )
    value = event.presses >> (event.unknown or 0) & 1
    lead = "" if before.kind == "value" else "Now substitute back, from the last pivot. "
    known = [
        f"x{other + 1} = {event.presses >> other & 1}" + " (our choice)" * (free >> other & 1)
        for other in cells(equation.switches & ~(1 << (event.unknown or 0)))
    ]
    given = listed(known, MAX_EQUATIONS)
    outcome = f"With {given}, that gives {x} = {value}." if known else "That settles it."
    return f"{lead}Equation {number} says {_written(equation)}. {outcome}"


def _closing(board: Board, events: Sequence[Event], best: int) -> Step:
    last, free = events[-1], sum(event.kind == "free" for event in events)
    if last.kind == "clash":
        caption = (
            "So there is no solution. The switches cancelled because each toggles an even number of"
            " those lights, but an odd number of them is on."
        )
        return Step(_frame(board, events, len(events) - 1).saying(caption), Turn())
    caption = (
        f"Press {numbered(last.presses, 'switch', MAX_EQUATIONS)}, and all the lights are out. "
    )
    caption += (
        f"We chose 0 for {count(free, 'free unknown')}. Other choices give the rest of the"
        f" {2**free:,} solutions."
        if free
        else "No unknown was free, so this is the only solution."
    )
    if best.bit_count() < last.presses.bit_count():
        caption += f" The shortest takes {count(best.bit_count(), 'press', 'presses')}."
    frame = _picture(caption, board.pressed(last.presses), last.equations)
    turn = Turn(showing="solution", shown=f"{last.presses:x}")
    return Step(frame.marked(chosen=SWITCH.bitset(last.presses)), turn)


def _picture(caption: str, board: Board, equations: Sequence[Equation]) -> Frame:
    bits = sum(each.switches << row * board.size for row, each in enumerate(equations))
    sides = sum(each.lit << row for row, each in enumerate(equations))
    return Frame(caption, {"on": LIGHT.bitset(board.lit) + BIT.bitset(bits) + SIDE.bitset(sides)})


def _written(equation: Equation) -> str:
    return f"{terms(cells(equation.switches))} = {equation.lit}"
