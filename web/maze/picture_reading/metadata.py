"""Of all that a picture file says about itself, only its orientation matters.

Pillow gives up on a file for one broken note, so it is not shown the notes.
"""

import re

from PIL import ExifTags, Image

_PNG_CHUNKS = {b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND"}
_JPEG_MARKER = re.compile(rb"\xff+([^\xff\xda])")  # Up to the first scan.
_JPEG_COLOURS = re.compile(rb"(?s)\xe0..JFIF\0.{9}|\xee..Adobe.{7}")  # The decoder needs these.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def without_metadata(data: bytes, kind: str | None) -> tuple[bytes, bytes]:
    """The bare file, and the EXIF data that was taken out of it."""
    return _bare_png(data) if kind == "PNG" else _bare_jpeg(data) if kind == "JPEG" else (data, b"")


def upright_turn(picture: Image.Image) -> Image.Transpose | None:
    """Not `exif_transpose`, which writes all other tags again and fails on a mistyped one."""
    try:
        return _TURNS.get(picture.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Pillow has no one error for broken EXIF.
        return None


def _bare_png(data: bytes) -> tuple[bytes, bytes]:
    kept, exif, start = bytearray(data[:8]), b"", 8
    while start < len(data):
        kind, end = (
            data[start + 4 : start + 8],
            start + 12 + int.from_bytes(data[start : start + 4]),
        )
        if kind in _PNG_CHUNKS:
            kept += memoryview(data)[start:end]
        elif kind == b"eXIf":
            exif = data[start + 8 : end - 4]
        start = end
    return bytes(kept), exif


def _bare_jpeg(data: bytes) -> tuple[bytes, bytes]:
    kept, exif, start = bytearray(data[:2]), b"", 2
    while marker := _JPEG_MARKER.match(data, start):
        start = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        segment = data[marker.start(1) : start]
        if segment[0] < 0xE0 or _JPEG_COLOURS.match(segment):
            kept += b"\xff" + segment
        elif segment.startswith(b"Exif\0", 3):
            exif = exif or segment[9:]
    return b"".join([kept, memoryview(data)[start:]]), exif
