"""What the views show of a tower, and the sentence about it."""

from collections import Counter, defaultdict

from warpmaze.hanoi.states import Move, moved
from warpmaze.render.frame import Frame, Prefix
from warpmaze.text.wording import count

from .moves import TIMELINE, Moves, Progress, Tower, progress, shortest
from .parts import DISK, EDGE, MOVE, ORDINAL, OUTLINE, PEG, STATE, WHICH


def stacked(pegs: str, prefix: Prefix = DISK) -> dict[str, str]:
    """The place of each disk's token."""
    heights, places = Counter[str](), {}
    for disk in range(len(pegs), 0, -1):
        peg = pegs[disk - 1]
        places[prefix(disk)] = f"{peg}{heights[peg]}"
        heights[peg] += 1
    return places


def pegs_and_timeline(tower: Tower, caption: str) -> Frame:
    """The frame of these two views alone."""
    now = progress(tower)
    marks, texts = _timeline(now)
    tokens = stacked(tower.pegs) | stacked(tower.goal, OUTLINE)
    if now.on_it:
        tokens["cursor"] = MOVE(now.step - now.first_shown)
    if tower.event == "move":
        marks["fresh"] = [DISK(_move(tower.before, tower.pegs)[0])]
    # A little inside the way's ends, so that a narrow screen is not half empty there.
    focus = min(max(now.step, 2), max(now.way.count - 2, 0)) - now.first_shown
    return Frame(caption, marks, tokens, texts, focus=MOVE(focus))


def describe(game: Moves, tower: Tower) -> Frame:
    now = progress(tower)
    frame = pegs_and_timeline(tower, event(game, tower) + outlook(tower, now))
    marks, tokens = dict(frame.marks), dict(frame.tokens)
    if game.graphed:
        tokens |= {"here": tower.pegs, "from": tower.start, "to": tower.goal}
        marks["last"] = [STATE(tower.pegs)]
        marks["walked"] = EDGE.bitset(int(tower.walked, 16))
        marks["shortest"] = EDGE.bitset(game.edges_of(now.way, now.way.count))
    facts = {
        "state": tower.pegs,
        "start": tower.start,
        "goal": tower.goal,
        "moves": tower.moves,
        "remaining": str(now.left),
        "step": str(now.step),
        "count": str(now.way.count),
        "targets": _targets(now) if game.graphed else {},
    }
    return _on_the_line(game, tower, frame.but(marks=marks, tokens=tokens, facts=facts))


def hint(game: Moves, tower: Tower) -> Frame:
    frame, way = describe(game, tower), shortest(tower.pegs, tower.goal)
    if not way.count:
        return frame.saying("The disks are at the goal.")
    disk, source, target = way.move(1)
    parts = [PEG(source), PEG(target), STATE(moved(tower.pegs, source, target))]
    caption = f"Move disk {disk} from {source} to {target}. {_remaining(way.count)}"
    return frame.hinting(source + target, parts, caption)


def _timeline(now: Progress) -> tuple[dict[str, list[str]], dict[str, str]]:
    marks, texts = defaultdict[str, list[str]](list), {}
    for index in range(TIMELINE):
        number = now.first_shown + index + 1
        if not 0 < number <= now.way.count:
            marks["unseen"].append(MOVE(index))
            continue
        if now.on_it and number <= now.step:
            marks["done"].append(MOVE(index))
        disk, source, target = now.way.move(number)
        marks[f"f{(disk - 1) % 8}"].append(MOVE(index))
        texts[ORDINAL(index)] = f"{number:,}" if number < 10**7 else "…" + f"{number:,}"[-7:]
        texts[WHICH(index)], texts[MOVE(index)] = f"disk {disk}", f"{source} to {target}"
    return dict(marks), texts


def _targets(now: Progress) -> dict[str, str]:
    """The state that each card of the timeline leads to, so that it can be chosen as an end."""
    steps = enumerate(range(now.first_shown + 1, now.first_shown + 1 + TIMELINE))
    return {f"shown:{card}": now.way.state(n) for card, n in steps if 0 < n <= now.way.count}


def _on_the_line(game: Moves, tower: Tower, frame: Frame) -> Frame:
    """Add the walker. In a corridor between two states, their disk is in the air."""
    if not (game.corridors and tower.place):
        return frame
    position, walk = tower.place.position, game.corridors.walker.describe(tower.place)
    tokens = frame.tokens | {"walker": str(position)}
    if not game.corridors.state_at(position):
        ends = sorted(game.corridors.ends(position))
        disk, source, target = _move(tower.pegs, ends[ends[0] == tower.pegs])
        tokens |= {"here": "-".join(ends), DISK(disk): source + target}
    marks = frame.marks | walk.marks
    return frame.but(
        marks=marks,
        tokens=tokens,
        via=walk.via,
        visits=walk.visits,
        facts=frame.facts | {"position": position},
    )


def event(game: Moves, tower: Tower) -> str:
    if tower.event == "move":
        return "Disk {} moved from {} to {}. ".format(*_move(tower.before, tower.pegs))
    if tower.event == "jump":
        return f"This is step {int(tower.moves):,} of the shortest way. "
    if tower.event == "start" or not (game.corridors and tower.place):
        return "Move the disks into their outlines. " * (tower.pegs != tower.goal)
    position = tower.place.position
    if position in game.corridors.maze.line.twins:
        return f"You are back at warp {tower.place.last}, the state {tower.pegs}. "
    if game.corridors.state_at(position):
        return f"This is the entrance to the tower {tower.pegs}, and no disk moves here. "
    move = _move(*sorted(game.corridors.ends(position)))
    return "This corridor is a move: disk {} is between {} and {}. ".format(*move)


def outlook(tower: Tower, now: Progress) -> str:
    moves = int(tower.moves)
    if now.left:
        return _remaining(now.left) + " Press Solve again to go on." * tower.paused
    if not moves or tower.event == "jump":
        return "The disks are at the goal."
    if tower.led:
        return "That is the goal. You were led there."
    fewest = "possible" if moves == now.way.count else f"is {now.way.count:,}"
    return f"You reached the goal in {count(moves, 'move')}: the fewest {fewest}."


def _remaining(moves: int) -> str:
    return f"{count(moves, 'move remains', 'moves remain')}."


def _move(before: str, after: str) -> Move:
    return shortest(before, after).move(1)
