"""Tell writing from drawing: tables, banners and comments have the symbols of a maze too."""

import re
from collections.abc import Sequence

from warpmaze.text.rows import Row

from .marks import LABEL

# A name, or three different letters.
_WORD = re.compile(r"[A-Z][a-z]{3}|([^\W\d_])(?!\1)([^\W\d_])(?!\1|\2)[^\W\d_]")
CAPTION = re.compile(r"[^\W_]{3}")  # Enough letters or digits to tell a title from a thin wall.
_SAMPLE = 30


def has_words(text: str, walls: str = "") -> bool:
    """Whether a row begins with writing, other than a label such as EXIT."""
    words = _WORD.finditer(LABEL.sub("", text[:200]))
    return any(set(word[0]).isdisjoint(walls) for word in words)


def is_writing(body: Sequence[Row], walls: str) -> bool:
    """Whether many rows have words among the walls. Words beside a maze do not count."""
    texts = [row.text for row in body[:: len(body) // _SAMPLE + 1]]
    right = max(text.rfind(wall) for text in texts for wall in walls)
    left = min((at for text in texts for wall in walls if (at := text.find(wall)) >= 0), default=0)
    wordy = [has_words(text[left:right], walls) for text in texts]
    # A title may be written into the top wall.
    return 4 * sum(wordy) >= len(texts) and (any(wordy[1:-1]) or len(texts) < 3)
