"""Take off what people wrap around a pasted puzzle: Markdown, indentation and quotation marks."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from itertools import islice, pairwise, product

from .rows import Row

_UNSEEN = re.compile("[\u200b-\u200f\u2060\ufe0e\ufe0f\ufeff]|\x1b\\[[0-9;]*[A-Za-z]")
_FENCE = re.compile(r"\s*(?:```+|~~~(?=[\w ]|$))[\w +#.-]*")
_QUOTE = re.compile(r" {0,8}>(?: ?>)*")
_STRING = re.compile(r""""([^"]*)"|'([^']*)'""")
_ESCAPES = re.compile(r"(?:\\u(?!00\d)[0-9a-fA-F]{4})+")  # As JSON writes a █.
_WORDS = re.compile(r"\w[\w.:/'-]*(?: [\w.:/'-]+)*")
_LONG_QUOTE = re.compile(r"""^[\w\s:=.(]*(?:\"{3}|'{3})\\?|(?:\"{3}|'{3})[\w.();,]*$""")
# Any code, an opening quote, and the first row of a picture.
_OPENING = re.compile(
    r"\s*(?:(?=[\w$(][^=(]*(?:[=(:]|<-|return)|\()[\w\s:=.,()\[\]<>&*$\"'-]{,80}?)??"
    r"""(?:R"(?P<tag>\w*)\(|r(?P<hashes>#+)"|[@$a-z]{0,2}"""
    r"""(?P<quote>"{3}|'{3}|["`]|(?<!\w\w)'|\[\[|%[qQ]\(|<pre>))"""
    r"""(?P<wall>[^"'`,\]]{3,}+)$"""
)
_CLOSING = {"[[": "]]", "%q(": ")", "%Q(": ")", "<pre>": "</pre>"}


def tidy(rows: Sequence[Row]) -> list[Row]:
    """The rows without unseen characters, Markdown, common indentation and empty ends."""
    return dedent(trim(unfence(unquote(visible(rows)))))


def visible(rows: Sequence[Row]) -> list[Row]:
    """The rows without colour codes, emoji selectors and other characters of no width."""
    return [
        row
        if row.text.isascii() and "\x1b" not in row.text
        else row.rewritten(_UNSEEN.sub("", row.text))
        for row in rows
    ]


def trim(rows: Sequence[Row]) -> list[Row]:
    """The rows from the first that has text to the last."""
    filled = [index for index, row in enumerate(rows) if row.text]
    return list(rows[filled[0] : filled[-1] + 1]) if filled else []


def unfence(rows: Sequence[Row]) -> list[Row]:
    """The rows with Markdown's fences emptied. The prose around them stays."""
    return [
        row.cut(0, 0)
        if ("`" in row.text or "~" in row.text) and _FENCE.fullmatch(row.text)
        else row
        for row in rows
    ]


def unquote(rows: Sequence[Row]) -> list[Row]:
    """The rows without the `>` of a Markdown or e-mail quote, or the `//` of a comment."""
    if all(row.text.lstrip()[:3] in ("", "//", "// ") for row in rows):
        return [row.cut(row.indent + 2) for row in rows]
    quotes = [">" in row.text and _QUOTE.match(row.text) for row in rows]
    alone = sum(bool(row.text) for row in rows) == 1
    # A lone `>` among other rows is more likely an arrow.
    if not (alone or any(one and other for one, other in pairwise(quotes))):
        return list(rows)
    return [row.cut(quote.end()) if quote else row for row, quote in zip(rows, quotes, strict=True)]


def dedent(rows: Sequence[Row]) -> list[Row]:
    """The rows without the indentation that they share."""
    margins = Counter(row.text[: row.indent] for row in rows if row.text)
    if len(margins) > 1 and any("\t" in margin for margin in margins):
        tab = min((8, 4, 2), key=lambda size: len({m.expandtabs(size) for m in margins}))
        return dedent([_spaced(row, tab) for row in rows])
    shared = min(map(len, margins), default=0)
    return [row.cut(shared) for row in rows] if shared else list(rows)


def _spaced(row: Row, tab: int) -> Row:
    """The row indented by spaces. What follows them keeps its column."""
    margin = row.text[: row.indent].expandtabs(tab)
    column = row.column + row.indent - len(margin)
    return Row(margin + row.text.lstrip(), row.line, column, row.trailing)


def untabbed(rows: Sequence[Row], walls: str) -> list[Row]:
    """The rows with spaces for their tabs, if some width of tab lines up their right walls."""
    tabbed = [row for row in rows if "\t" in row.text]
    if not tabbed:
        return list(rows)

    def end(text: str) -> int:
        return max(map(text.rfind, walls))

    def spaced(row: Row, size: int, stops: bool, margin: bool) -> str:
        if not stops:
            return row.text.replace("\t", " " * size)
        before = (row.column - 1) % size * margin  # Stops count from the line's own start.
        return (" " * before + row.text).expandtabs(size)[before:]

    ends = {end(row.text) for row in rows if "\t" not in row.text}
    ways = product((8, 4, 2, 3, 1), (True, False), (True, False))
    fits = {way: sum(end(spaced(row, *way)) in ends for row in tabbed[:50]) for way in ways}
    best = max(fits, key=fits.__getitem__)
    if 2 * fits[best] <= len(tabbed[:50]):
        return list(rows)
    return [row._replace(text=spaced(row, *best)) for row in rows]


def unstring(rows: Sequence[Row]) -> list[Row]:
    """The rows of a picture that source code holds in one long string, or in a string for each."""
    rows = _without_code(rows)
    if not any('"' in row.text or "'" in row.text for row in rows):
        return list(rows)
    rows = [row.rewritten(_ESCAPES.sub(_unescaped, row.text)) for row in rows]
    strings = [
        Row("", row.line, row.column + found.start() + 1).rewritten(text)
        for row in rows
        for found in _STRING.finditer(row.text)
        if len(text := found[0][1:-1].removesuffix("\\n")) > 2
        and not row.text.startswith(":", found.end())  # It is a key.
    ]
    held = sum(len(row.text) + row.trailing for row in strings)
    bare = sum(len(row.text) - row.indent for row in rows if not _STRING.search(row.text))
    for string in strings:
        if string.text.count("\\n") > 1 and (not strings[1:] or 3 * len(string.text) > held + bare):
            return _split_string(string)
    if len(strings) > 2 and held > bare / 2 and _are_rows([row.text for row in strings]):
        return strings
    return [_without_long_quotes(row) for row in rows]


def _without_code(rows: Sequence[Row]) -> Sequence[Row]:
    """The rows without the code around a string that opens on the line of its first row."""
    openings = ((y, _OPENING.match(row.text[:200])) for y, row in enumerate(rows))
    for y, found in islice(((y, found) for y, found in openings if found), 10):
        raw = f'"{found["hashes"]}' if found["hashes"] else f'){found["tag"]}"'
        closing = _CLOSING.get(found["quote"], found["quote"]) or raw
        first = rows[y].cut(found.start("wall"))
        end = next((v for v in range(y + 1, len(rows)) if closing[0] in rows[v].text), y)
        if end < y + 2 or closing not in rows[end].text or closing[0] in first.text:
            continue
        last = rows[end].rewritten(rows[end].text.partition(closing)[0])
        rest = [*rows[y + 1 : end], last]
        margin = min([found.start("wall"), *(row.indent for row in rest if row.text)])
        first = first._replace(text=" " * margin + first.text, column=first.column - margin)
        string = [row.rewritten(row.text.removesuffix("\\n\\")) for row in (first, *rest)]
        return [*rows[:y], *string, *rows[end + 1 :]]
    return rows


def _unescaped(found: re.Match[str]) -> str:
    return str(json.loads(f'"{found[0]}"')).encode(errors="replace").decode()


def _are_rows(strings: Sequence[str]) -> bool:
    """Whether they draw a picture, and are not values such as "wall", or a title and an author."""
    words = Counter(text for text in strings if _WORDS.fullmatch(text) and len(set(text)) > 2)
    if (
        any("," in text for text in strings)
        or max(words.values(), default=0) > 4 + len(strings) / 4
    ):
        return False
    even = max(Counter(map(len, strings)).values())
    return len(strings) - words.total() > 2 or even >= max(3, 0.75 * len(strings))


def _split_string(string: Row) -> list[Row]:
    rows, column = [], string.column
    for text in string.text.split("\\n"):
        rows.append(Row("", string.line, column).rewritten(text))
        column += len(text) + 2
    return rows


def _without_long_quotes(row: Row) -> Row:
    found = _LONG_QUOTE.search(row.text)
    if not found:
        return row
    return row.cut(0, found.start()) if found.start() else row.cut(found.end())
