"""Joins the pages' modules into one script, and their style sheets into one sheet.

Each module becomes a function that returns its exports, and runs after those that it imports.
So an import gets the value that an export had when its module ended, and cycles are refused.
"""

from collections.abc import Iterable, Iterator
from graphlib import TopologicalSorter
from pathlib import Path

import tinycss2
import tree_sitter_javascript
from tinycss2.ast import Node as Token
from tinycss2.ast import WhitespaceToken
from tree_sitter import Language, Node, Parser

_JAVASCRIPT = Language(tree_sitter_javascript.language())
_LITERALS = {"string", "template_string", "regex"}  # Their white space is part of their value.


def script(entry: Path) -> str:
    """The module `entry` with all that it imports, for a `<script type="module">`."""
    modules: dict[Path, _Module] = {}
    waiting = [entry.resolve()]
    for path in waiting:
        if path not in modules:
            modules[path] = _Module(path)
            waiting += modules[path].imports
    order = TopologicalSorter({path: module.imports for path, module in modules.items()})
    names = {path: f"$module{number}" for number, path in enumerate(order.static_order())}
    return "".join(f"const {name} = {modules[path].call(names)};\n" for path, name in names.items())


def styles(paths: Iterable[Path]) -> str:
    """The style sheets in their order, without comments and indentation."""
    sheets = (path.read_text(encoding="utf-8") for path in paths)
    parsed = (tinycss2.parse_component_value_list(sheet, skip_comments=True) for sheet in sheets)
    return "".join(tinycss2.serialize(_unindented(tokens)) for tokens in parsed)


class _Module:
    """A module that imports `{ names }` from relative paths, and exports its declarations."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.imports: dict[Path, list[str]] = {}
        self._exports: list[str] = []
        self._statements: list[Node] = []
        for node in Parser(_JAVASCRIPT).parse(path.read_bytes()).root_node.children:
            if node.has_error:
                raise self._refusal(node)
            if node.type == "import_statement":
                self._import(node)
            elif node.type == "export_statement":
                self._export(node)
            else:
                self._statements.append(node)

    def call(self, names: dict[Path, str]) -> str:
        """An expression that runs it. `names` has the variable that holds each module's exports."""
        imports = (
            f"const {{{','.join(taken)}}} = {names[p]};" for p, taken in self.imports.items()
        )
        lines = [*imports, *map(_compact, self._statements)]
        return "\n".join(
            ["(() => {", *filter(None, lines), f"return {{{','.join(self._exports)}}};", "})()"]
        )

    def _import(self, node: Node) -> None:
        source = _text(self._field(node, "source"))[1:-1]
        taken = self.imports.setdefault((self._path.parent / source).resolve(), [])
        clauses = (child for child in node.children if child.type == "import_clause")
        for group in (group for clause in clauses for group in clause.named_children):
            if group.type != "named_imports":
                raise self._refusal(node)
            for name in group.named_children:
                if name.type == "import_specifier":
                    taken.append(":".join(map(_text, name.named_children)))

    def _export(self, node: Node) -> None:
        declaration = self._field(node, "declaration")
        variables = [n for n in declaration.children if n.type == "variable_declarator"]
        names = [self._field(declared, "name") for declared in variables or [declaration]]
        unfit = {"default", "let", "var"} & {n.type for n in node.children + declaration.children}
        if unfit or any(name.type != "identifier" for name in names):
            raise self._refusal(node)
        self._exports += map(_text, names)
        self._statements.append(declaration)

    def _field(self, node: Node, name: str) -> Node:
        if child := node.child_by_field_name(name):
            return child
        raise self._refusal(node)

    def _refusal(self, node: Node) -> SyntaxError:
        line = node.start_point[0] + 1
        return SyntaxError(f"{self._path}, line {line}, cannot be bundled: {_text(node)[:80]}")


def _compact(statement: Node) -> str:
    """Its tokens. A line break between two is kept, since it may end a statement."""
    pieces: list[str] = []
    before: Node | None = None
    for token in _tokens(statement):
        if before and before.end_byte < token.start_byte:
            pieces.append("\n" if before.end_point[0] < token.start_point[0] else " ")
        pieces.append(_text(token))
        before = token
    return "".join(pieces)


def _tokens(node: Node) -> Iterator[Node]:
    if node.children and node.type not in _LITERALS:
        for child in node.children:
            yield from _tokens(child)
    elif node.type != "comment":
        yield node


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _unindented(tokens: list[Token]) -> list[Token]:
    for token in tokens:
        if isinstance(token, WhitespaceToken):
            token.value = "\n" if "\n" in token.value else " "
        _unindented(getattr(token, "content", None) or getattr(token, "arguments", []))
    return tokens
