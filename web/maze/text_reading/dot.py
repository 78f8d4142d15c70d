"""A graph in Graphviz's DOT language, read as a maze. Its weights and `pos` count too."""

import re
from contextlib import suppress
from typing import Any, NamedTuple

from warpmaze.errors import InputError
from warpmaze.maze.model.weights import ONE_WAY, UNWEIGHTED, GivenWeights, number
from warpmaze.plumbing.worker import LIBRARY_WORKERS, Interrupted, Overdue, Pool, complaints
from warpmaze.text.rows import Row
from warpmaze.text.wording import quoted

from .dot_tokens import EDGES, DotText, Token, opening
from .edges import GraphMaze, maze_of

SECONDS = 20

_LONGEST_CHAIN = 500  # Graphviz's stack holds about 2,500 edges of one statement.
_WEIGHTS = ("weight", "len", "label")  # The first of these that an edge has counts for all.
_FIGURE = re.compile(r"[ ]*[0-9]")
_UNUSED_LABELS = (
    "Not every edge's label is a plain number, so a search takes none of them as a length."
    " For lengths, give each edge a weight."
)
_POS = re.compile(
    ",".join([r" *(-?[0-9]{1,9}(?:\.[0-9]{0,9})?) *"] * 2) + "!?"
)  # Its y runs upward.

Edges = list[tuple[str, str]]
Pins = dict[str, tuple[float, float]]


def is_dot(text: str) -> bool:
    return opening(text) is not None


class _Parsed(NamedTuple):
    nodes: list[str]
    edges: Edges
    weights: GivenWeights
    pins: Pins
    notes: list[str]
    doubts: tuple[str, ...]


def read_dot(
    rows: list[Row], workers: Pool | None, exact: bool = False
) -> tuple[GraphMaze, tuple[str, ...]]:
    """The maze, and the doubts about it."""
    try:
        graph = (workers or LIBRARY_WORKERS).run(_read, rows, seconds=SECONDS)
    except Interrupted:
        raise
    except Overdue:
        raise rows[0].error(f"Graphviz could not read this graph in {SECONDS} seconds.") from None
    found = maze_of(graph.nodes, graph.edges, graph.weights, exact, graph.pins)
    return found._replace(notes=graph.notes + found.notes), graph.doubts


def _read(rows: list[Row]) -> _Parsed:
    """Runs in a worker: Graphviz's parser holds the GIL, and tells its errors to stderr only."""
    source = DotText(rows)
    if not (tokens := list(source.tokens())):
        raise source.error("There is no graph here, only comments.", 0)
    graph = _parse(source, tokens)
    if not graph.nodes:
        raise source.error("This graph has no nodes.", tokens[0].offset)
    rest = source.text[tokens[-1].offset + 1 :]
    if is_dot(rest):
        graph.notes.append("There is more than one graph here, and the first was read.")
    elif rest.count("}") > rest.count("{") and any(edge in rest for edge in EDGES):
        raise source.error("This brace closes the graph, but more edges follow.", tokens[-1].offset)
    return graph


def _parse(source: DotText, tokens: list[Token]) -> _Parsed:
    """Graphviz gets plain ids, and one token a line, so that an error's line names its token."""
    import pygraphviz

    ids = {token.text: f"n{token.offset}" for token in tokens if token.kind == "name"}
    ids |= {word: word for word in ("key", "pos", *_WEIGHTS)}  # Edges with equal keys are one edge.
    lines = [ids[token.text] if token.kind == "name" else token.text for token in tokens]
    links = [n for n in range(1, len(lines) - 1) if lines[n - 1] in EDGES and lines[n + 1] in EDGES]
    for link in links[_LONGEST_CHAIN::_LONGEST_CHAIN]:
        lines[link] += f"; {lines[link]}"
    with complaints() as written:
        with suppress(pygraphviz.DotError):
            # The directive restarts Graphviz's count of lines, which runs on from graph to graph.
            graph = pygraphviz.AGraph(string="\n".join(["# 1", *lines, ""]))
        written.seek(0)
        if complaint := written.read().decode(errors="replace"):  # There may be half a graph too.
            raise _syntax_error(source, tokens, complaint)
    names = {plain: name for name, plain in ids.items()}
    edges = [(names[u], names[v]) for u, v in graph.edges_iter()]
    given = {names[node]: _POS.fullmatch(names.get(node.attr.get("pos"), "")) for node in graph}
    pins = {node: (float(at[1]), -float(at[2])) for node, at in given.items() if at}
    weights, doubts = _weights(graph, names)
    return _Parsed([*given], edges, weights, pins, [ONE_WAY] * bool(graph.is_directed()), doubts)


def _weights(graph: Any, names: dict[str, str]) -> tuple[GivenWeights, tuple[str, ...]]:
    """Labels count only if all are numbers. If some only begin with one, that is a doubt."""
    for attribute in _WEIGHTS:
        values = [names.get(edge.attr.get(attribute)) or None for edge in graph.edges_iter()]
        given = [*filter(None, values)]
        if given and (attribute != "label" or None not in map(number, given)):
            return GivenWeights(attribute, values), ()
    return UNWEIGHTED, (_UNUSED_LABELS,) * any(map(_FIGURE.match, given))


def _syntax_error(source: DotText, tokens: list[Token], complaint: str) -> InputError:
    line = re.search(r"in line (\d+)", complaint)
    if not line or int(line[1]) > len(tokens):
        return source.error(
            "This is not valid DOT: a brace is not closed.", len(source.text.rstrip())
        )
    token = tokens[int(line[1]) - 1]
    if "memory exhausted" in complaint:
        message = "Braces are nested or chained here more deeply than Graphviz can read."
    else:
        message = f"This is not valid DOT: Graphviz did not expect {quoted(token.text)}."
    return source.error(message, token.offset)
