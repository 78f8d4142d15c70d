"""Cut a network into trails that use every corridor once. Each trail becomes a segment.

Pair up the doors of every node. A trail that comes in by a door goes out by its *mate*, and ends
at a door that has none. A node of odd degree has exactly one such door and any other node has
none, which is what flattening asks for. Only with loops can a trail close on itself; such a
trail is spliced into one that it meets.
"""

from array import array
from collections.abc import Iterator, MutableSequence, Sequence

from .grid import OPEN_SIDES
from .network import Network

LOOSE = -1  # The mate of a door at which a trail ends.
CUT = -1  # In a trail, the extra warp that opens a part with no node of odd degree.


def _mates(sides: tuple[int, ...], arrival: int) -> tuple[tuple[int, int], ...]:
    """At a node of odd degree the side of arrival stays loose. The rest pair from left to right."""
    if len(sides) % 2:
        loose = arrival if arrival in sides else sides[0]
        sides = tuple(side for side in sides if side != loose)
    return tuple(zip(sides[::2], sides[1::2], strict=True))


# _PAIRS[ways][side of arrival]. This choice gives the challenge's own lines for its examples.
_PAIRS = [[_mates(sides, arrival) for arrival in range(4)] for sides in OPEN_SIDES]
_DEAD_ENDS = frozenset(1 << side for side in range(4))


def trails(network: Network) -> Iterator[list[int]]:
    """The nodes along each trail, in linear time and always in the same order."""
    mate, crossings, parts = _pair_doors(network)
    across = network.across
    if sum(map(int.bit_count, network.ways)) // 2 > len(network) - parts:
        _splice_closed_trails(network, mate, crossings)
    laid = bytearray(len(across))

    def follow(door: int) -> list[int]:
        """The nodes met on leaving by `door`, until the trail ends or closes."""
        nodes = []
        while door != LOOSE and not laid[door]:
            far = across[door]
            laid[door] = laid[far] = 1
            nodes.append(far >> 2)
            door = mate[far]
        return nodes

    for door in crossings:
        if laid[door]:
            continue
        node, onward = door >> 2, mate[door]
        if not network.ways[node]:
            yield [node]
        elif onward == LOOSE:
            yield [node, *follow(door)]
        else:
            behind = follow(door)
            if not laid[onward]:
                yield [*reversed(behind), node, *follow(onward)]
            elif len(behind) == 1:  # A bare ring: its one node is warp enough.
                yield [node, node]
            else:
                yield [CUT, *behind, CUT]


def _pair_doors(network: Network) -> tuple[MutableSequence[int], Sequence[int], int]:
    """Explore depth first, so that twins lie close together in the line.

    Gives each door's mate, doors in the order in which to lay their trails, and the number of
    sealed parts.
    """
    ways, across = network.ways, network.across
    mate = array("i", [LOOSE]) * len(across)
    crossings = array("i")
    seen = bytearray(len(ways))
    parts = 0
    root = seen.find(0)
    while root >= 0:
        parts += 1
        seen[root] = 1
        arrivals = [4 * root + min(OPEN_SIDES[ways[root]], default=0)]
        while arrivals:
            arrival = arrivals.pop()
            here = ways[arrival >> 2]
            crossings.append(arrival)
            if here in _DEAD_ENDS and arrival >> 2 != root:  # Half of all nodes, and nothing to do.
                continue
            doors = arrival & ~3
            for one, other in _PAIRS[here][arrival & 3]:
                mate[doors + one], mate[doors + other] = doors + other, doors + one
                crossings.append(doors + one)
            for side in OPEN_SIDES[here]:
                far = across[doors + side]
                if not seen[far >> 2]:
                    seen[far >> 2] = 1
                    arrivals.append(far)
        root = seen.find(0, root)
    return mate, crossings, parts


def _splice_closed_trails(
    network: Network, mate: MutableSequence[int], crossings: Sequence[int]
) -> None:
    """Where a closed trail meets another trail, swap mates so that the two become one."""
    across = network.across
    trail_at = array("i", [-1]) * len(across)
    closed = bytearray()
    for first in crossings:
        if trail_at[first] < 0 and network.ways[first >> 2]:
            ends = 0
            for door in (first, mate[first]):
                while door != LOOSE and trail_at[door] < 0:
                    trail_at[door] = trail_at[across[door]] = len(closed)
                    door = mate[across[door]]
                ends += door == LOOSE
            closed.append(ends == 0)
    if not any(closed):
        return
    merged = array("i", range(len(closed)))

    def trail(door: int) -> int:
        found = trail_at[door]
        while merged[found] != found:
            merged[found] = merged[merged[found]]
            found = merged[found]
        return found

    for node, ways in enumerate(network.ways):
        if ways.bit_count() < 3:
            continue
        one, *rest = (4 * node + side for side in OPEN_SIDES[ways])
        other = next(door for door in rest if door != mate[one])
        if closed[trail(other)]:
            one, other = other, one
        if closed[trail(one)] and trail(one) != trail(other):
            merged[trail(one)] = trail(other)
            spare, next_to_other = mate[one], mate[other]
            mate[one], mate[other], mate[spare] = other, one, next_to_other
            if next_to_other != LOOSE:
                mate[next_to_other] = spare
