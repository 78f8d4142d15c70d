"""A module's statements in fewer bytes: no comments, few spaces, and short local names.

Within a module a name always gets the same short one, which the module does not otherwise use,
so shadowing stays as it was. Names at the top of a module are kept, for errors to be read by.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import count, product
from string import ascii_letters
from typing import NamedTuple

from tree_sitter import Node

_LITERALS = {"string", "regex"}
# Between these a line break cannot end a statement.
_OPENING = {*"{([,;:=?", "=>", "&&", "||", "??"}
_CLOSING = {*"})],.:?"}
# Two characters that would run together as one word, number, operator or comment.
_FUSING = re.compile(r"[\w$/][\w$]|\+\+|--|/[/*]|\d\.|<[!/]")
_KEYWORDS = {"as", "do", "if", "in", "of"}
_SHORTHANDS = {"shorthand_property_identifier", "shorthand_property_identifier_pattern"}
_PATTERNS = {"formal_parameters", "array_pattern", "object_pattern", "rest_pattern"}
# The field that holds the names that a node of this type declares.
_DECLARING = {
    "variable_declarator": "name",
    "function_declaration": "name",
    "class_declaration": "name",
    "pair_pattern": "value",
    "assignment_pattern": "left",
    "object_assignment_pattern": "left",
}


class _Token(NamedTuple):
    node: Node
    local: bool  # Whether it is a name that nothing outside the module can know.


def minify(statements: Sequence[Node]) -> str:
    tokens = [[*_tokens(statement, frozenset())] for statement in statements]
    everything = [token for each in tokens for token in each]
    taken = {text(token.node) for token in everything} | _KEYWORDS
    free = ("".join(letters) for n in count(1) for letters in product(ascii_letters, repeat=n))
    names = dict.fromkeys(text(node).lstrip("#") for node, local in everything if local)
    short = dict(zip(names, (name for name in free if name not in taken), strict=False))
    return "".join(_statement(each, short) for each in tokens if each)


def text(node: Node) -> str:
    return (node.text or b"").decode()


def _statement(tokens: list[_Token], short: dict[str, str]) -> str:
    pieces: list[str] = []
    before: Node | None = None
    for node, local in tokens:
        if before and node.type == "}" and before.type == ";" and not _is_empty(before):
            pieces.pop()
        elif before and before.end_byte < node.start_byte:
            pieces.append(_gap(before, node))
        pieces.append(_shortened(node, short) if local else text(node))
        before = node
    return "".join(pieces) + ("" if pieces[-1] == ";" else "\n")


def _is_empty(semicolon: Node) -> bool:
    """Whether it is a statement by itself, which a brace cannot end in its place."""
    return bool(semicolon.parent and semicolon.parent.type == "empty_statement")


def _shortened(node: Node, short: dict[str, str]) -> str:
    name = text(node)
    if node.type in _SHORTHANDS:
        return f"{name}:{short[name]}"
    return f"#{short[name[1:]]}" if name.startswith("#") else short[name]


def _gap(before: Node, after: Node) -> str:
    broken = before.end_point[0] < after.start_point[0]
    if broken and before.type not in _OPENING and after.type not in _CLOSING:
        return "\n"
    return " " if _FUSING.match(text(before)[-1:] + text(after)[:1]) else ""


def _tokens(node: Node, scope: frozenset[str]) -> Iterator[_Token]:
    if node.children and node.type not in _LITERALS:
        scope = scope.union(name for part in _declarations(node) for name in _names(part))
        for child in node.children:
            yield from _tokens(child, scope)
    elif node.type == "identifier" or node.type in _SHORTHANDS:
        yield _Token(node, text(node) in scope)
    elif node.type != "comment":
        yield _Token(node, node.type == "private_property_identifier")


def _declarations(node: Node) -> list[Node]:
    """Those whose scope is this node. Names that are declared in other ways keep their length."""
    if node.type in ("statement_block", "for_statement"):
        return [child for child in node.children if child.type.endswith("_declaration")]
    if node.type == "for_in_statement" and {"const", "let"} & {n.type for n in node.children}:
        return node.children_by_field_name("left")
    return node.children_by_field_name("parameters") + node.children_by_field_name("parameter")


def _names(node: Node) -> Iterator[str]:
    if node.type == "identifier" or node.type in _SHORTHANDS:
        yield text(node)
    elif node.type in _DECLARING:
        for part in node.children_by_field_name(_DECLARING[node.type]):
            yield from _names(part)
    elif node.type in _PATTERNS or node.type == "lexical_declaration":
        for part in node.named_children:
            yield from _names(part)
