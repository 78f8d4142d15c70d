"""Find a drawing of posts, dashes and bars among titles and labels, and check its rim."""

import re
from collections.abc import Sequence

from ...text import Row
from .marks import LABEL
from .report import Request, commonest, uneven
from .thin import Drawing, check_spaces

_WORD = re.compile(r"[^\W_]{3}")
_POSTS = re.compile(r"\+(?:-+| +)\+")
_WALL = re.compile(r"[-+|]")


def is_level(text: str) -> bool:
    """Whether this could be a line of posts and dashes, such as the top wall."""
    text = text.lstrip()
    if text.startswith(("+-+", "+ +")):
        return True
    if not text.startswith("|") and _POSTS.search(text):
        return True
    return "-" in text and ">" not in text and "<" not in text and not _WORD.search(text)


def find_body(rows: Sequence[Row]) -> list[Row]:
    """The largest stretch of rows that are drawn with bars and dashes, and has a level one."""
    stretches: list[list[Row]] = []
    last = -3
    for y, row in enumerate(rows):
        if "|" in row.text or is_level(row.text):
            if y == last + 1:
                stretches[-1].append(row)
            elif y == last + 2 and _is_open_row(*rows[last : y + 1]):
                stretches[-1] += rows[y - 1 : y + 1]
            else:
                stretches.append([row])
            last = y
    drawn = [rows for rows in stretches if any(is_level(row.text) for row in rows)]
    return max(drawn, key=len, default=[])


def _is_open_row(above: Row, row: Row, below: Row) -> bool:
    """Whether a row without walls lies within a maze, and not between two things."""
    if _WORD.search(LABEL.sub("", row.text)):
        return False
    if "|" in above.text and "|" in below.text:
        return True
    alike = len(above.text) == len(below.text) and above.text[0] == below.text[0]
    return alike and is_level(above.text) and is_level(below.text)


def frame(request: Request, body: list[Row]) -> tuple[Drawing, list[str]] | None:
    """The drawing in `body` and any doubts about it, or None if it has no rim."""
    spans = [span for row in body if (span := _span(row.text))]
    if not spans:
        return None
    left, right = commonest(first for first, _ in spans), commonest(last for _, last in spans)
    top, bottom = 0, len(body) - 1
    while top < bottom and _is_trimming(body[top], body[top + 1], left, right):
        top += 1
    while top < bottom and _is_trimming(body[bottom], body[bottom - 1], left, right):
        bottom -= 1
    body = body[top : bottom + 1]
    if len(body) < 2:
        return None
    if left and _span(body[0].text) == (0, right - left):  # The selection missed its indentation.
        body[0] = Row(" " * left + body[0].text, body[0].line, body[0].column - left)
    ends = [span[1] for row in (body[0], body[-1]) if (span := _span(row.text))]
    doubts = check_spaces(request, body, max([right, *ends, len(body[0].text.rstrip("+"))]))
    if ends[1:] and ends[0] == ends[1]:
        right = ends[0]
    if right - left < 3:
        return None
    for row, name in (body[0], "top"), (body[-1], "bottom"):
        if not is_level(row.text):
            raise row.error(f"The {name} wall is missing: the maze seems to be cut off.", left)
    _check_rim(body, left, right)
    return Drawing.of(body, left, right - left), doubts


def _span(text: str) -> tuple[int, int] | None:
    """From the first post or bar to just after the last."""
    symbol = "+" if "+" in text else "|"
    if symbol not in text:
        return None
    if symbol == "+" and "|" in text:
        text = text.replace("|", "+")
    return text.find(symbol), text.rfind(symbol) + 1


def _is_trimming(row: Row, inner: Row, left: int, right: int) -> bool:
    """Whether an outermost row is a title, a rule or an arrow, and no part of the maze."""
    if is_level(row.text):
        return "+" not in row.text and "|" not in inner.text and is_level(inner.text)
    rim = row.text[left : left + 1] + row.text[right - 1 : right]
    return "|" not in rim or bool(_WORD.search(row.text[left:right]))


def _check_rim(body: Sequence[Row], left: int, right: int) -> None:
    for row in body:
        text = row.text
        first, last = text[left : left + 1], text[right - 1 : right]
        if len(text) > right and text[right:].strip(" -")[:1] in ("+", "|"):
            length = len(text.rstrip()) - left
            raise uneven(row, length, right - left, "character", right)
        if left and text[:left].strip(" -")[-1:] in ("+", "|"):
            raise row.error("This row begins to the left of the others.", row.indent)
        if first == "+" and not last:
            raise uneven(row, len(text) - left, right - left, "character", len(text))
        if "+" in (first, last) and not (_WALL.match(first) and _WALL.match(last)):
            raise row.error("A post of the rim is missing.", right - 1 if first == "+" else left)
