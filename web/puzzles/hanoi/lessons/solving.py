"""The lesson on the shortest way between any two states, with each move's reason."""

from functools import partial

from warpmaze.engine.definition import Step, Steps
from warpmaze.puzzles.hanoi.frames import pegs_and_timeline
from warpmaze.puzzles.hanoi.moves import Moves, Tower, shortest
from warpmaze.puzzles.hanoi.parts import DISK
from warpmaze.text.wording import count


def steps(game: Moves, first: Tower) -> Steps:
    return Steps(shortest(first.start, first.goal).count + 1, partial(_step, game, first))


def _step(game: Moves, first: Tower, number: int) -> Step:
    way, tower = shortest(first.start, first.goal), game.jump(first, number)
    if not number:
        return Step(pegs_and_timeline(tower, _opening(first)), tower)
    disk, source, target = way.move(number)
    largest = _largest_misplaced(way.state(number - 1), first.goal)
    if disk != largest:
        reason = f", to clear the way for disk {largest}."
    elif target != first.goal[disk - 1]:
        reason = ", which is not its goal. This detour saves the smaller disks more than it costs."
    elif number < way.count:
        reason = ", its goal. It never moves again, and a smaller puzzle is left."
    else:
        reason = f". All are in place, after {count(number, 'move')}."
    frame = pegs_and_timeline(tower, f"Disk {disk} goes from {source} to {target}{reason}")
    return Step(frame.marked(fresh=[DISK(disk)]), tower)


def _opening(first: Tower) -> str:
    if first.start == first.goal:
        return "The disks start at their goal, and need not move."
    disk = _largest_misplaced(first.start, first.goal)
    return (
        f"Think first of the largest disk that is out of place: disk {disk} must get from"
        f" {first.start[disk - 1]} to {first.goal[disk - 1]}. It can move only when all smaller"
        " ones lie on the remaining peg."
        if disk > 1
        else "Only disk 1 is out of place, and it is always free to move."
    )


def _largest_misplaced(pegs: str, goal: str) -> int:
    return max(disk for disk, peg in enumerate(pegs, 1) if peg != goal[disk - 1])
