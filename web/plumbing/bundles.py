"""Joins the pages' modules into one script, and their style sheets into one sheet.

Each module becomes a function that returns its exports, and runs after those that it imports.
So an import gets the value that an export had when its module ended, and cycles are refused.
The minifier would keep comments, so they are taken out first.
"""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from graphlib import TopologicalSorter
from itertools import count, product
from pathlib import Path
from string import ascii_letters

import lightningcss
import minify_html
import tree_sitter_javascript
from tree_sitter import Language, Node, Parser, Query, QueryCursor

OLDEST_BROWSERS = ["safari 16.0", "ios_saf 16.0", "chrome 111", "firefox 121"]

_UNNUMBERED = re.compile(r"[.#]([a-z-]+)(?![\w-])")  # Scripts put names such as k3 together.
_JAVASCRIPT = Language(tree_sitter_javascript.language())
_COMMENTS = Query(_JAVASCRIPT, "(comment) @comment")
_STRINGS = Query(_JAVASCRIPT, "(string_fragment) @text")
_SPARE = Query(_JAVASCRIPT, "[(comment) (private_property_identifier)] @spare")


def files(*folders: Path) -> dict[str, Path]:
    """The files by their names within these folders, as if all lay in one. The first wins."""
    found = ((folder, path) for folder in reversed(folders) for path in folder.rglob("*.*"))
    return {path.relative_to(folder).as_posix(): path for folder, path in found}


def script(entry: str, sources: Mapping[str, Path]) -> str:
    """The module `entry` with all that it imports, minified, for a `<script type="module">`."""
    modules: dict[str, _Module] = {}
    waiting = [entry]
    for name in waiting:
        if name not in modules:
            modules[name] = _Module(name, sources[name])
            waiting += modules[name].imports
    order = TopologicalSorter({name: module.imports for name, module in modules.items()})
    held = {name: f"${number}" for number, name in enumerate(order.static_order())}
    joined = "".join(f"const {held[name]}={modules[name].call(held)};\n" for name in held)
    tag = minify_html.minify(f"<script type=module>{joined}</script>", minify_js=True)
    return _shortened(tag.partition(">")[2].removesuffix("</script>"))


def styles(paths: Iterable[Path], only_for: str | None = None) -> str:
    """The style sheets in their order, minified, unnested and prefixed for the oldest browsers.

    `only_for` is markup and script. Rules for a class or an id that it never names are left out.
    """
    named, joined = {*re.findall(r"[\w-]+", only_for or "")}, ""
    for path in paths:
        sheet = path.read_text(encoding="utf-8")
        unused = None if only_for is None else {*_UNNUMBERED.findall(sheet)} - named
        joined += lightningcss.process_stylesheet(
            sheet, str(path), unused_symbols=unused, browsers_list=OLDEST_BROWSERS
        )
    return joined.replace("--lightningcss-", "--_")  # Its switches for light-dark().


def strings_in(code: str) -> str:
    """The texts in a script, among which is each class that it names."""
    found = QueryCursor(_STRINGS).captures(Parser(_JAVASCRIPT).parse(code.encode()).root_node)
    return " ".join(map(_text, found.get("text", ())))


class _Module:
    """A module that imports `{ names }` from relative paths, and exports its declarations."""

    def __init__(self, name: str, path: Path) -> None:
        self._folder, self._path = posixpath.dirname(name), path
        self.imports: dict[str, list[str]] = {}
        self._exports: list[str] = []
        self._statements: list[Node] = []
        for node in Parser(_JAVASCRIPT).parse(path.read_bytes()).root_node.children:
            if node.has_error:
                raise self._refusal(node)
            if node.type == "import_statement":
                self._import(node)
            elif node.type == "export_statement":
                self._export(node)
            elif node.type != "comment":
                self._statements.append(node)

    def call(self, held: dict[str, str]) -> str:
        """An expression that runs it. `held` has the variable that holds each module's exports."""
        imports = (f"const{{{','.join(taken)}}}={held[n]};" for n, taken in self.imports.items())
        body = "\n".join([*imports, *map(_without_comments, self._statements)])
        return f"(()=>{{{body}\nreturn{{{','.join(self._exports)}}}}})()"

    def _import(self, node: Node) -> None:
        source = _text(self._field(node, "source"))[1:-1]
        taken = self.imports.setdefault(posixpath.normpath(f"./{self._folder}/{source}"), [])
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


def _shortened(minified: str) -> str:
    """The minifier adds comments of its own, and leaves the names of `#private` members long."""
    code, pieces, end = minified.encode(), [], 0
    found = QueryCursor(_SPARE).captures(Parser(_JAVASCRIPT).parse(code).root_node).get("spare", [])
    spare = sorted(found, key=lambda node: node.start_byte)
    uses = Counter(_text(node) for node in spare if node.type != "comment")
    letters = ("".join(each) for n in count(1) for each in product(ascii_letters, repeat=n))
    short = {name: f"#{next(letters)}" for name, _ in uses.most_common()}
    for node in spare:
        pieces += [code[end : node.start_byte].decode(), short.get(_text(node), "")]
        end = node.end_byte
    return "".join(pieces) + code[end:].decode()


def _text(node: Node) -> str:
    return (node.text or b"").decode()


def _without_comments(statement: Node) -> str:
    code, offset = statement.text or b"", statement.start_byte
    comments = QueryCursor(_COMMENTS).captures(statement).get("comment", [])
    for comment in sorted(comments, key=lambda comment: -comment.start_byte):
        gap = b"\n" if "\n" in _text(comment) else b" "  # A line break may end a statement.
        code = (
            code[: comment.start_byte - offset].rstrip(b" ")
            + gap
            + code[comment.end_byte - offset :]
        )
    return code.decode()
