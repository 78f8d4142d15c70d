"""The lessons that are guided walks: "How do warps work?" and "Solve it"."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, groupby

from warpmaze.engine.definition import Blocked, Step, Steps, groups
from warpmaze.maze.model.walking import STRIDE, route
from warpmaze.puzzles.maze.parts import CORRIDOR, NODE, SEGMENT
from warpmaze.puzzles.maze.walker import BUTTON, Place, Walker
from warpmaze.text.wording import count, listed

MAX_STEPS = 40  # A longer way is taken several moves at a time.
OPPOSITE = {"<": ">", ">": "<"}


def warps(walker: Walker, _: Place) -> Steps:
    """Step onto a warp, fail to undo that, and find the way back."""
    line = walker.line
    ways = [
        (move, warp)
        for move in "><"
        for warp in sorted(line.twins)
        if line.is_open(warp - STRIDE[move])
    ]
    if not ways:
        return Steps.of(_no_warps(walker))
    # It shows best where the opposite move is not blocked.
    ways = [way for way in ways if walker.is_one_way(way[1])] or ways
    move, warp = max(ways, key=lambda way: line.is_open(line.twins[way[1]] - STRIDE[way[0]]))
    back, node = OPPOSITE[move], walker.maze.names[warp // 2]
    twins = walker.maze.positions[node]
    stands, lands, these = "twice in the line, and the arc joins these two twins", "its twin", "two"
    if walker.is_one_way(warp):
        stands = f"{len(twins):,} times in the line, and an arrow leads from each twin to the next"
        lands, these = "the twin that its arrow points to", "all these"
    start = walker.begin(warp - STRIDE[move], None)
    place = walker.step(start, move)
    steps = [
        _step(
            walker,
            start,
            f"You are in {walker.name(start.position)}, next to {walker.name(warp)}. The letter"
            f" stands {stands}.",
            hint=[NODE(node)],
        ),
        _step(
            walker,
            place,
            f"Go {BUTTON[move]}: you step onto the warp, and land on {lands}."
            f" In the graph nothing jumped: you came to {node}.",
        ),
    ]
    lesson = f"Now go {BUTTON[back]}. It does not undo {BUTTON[move]}!"
    try:
        place = walker.step(place, back)
        outcome = f"Stepping off a warp is an ordinary step, into {walker.name(place.position)}."
        steps.append(_step(walker, place, f"{lesson} {outcome}"))
    except Blocked as blocked:
        steps.append(Step(walker.describe(place).saying(f"{lesson} {blocked}"), place))
    home = route(line, place.position, walker.distances((start.position,))) or ""
    for index, each in enumerate(home):
        place = walker.step(place, each)
        lead = "Then go" if index else "To return to where you began, go"
        steps.append(_step(walker, place, f"{lead} {BUTTON[each]}. {walker.sentence(place)}"))
    sides = [at + side for at in twins for side in (-1, 1) if line.is_open(at + side)]
    summary = (
        f"{'You are back. ' if home else ''}So {these} twins are one node, and each open side of"
        f" {'any' if twins[2:] else 'either'} is a way out of it."
        f" {node} has {count(len(sides), 'way')} out, in every view."
    )
    frame = walker.describe(place).saying(summary).marked(fresh=[CORRIDOR(at) for at in sides])
    return Steps.of([*steps, Step(frame, place)])


def _no_warps(walker: Walker) -> list[Step]:
    place = walker.begin(1, None)
    lacking = "A warp stands for a junction. This maze has none, so there is no warp to step onto."
    steps = [_step(walker, place, lacking)]
    with suppress(Blocked):
        place = walker.step(place, ">")
        steps.append(_step(walker, place, f"Go Forward. {walker.sentence(place)}"))
        place = walker.step(place, "<")
        undone = "Go Back. Only without warps does Back always undo Forward. Try another maze."
        steps.append(_step(walker, place, undone))
    return steps


def solving(walker: Walker, ends: Place) -> Steps:
    """The shortest way from start to goal. Without a goal, the way to a far node."""
    goal, lead = ends.goal, "The goal is"
    if goal is None:
        far = walker.distances((ends.start,))
        # A node if there is another one. A ring has only a corridor to offer.
        here = walker.goals(ends.start)
        goal = max(far, key=lambda at: (at not in here, at % 2, far[at]))
        lead = "No goal is set, so aim for a far one:"
    start = walker.begin(ends.start, goal)
    moves = route(walker.line, start.position, walker.to_goal(goal))
    opening = f"The start is {walker.name(start.position)}. {lead} {walker.name(goal)}."
    if walker.shares_a_corridor(start):
        return Steps.of([Step(walker.describe(start), start)])
    if moves == "":
        return Steps.of(
            [_step(walker, start, f"You start at {walker.name(goal)}, and need go nowhere.")]
        )
    if moves is None:
        return Steps.of([_step(walker, start, f"{opening} No way leads there: it is sealed off.")])
    places = list(accumulate(moves, walker.step, initial=start))
    steps = [_step(walker, start, f"{opening} The shortest way takes {count(len(moves), 'move')}.")]
    walked, everything = 0, SEGMENT.bitset(2 ** len(walker.line.segments) - 1)
    for batch in groups(len(moves), MAX_STEPS):
        passed = places[batch.start + 1 : batch.stop + 1]
        walked |= sum({1 << place.position for place in passed if place.position % 2 == 0})
        frame = walker.describe(passed[-1]).marked(plain=everything, route=CORRIDOR.bitset(walked))
        caption = f"{BUTTON[passed[-1].move]}. {frame.caption}"
        if len(passed) > 1:
            nodes = list(dict.fromkeys(str(place.last) for place in passed if place.last))
            keys = listed([*presses(moves[batch.start : batch.stop])], 5)
            caption = f"Moves {batch.start + 1:,} to {batch.stop:,}: {keys}, by {listed(nodes)}."
            caption += walker.progress(passed[-1])
        via = [leg for place in passed for leg in walker.via(place)]
        steps.append(
            Step(frame.but(caption=caption, via=via, visits=[]), passed[-1]._replace(led=True))
        )
    return Steps.of(steps)


def presses(moves: str) -> Iterator[str]:
    for move, run in groupby(moves):
        times = len(list(run))
        yield BUTTON[move] + f" × {times}" * (times > 1)


def _step(walker: Walker, place: Place, caption: str, **marks: list[str]) -> Step:
    return Step(walker.describe(place).but(caption=caption).marked(**marks), place)
