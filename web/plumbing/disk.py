"""Writing the files that a person asked for."""

import os
from pathlib import Path

from warpmaze.errors import InputError


def check_folder(output: Path) -> None:
    if not os.path.isdir(output.parent):  # noqa: PTH112 - Path's raises on a name too long.
        raise InputError(f"There is no folder {output.parent}.")


def write(output: Path, data: bytes) -> None:
    """Whole or not at all, since the file that it replaces may be the only copy of a story."""
    draft = output.with_name(f".warpmaze-{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(output)
    finally:
        draft.unlink(missing_ok=True)
