"""Small helpers for the sentences that people read."""

from collections.abc import Sequence


def count(number: int, noun: str, plural: str = "") -> str:
    """`count(1, "loop")` is "1 loop", and `count(1200, "loop")` is "1,200 loops"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], most: int = 8) -> str:
    """Items as a phrase, such as "A, B and C". A long list ends "and 12 more"."""
    if len(items) > most:
        items = [*items[: most - 1], f"{len(items) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def quoted(text: str, most: int = 24) -> str:
    """A piece of someone's input, cut short and made printable, for use in a message."""
    shown = "".join(c if c.isprintable() else f"U+{ord(c):04X}" for c in text[:most])
    return f"“{shown}{'…' if len(text) > most else ''}”"


def clipped(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
