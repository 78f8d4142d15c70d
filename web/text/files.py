"""What a file holds, told by its bytes and never by its name."""

import re
from zlib import crc32

import filetype

from warpmaze.errors import InputError

from .rows import decode

PICTURE_FORMATS = ("PNG", "JPEG", "GIF", "WebP", "BMP", "SVG")

_BY_TYPE = {f"image/{name.lower()}": name for name in PICTURE_FORMATS} | {"image/apng": "PNG"}
_HEAD = 8192
_CONTROL = "[\x01-\x08\x0e-\x19]"
_SVG = re.compile(
    rb"(?s)(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?"
    rb"(\s|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^[>]*(\[.*?\])?\s*>)*+<([\w.-]+:)?svg[\s>]"
)
_SEAL = re.compile(r'[\s\ufeff]*<svg\s+data-warpmaze="([0-9a-f]{8})"')
_TEXT_DOCUMENTS = ("pdf", "rtf")  # These need have no control character.


def picture_format(data: bytes) -> str | None:
    """One of PICTURE_FORMATS, if the file is a picture that can be read."""
    if _SVG.match(data[:_HEAD].replace(b"\0", b"")):  # The zeros of UTF-16.
        return "SVG"
    return _BY_TYPE.get(_binary_type(data)[1])


def sealed(svg: str) -> str:
    """An SVG that is also a puzzle's text, with a sum by which a later change to it shows."""
    rest = svg.removeprefix("<svg")
    return f'<svg data-warpmaze="{_sum(rest)}"{rest}'


def is_sealed(text: str | bytes) -> bool:
    """Whether it is as `sealed` left it, but for white space. Anyone can forge that."""
    if isinstance(text, bytes):
        text = decode(text) if b"data-warpmaze" in text[:_HEAD].replace(b"\0", b"") else ""
    seal = _SEAL.match(text)
    return seal is not None and seal[1] == _sum(text[seal.end() :])


def is_svg(text: str) -> bool:
    return bool(_SVG.match(text[:_HEAD].encode(errors="replace")))


def _sum(text: str) -> str:
    return f"{crc32(' '.join(text.split()).encode(errors='replace')):08x}"


def text_of(data: bytes) -> str:
    """The file's text. Raises InputError, with the kind of file, if it holds none."""
    if (kind := picture_format(data)) and not is_sealed(data):
        raise InputError(
            f"This is a picture ({kind}). Only a maze is read from a picture: open it as a maze."
        )
    if ending := _binary_type(data)[0]:
        kind = f"This file's format is {ending.upper()}, which cannot be read."
    elif len(re.findall(_CONTROL, (text := decode(data))[:_HEAD])) > 2 + len(text[:_HEAD]) / 25:
        kind = "This file is binary, of a kind that cannot be read."
    else:
        return text
    pictures = f"{', '.join(PICTURE_FORMATS[:-1])} or {PICTURE_FORMATS[-1]}"
    raise InputError(f"{kind} Save it as plain text or, if it shows a maze, as {pictures}.")


def _binary_type(data: bytes) -> tuple[str, str]:
    """Its usual ending and its media type. A text may begin with BM or GIF by chance."""
    found = filetype.guess(data[:_HEAD])
    if found and (found.extension in _TEXT_DOCUMENTS or re.search(_CONTROL.encode(), data[:_HEAD])):
        return found.extension, found.mime
    return "", ""
