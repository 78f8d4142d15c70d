"""The maze's levels. Each has its own line, since another right line would be another game."""

from textwrap import dedent

from warpmaze.engine.definition import Level

from .game import MazeSource


def maze_level(title: str, aim: str, source: MazeSource, lesson: str, hidden: bool) -> Level:
    """If its map is hidden, the list shows bare walls, which name no warp."""
    secrecy = ("maze", "walls") if hidden else ()
    return Level(title, aim, source, lesson, ("maze", "line"), *secrecy)


def _level(
    title: str, aim: str, lesson: str, line: str, drawing: str, hidden: bool = False
) -> Level:
    source = MazeSource("maze", dedent(drawing).lstrip(), line=line)
    return maze_level(title, aim, source, lesson, hidden)


LEVELS = (
    _level(
        "Twins",
        "Reach the flag: a letter warps you to its twin.",
        "warps",
        "|  D|  D  |",
        """
        +-+-+-+
        |S  |G|
        +-+ + +
        |     |
        +-+-+-+
        """,
    ),
    _level(
        "Behind you",
        "Reach the flag, though the twin lies behind you.",
        "warps",
        "|  B  |  B|",
        """
        +-+-+-+
        |     |
        +-+ + +
        |G  | |
        +-+-+ +
        |S    |
        +-+-+-+
        """,
    ),
    _level(
        "Turn round",
        "Reach the flag: after a warp, you may turn round.",
        "solve",
        "|  B|  D  |D B  |",
        """
        +-+-+-+-+
        |G      |
        +-+-+ +-+
        |       |
        + +-+-+ +
        |S|     |
        +-+-+-+-+
        """,
    ),
    _level(
        "Off and on",
        "Reach the flag: step off a warp, and on again.",
        "warps",
        "|  D|  D  |",
        """
        +-+-+-+-+
        |   |G|S|
        + +-+ + +
        |     | |
        + +-+-+ +
        |       |
        +-+-+-+-+
        """,
    ),
    _level(
        "Crossroads",
        "Reach the flag: one warp has four ways out.",
        "flatten",
        "|  D  |C  |  C D  |",
        """
        +-+-+-+-+
        |   |   |
        + +-+ +-+
        |       |
        +-+ + + +
        |S  |G| |
        +-+-+-+-+
        """,
    ),
    _level(
        "A loop",
        "Reach the flag, and don't go round in circles.",
        "flatten",
        "|  A C|  E C E|A  |",
        """
        +-+-+-+-+
        |       |
        + +-+ +-+
        | |   |G|
        + + + + +
        | |   | |
        + +-+ + +
        |  S|   |
        +-+-+-+-+
        """,
    ),
    _level(
        "Four pairs",
        "Reach the flag.",
        "solve",
        "|B  |  G  |  F G|C B  |  C F|",
        """
        +-+-+-+-+-+
        |         |
        + +-+-+-+-+
        |       |S|
        + +-+ +-+ +
        | |       |
        + + +-+-+ +
        |G|     | |
        +-+-+-+-+-+
        """,
    ),
    _level(
        "No map",
        "Reach the flag without the map.",
        "solve",
        "|B  |G F  |  B F|  G  |",
        """
        +-+-+-+-+
        | |     |
        + + +-+ +
        |   |G| |
        + +-+ + +
        |   | |S|
        +-+ + +-+
        |       |
        +-+-+-+-+
        """,
        hidden=True,
    ),
    _level(
        "Five pairs",
        "Reach the flag: try thinking backwards from it.",
        "solve",
        "|  F  |  C H|F D  |B  |C B D|  H  |",
        """
        +-+-+-+-+-+
        |         |
        +-+ +-+ + +
        |     | | |
        + +-+-+ + +
        |   |   | |
        + +-+ + + +
        |G|S  | | |
        +-+-+-+-+-+
        """,
        hidden=True,
    ),
    _level(
        "False leads",
        "Reach the flag.",
        "solve",
        "|  H L K|  L  |  D  |E F  |  K  |H E D|F  |",
        """
        +-+-+-+-+-+
        |     |   |
        + +-+ +-+ +
        | |G      |
        +-+-+-+ + +
        |       | |
        +-+-+-+ +-+
        |S        |
        +-+-+ + + +
        |     | | |
        +-+-+-+-+-+
        """,
        hidden=True,
    ),
    _level(
        "Two ways",
        "Reach the flag by the shorter of two ways.",
        "solve",
        "|  G F|I D C G|  K  |  I  |B  |K F  |C B D|",
        """
        +-+-+-+-+-+
        |         |
        +-+-+-+ + +
        |   |     |
        + + + +-+ +
        | |   |S  |
        +-+ + +-+ +
        |   | |   |
        +-+ + + +-+
        |G  | |   |
        +-+-+-+-+-+
        """,
        hidden=True,
    ),
    _level(
        "Labyrinth",
        "Reach the flag.",
        "flatten",
        "|  J U|  R S|V U  |  G  |G F J|F  |I K  |R V  |  S O|  I  |K O  |",
        """
        +-+-+-+-+-+-+
        |   |   | |S|
        +-+ + +-+ + +
        | |   |G|   |
        + + + + + +-+
        |   |   |   |
        + +-+-+-+ +-+
        |   | | |   |
        +-+ + + + +-+
        | | | |   | |
        + + + + + + +
        |       |   |
        +-+-+-+-+-+-+
        """,
        hidden=True,
    ),
)
