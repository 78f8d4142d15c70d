"""The words and signs of a DOT graph, so that Graphviz need only parse their order.

Graphviz's own scanner fails on an empty name, on one that starts with %, and on a long label or
comment, and pygraphviz decodes names by whatever `charset` says.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from warpmaze.errors import InputError
from warpmaze.text.rows import Row
from warpmaze.text.wording import quoted

EDGES = ("--", "->")
_KEYWORDS = ("strict", "graph", "digraph", "subgraph", "node", "edge")

_GAP = r"(?:\s|/\*.*?\*/|(?://|#)[^\n]*)*+"
_STRING = r'"(?:[^"\\]|\\.)*+"'
_LETTER = r"(?:\w|[^\s\0-\x7f])"
_NUMBER = re.compile(r"-?(?:\.[0-9]+|[0-9]+\.?[0-9]*)")
_TOKEN = re.compile(
    rf"{_GAP}(?P<token>(?P<string>{_STRING}(?:{_GAP}\+{_GAP}{_STRING})*)"
    rf"|(?P<word>-?\.?[0-9](?:{_LETTER}|\.)*|{_LETTER}+)|--|->|/\*|.)",
    re.DOTALL,
)
_PIECE = re.compile(rf"{_GAP}\+?{_GAP}({_STRING})", re.DOTALL)
_UNCLOSED = {'"': "quote", "<": "angle bracket", "/*": "comment"}
_SHORT_GAP = r"(?:\s|/\*(?:(?!/\*).)*?\*/|//[^\n]*)*+"  # It cannot scan the same text again.
# It matches at every start of a line, so that a graph within a comment is passed over.
_OPENING = re.compile(
    rf"^{_GAP}(?:((?:strict\b{_SHORT_GAP})?(?:di)?graph\b{_SHORT_GAP}(?!(?:di)?graph\b)"
    rf"(?:(?:{_LETTER}|[-.])++|{_STRING}|<[^<>]*>)?{_SHORT_GAP}\{{)|/\*.*)?",
    re.DOTALL | re.IGNORECASE | re.MULTILINE,
)


class Token(NamedTuple):
    kind: Literal["name", "sign"]  # A keyword is a sign.
    text: str  # A name is without its quotes.
    offset: int


def opening(text: str) -> int | None:
    """Where the first graph opens, if one does."""
    if "graph" not in text.lower():
        return None
    return next((found.start(1) for found in _OPENING.finditer(text) if found[1]), None)


class DotText:
    def __init__(self, rows: list[Row]) -> None:
        self.rows = rows
        self.text = "\n".join(row.text for row in rows)

    def tokens(self) -> Iterator[Token]:
        """Those of the first graph, up to the brace that closes it."""
        at, depth = opening(self.text) or 0, 0
        while found := _TOKEN.match(self.text, at):
            (start, at), text = found.span("token"), found["token"]
            if found["string"]:
                name = "".join(piece[1:-1] for piece in _PIECE.findall(text))
                yield Token("name", name.replace("\\\n", "").replace('\\"', '"'), start)
            elif found["word"] and text.lower() not in _KEYWORDS:
                self._check_word(text, start)
                yield Token("name", text, start)
            elif text == "<" and (end := self._html_end(start)):
                yield Token("name", self.text[at : end - 1], start)
                at = end
            elif text in _UNCLOSED:
                raise self.error(f"This {_UNCLOSED[text]} is not closed.", start)
            else:
                yield Token("sign", text, start)
                depth += (text == "{") - (text == "}")
                if text == "}" and depth <= 0:
                    return

    def error(self, message: str, offset: int) -> InputError:
        row = self.rows[self.text.count("\n", 0, offset)]
        return row.error(message, offset - self.text.rfind("\n", 0, offset) - 1)

    def _check_word(self, word: str, offset: int) -> None:
        """Graphviz would take these for other nodes than their author meant."""
        if word in ("–", "—", "→"):
            raise self.error(f"{quoted(word)} is not an edge in DOT: write -- or ->.", offset)
        if _NUMBER.match(word) and not _NUMBER.fullmatch(word):
            message = f"{quoted(word)} starts as a number, so in DOT it needs quotes around it."
            raise self.error(message, offset)

    def _html_end(self, offset: int) -> int | None:
        depth = 0
        for bracket in re.compile("[<>]").finditer(self.text, offset):
            depth += 1 if bracket[0] == "<" else -1
            if not depth:
                return bracket.end()
        return None
