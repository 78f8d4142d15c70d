"""A graph in Graphviz's DOT language, read as a maze. Only its nodes and edges count."""

import re
from collections import Counter
from itertools import chain

from ..errors import InputError
from ..text.rows import Row
from ..text.wording import count, listed, quoted
from ..worker import Overdue, Pool, complaints
from .line import LETTERS, Line, all_names
from .model import NOWHERE, Maze, lay_out
from .network import Network

SECONDS = 20
# For callers without an app, so that a script which reads many graphs starts one process.
_LIBRARY_WORKERS = Pool(2)

_OPENING = re.compile(r'(strict\s+)?(di)?graph(\s+(\w+|"[^"]*"))?\s*(\{|$)', re.IGNORECASE)

Edges = list[tuple[str, str]]


def find_dot(rows: list[Row]) -> list[Row]:
    """The rows from the one that opens a graph to the last with a closing brace, if any."""
    for index, row in enumerate(rows):
        if (opening := _OPENING.match(row.text.lstrip())) and (
            opening[5] or any(later.text.lstrip()[:1] == "{" for later in rows[index : index + 3])
        ):
            closing = (n for n in range(len(rows), index, -1) if "}" in rows[n - 1].text)
            return rows[index : next(closing, len(rows))]
    return []


def read_dot(rows: list[Row], workers: Pool | None) -> tuple[Maze, list[str]]:
    """The graph's maze, and notes on what was changed to make it one."""
    try:
        nodes, edges, directed = (workers or _LIBRARY_WORKERS).run(_parse, rows, seconds=SECONDS)
    except Overdue:
        raise rows[0].error(f"Graphviz could not read this graph in {SECONDS} seconds.") from None
    notes = ["Each arrow was taken as a corridor that goes both ways."] if directed else []
    kept, edges = _without_corridor_nodes(nodes, edges)
    if len(kept) < len(nodes):
        passed = count(len(nodes) - len(kept), "node")
        notes.append(f"{passed} with two edges became part of a corridor.")
    number = {name: index for index, name in enumerate(kept)}
    network = Network.from_edges(len(kept), [(number[u], number[v]) for u, v in edges])
    line, names, stops = lay_out(network)
    given = {name: kept[node] for name, node in zip(names, stops, strict=True) if node != NOWHERE}
    if len(set(names)) <= len(LETTERS) and all(len(n) == 1 and n in LETTERS for n in kept):
        spare = (name for name in all_names() if name not in number)
        own = {name: given.get(name) or next(spare) for name in dict.fromkeys(names)}
        spots = [own.get(spot, spot) for spot in line.spots]
        return Maze(Line(spots), [own[name] for name in names]), notes
    renamed = [f"{quoted(old)} is {new}" for new, old in given.items() if old != new]
    return Maze(line, names), [*notes, f"Nodes were renamed: {listed(renamed, 5)}."]


def _without_corridor_nodes(nodes: list[str], edges: Edges) -> tuple[list[str], Edges]:
    """Join the two edges of each node that has just two. A bare ring keeps one node."""
    around: dict[str, list[str]] = {node: [] for node in nodes}
    for u, v in edges:
        around[u].append(v)
        around[v].append(u)
    for node in reversed(nodes):
        if len(around[node]) == 2 and node not in around[node]:
            a, b = around.pop(node)
            around[a][around[a].index(node)] = b
            around[b][around[b].index(node)] = a
    joined = [(u, v) for u, others in around.items() for v in others if u < v]
    joined += [(u, u) for u, others in around.items() for _ in range(others.count(u) // 2)]
    return list(around), joined


def _parse(rows: list[Row]) -> tuple[list[str], Edges, bool]:
    """Runs in a worker: Graphviz's parser holds the GIL, and tells its errors to stderr only."""
    import pygraphviz

    text = "\n".join(row.text for row in rows).replace("\0", " ")
    with complaints() as written:
        try:
            # The directive restarts Graphviz's count of lines, which runs on from graph to graph.
            graph = pygraphviz.AGraph(string=f"# 1\n{text}\n")
            nodes, edges = [*map(str, graph)], [(str(u), str(v)) for u, v in graph.edges_iter()]
        except (ValueError, LookupError):
            written.seek(0)
            raise _syntax_error(rows, written.read().decode(errors="replace")) from None
    if not nodes:
        raise rows[0].error("This graph has no nodes.")
    for name, degree in Counter(chain.from_iterable(edges)).items():
        if degree > 4:
            message = f"Node {quoted(name)} has {degree} edges, but a junction has at most four."
            word = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
            spots = (
                row.error(message, hit.start()) for row in rows if (hit := word.search(row.text))
            )
            raise next(spots, rows[0].error(message))
    return nodes, edges, bool(graph.is_directed())


def _syntax_error(rows: list[Row], complaint: str) -> InputError:
    found = re.search(r"error in line (\d+)(?: near '(.*)')?", complaint)
    row = rows[min(max(int(found[1]), 1), len(rows)) - 1] if found else rows[-1]
    if found and found[2]:
        message = f"This is not valid DOT: Graphviz did not expect {quoted(found[2])}."
        return row.error(message, max(row.text.rfind(found[2]), 0))
    return row.error("This is not valid DOT: a brace or quote is not closed.", len(row.text))
