"""Find a drawing of posts, dashes and bars among titles and labels, and check its rim."""

import re
from collections.abc import Sequence

from warpmaze.maze.text_reading.marks import LABEL
from warpmaze.maze.text_reading.prose import CAPTION
from warpmaze.maze.text_reading.request import Request, commonest, uneven
from warpmaze.text.rows import Row
from warpmaze.text.unwrapping import untabbed

from .thin import Drawing, check_spaces, missing_wall

_POSTS = re.compile(r"\+(?:-+| +)\+")
_GAP = re.compile(r"\+ +(?=[-+])|- +(?=\+)|-  +(?=-)")  # A lone space may be a post.
_WALL = re.compile(r"[-+|]")
_BLOCKS = b"#X@%?"  # The last stands for any character beyond ASCII.


def is_level(text: str) -> bool:
    """Whether this could be a line of posts and dashes, such as the top wall."""
    text = text.lstrip()
    if text.startswith(("+-+", "+ +")):
        return True
    if not text.startswith("|") and _POSTS.search(text):
        return True
    return "-" in text and ">" not in text and "<" not in text and not CAPTION.search(text)


def roofs(row: Row, below: Row, dash: str) -> bool:
    """Whether a row is the top wall of the one below it, whatever words touch it."""
    over = row.text[max(0, below.text.find("|")) : below.text.rfind("|") + 1]
    return "|" not in row.text and 3 * over.count(dash) > len(over) > 4


def find_body(rows: Sequence[Row]) -> list[Row]:
    """The largest stretch of rows that are drawn with bars and dashes, and has a level one."""
    stretches: list[list[Row]] = []
    last = -1
    for y, row in enumerate(rows):
        if "|" in row.text or is_level(row.text):
            between = rows[last + 1 : y]
            if stretches and (not between or _is_open(stretches[-1], between, rows[y : y + 3])):
                stretches[-1] += rows[last + 1 : y + 1]
            else:
                roofed = y and not is_level(row.text) and roofs(rows[y - 1], row, "-")
                stretches.append([rows[y - 1], row] if roofed else [row])
            last = y
    drawn = [rows for rows in stretches if any(is_level(row.text) for row in rows)]
    return max(drawn, key=len, default=[])


def _is_open(stretch: Sequence[Row], between: Sequence[Row], after: Sequence[Row]) -> bool:
    """Whether some rows without walls lie within a maze, and not between two things."""
    above, below = stretch[-1], after[0]
    if len(between) > 3 or any(CAPTION.search(LABEL.sub("", row.text)) for row in between):
        return False
    if "|" in above.text and "|" in below.text:
        return len(between) != 2
    if not (is_level(above.text) and is_level(below.text)):
        return len(between) == 2 and "+" not in above.text + below.text  # A lattice without posts.
    # A corridor whose spaces were not trimmed is exactly as wide as the maze.
    blank = not any(row.text or row.trailing == len(above.text) for row in between)
    if blank and min(len(stretch), len(after)) > 2 and after[1].text and _are_rims(stretch, below):
        return False
    cell = stretch[-1 - len(between) : -1]
    as_tall = len(between) == 1 or not any(is_level(row.text) for row in cell)
    return as_tall and len(above.text) == len(below.text) and above.text[0] == below.text[0]


def _are_rims(stretch: Sequence[Row], below: Row) -> bool:
    """Whether the last wall of a stretch and the next one close off two mazes.

    A corridor between them would join both, and its two ends would be the only ways in.
    """
    top, *gaps = (len(_GAP.findall(row.text)) for row in (stretch[0], stretch[-1], below))
    sides = {(row.indent, len(row.text)) for row in stretch if "|" in row.text}
    entered = top > 0 or len(sides) > 1
    return max(gaps) <= 2 and (not all(gaps) or (sum(gaps) == 2 and entered))


def frame(
    request: Request, body: list[Row], every_post: bool = True
) -> tuple[Drawing, list[str]] | None:
    """The drawing in `body` and any doubts about it, or None if it has no rim of thin walls.

    Unless the rim has `every_post`, one that no wall meets may be left out.
    """
    body = untabbed(body, "+|")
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
    top_end = len(body[0].text.rstrip("+")) if body[0].text.endswith(("+", "-")) else 0
    doubts = check_spaces(request, body, max([right, *ends, top_end]))
    if ends[1:] and ends[0] == ends[1]:
        right = ends[0]
    if right - left < 3:
        return None
    for row, name in (body[0], "top"), (body[-1], "bottom"):
        if not (is_level(row.text) or roofs(row, body[1], "-")):
            raise missing_wall(row, name, left)
    _check_overhang(body, left, right)
    _check_posts(body, left, right, every_post)
    drawing = Drawing.of(body, left, right - left)
    return (drawing, doubts) if request.insist or not _frames_blocks(drawing) else None


def _frames_blocks(drawing: Drawing) -> bool:
    """Whether the drawing is a bare frame around a maze of blocks."""
    if any(b"|" in line[1:-1] or b"-" in line for line in drawing.lines[1:-1]):
        return False
    if any(line.startswith(b"+") for line in drawing.lines[1:-1]):
        return False
    return len(drawing.lines) > 3 and sum(map(b"".join(drawing.lines).count, _BLOCKS)) > 2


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
    if roofs(row, inner, "-"):
        return False
    rim = row.text[left : left + 1] + row.text[right - 1 : right]
    return "|" not in rim or bool(CAPTION.search(row.text[left:right]))


def _check_overhang(body: Sequence[Row], left: int, right: int) -> None:
    for row in body:
        if row.text[right:].strip(" -")[:1] in ("+", "|"):
            raise uneven(row, len(row.text) - left, right - left, "character", right)
        if row.text[:left].strip(" -")[-1:] in ("+", "|"):
            raise row.error("This row begins to the left of the others.", row.indent)


def _check_posts(body: Sequence[Row], left: int, right: int, every_post: bool) -> None:
    """Refuse a row that has a post at one end and nothing at the other."""
    for y, row in enumerate(body):
        for post, x in (left, right - 1), (right - 1, left):
            if not row.text.startswith("+", post) or _WALL.match(row.text, x):
                continue
            near = body[max(0, y - 1) : y + 2]
            if not every_post and not any(other.text.startswith("|", x) for other in near):
                continue
            if x >= len(row.text):
                raise uneven(row, len(row.text) - left, right - left, "character", len(row.text))
            raise row.error("A post of the rim is missing.", x)
