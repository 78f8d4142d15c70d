"""How boards are written: the spellings of a light, and what ends a row."""

import re
from collections.abc import Iterator, Sequence

from warpmaze.text.rows import Row
from warpmaze.text.tables import Source, Syntax, TableRow, blank

_WORDS = {"true": "1", "on": "1", "yes": "1", "false": "0", "off": "0", "no": "0"}
_NUMBER = re.compile(r"([01])(?:\.0*)?(?:[eE][-+]0+)?")
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")

# In `*../*.*` and `#. # .#` the same signs are lights.
_COMMENT = re.compile(
    r"""[ ](?:\#|//)[ ][A-Za-z]{2}.* | ^[ ]{0,40}//[ ]?[A-Za-z]{3}.* | (?<=[,;\[\]{}])\s{0,40}//.*
    | (?<![^\s,;\[\]{}])/\*(?=[\s*]*\w)[^/]*\*/""",
    re.VERBOSE | re.MULTILINE,
)
_TAG = re.compile(r"</?[A-Za-z!?][^<>\n]*>|\[/?(?:code|pre)\]", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""=["']([01xXoO.#*-]{3}[01xXoO.#*,;|/ -]{6,})["']""")
_BINARY = re.compile(
    r"(?<![\w%#])(?:(?:0[bB]|[%B]|#[%b]|&[bB]|\d+'b)(\d[\d_]*)|(\d{2,})[bB])(?:[uU]\d*)?(?![\w%])"
)
_ASSIGNMENT = re.compile(
    r"^[A-Za-z_][\w :\[\]]{0,80}=(?!=)|^(?:[A-Za-z]|\d+x)[\w ]{0,40}:(?= *(?:[01]{2,}[,;|/ ]+){2})",
    re.MULTILINE,
)
_BOXES = re.compile(r"^(?:\[.\] ?){2,}$", re.MULTILINE)
_QUOTED_BLANK = re.compile(r"""(?:(?<=[\[,])|(?<=, ))(["']) \1(?=[,\]])""")
_NESTED = re.compile(r"[\[{]\s*[\[{]")
_INNERMOST = re.compile(r"[\[{][^\[\]{}]*[\]}]")
_BETWEEN_TUPLES = re.compile(r"\)(?= ?,? ?\()")
_QUOTED = re.compile(r""""[^"]*"|'[^']*'""")


def name_of(word: str) -> str:
    """One spelling for each value: 1 for 1.0, true and on."""
    number = _NUMBER.fullmatch(word)
    return number[1] if number else _WORDS.get(word.lower(), word)


_SYNTAX = Syntax(
    separators=",;|│┃║()\"'`“”‘’",
    comment=_COMMENT,
    name_of=name_of,
    is_run=lambda word: word in ("0.", "1.") or name_of(word) == word,
)


def candidate_rows(rows: Sequence[Row]) -> Iterator[TableRow]:
    """Each part of the text that may be one row of a board."""
    source = Source.of(rows, _SYNTAX)
    text = source.without_comments().text.replace("０", "0").replace("１", "1")
    text = _TAG.sub(_untagged, text) if "<" in text or "[/" in text else text
    if literals := _binary_literals(source, text):
        yield from literals
        return
    text = _ASSIGNMENT.sub(blank, _QUOTED_BLANK.sub('"."', _BOXES.sub(_unboxed, text)))
    if _NESTED.search(text):  # Then brackets end the rows, and line ends do not.
        text = _INNERMOST.sub(lambda found: found[0].replace("\n", " "), text)
    text = _BETWEEN_TUPLES.sub("]", text).replace("\\n", " \n").replace("\\\n", " \n")
    for line in source.lines(text):
        yield from _strings(line)


def _binary_literals(source: Source, text: str) -> list[TableRow]:
    """The digits of each `0b101`, `%101` or `101b`, if those are the rows. The rest is code."""
    if not any(sign in text for sign in "bB%"):
        return []
    spans = (found.span(found.lastindex or 0) for found in _BINARY.finditer(text))
    rows = [TableRow(source, start, text[start:stop].replace("_", "")) for start, stop in spans]
    digits = sum(len(row.text) for row in rows)
    return rows if rows[1:] and 2 * digits > text.count("0") + text.count("1") else []


def is_prose(row: TableRow) -> bool:
    """Whether it is a label, or has words and more kinds of letter than a board could have."""
    letters = {letter for letter in "".join(row.symbols) if letter.isalpha()}
    is_label = bool(letters) and row.text.rstrip().endswith(":")
    return is_label or (len(letters) > 2 and bool(_TWO_LETTERS.search(row.text)))


def rows_of_one_line(row: TableRow) -> Iterator[TableRow]:
    """The rows of a board on one line: `10 / 01`, `1 0; 0 1` or `10 01`."""
    if "/" in row.text:
        pattern = r"[^/]+"
    elif ";" in row.text and any(len(part.words()) > 1 for part in row.parts(r"[^;]+")):
        pattern = r"[^;]+"
    elif all(len(symbol) > 1 for symbol in row.symbols):
        pattern = r"[^\s,;|]+"
    else:
        pattern = r".+"
    return row.parts(pattern)


def _strings(row: TableRow) -> Iterator[TableRow]:
    """Each string of a list such as `"101", "010"` or `"1 0", "0 1"`; or else the whole."""
    strings = {string[1:-1].strip() for string in _QUOTED.findall(row.text)}
    are_rows = len(strings) > 0 and all(len(name_of(string)) > 1 for string in strings)
    if are_rows and not is_prose(row) and not _QUOTED.sub("", row.text).strip(" \t,;()+"):
        return row.parts(_QUOTED.pattern)
    return iter([row])


def _untagged(tag: re.Match[str]) -> str:
    """A tag ends a row, unless it is a table's cell. Of its attributes only a board is kept."""
    if board := _ATTRIBUTE.search(tag[0]):
        return ("]".rjust(board.start(1)) + board[1] + "]").ljust(len(tag[0]))
    return ("" if re.match(r"</?td\b", tag[0], re.IGNORECASE) else "]").ljust(len(tag[0]))


def _unboxed(found: re.Match[str]) -> str:
    """`[X][ ][X]` as ` X  .  X `."""
    return found[0].replace("[ ]", " . ").replace("[", " ").replace("]", " ")
