"""Where the views stand on a poster: in rows or columns, with the strips under them.

Each view has a *cell*, and is drawn as large as that lets it be.
A *pixel* is the number of the poster's units that a pixel of the file takes.
"""

from collections.abc import Iterator, Sequence
from math import inf, prod, sqrt

from warpmaze.render.drawing import Drawing, Panel
from warpmaze.render.geometry import Box

from .scene import Slot

WIDTH = 1200  # Of a poster without a shape.
SHAPES = {"wide": (1280, 720), "square": (960, 960), "tall": (720, 1280)}
GAP = 16
LABEL = 28  # The height of a view's title, if it shows one.
TALLEST_ROW = 720
LARGEST = 4  # Scales, in units of the poster for each of the drawing.
STRIP_SCALES = 0.75, 1.4
STRIP_ZOOMS = 2.5, 2, 1.5, 1
OVERHANG = 24  # Pixels by which the labels on two sides stand out from a drawing of dots.
TALLEST_STRIP = 420  # Pixels.
STRIPS_SHARE = 0.38  # Of a shape's room, if there are other views too.
LARGEST_ALONE = 4800


def arrange(panels: Sequence[Panel], top: float, pixel: float) -> list[Slot]:
    """One row and the strips, each as high as it needs."""
    row = [panel for panel in panels if not panel.strip]
    room = Box(GAP, top, WIDTH - 2 * GAP, TALLEST_ROW)
    cells = _split(room, _aspects(row), across=True)
    pairs = zip(row, cells, strict=True)
    height = max(
        (p.drawing.box.height * _fit(p, cell) + _border(p) for p, cell in pairs), default=0
    )
    cells = [cell._replace(height=height) for cell in cells]
    slots = [_slot(panel, cell, pixel) for panel, cell in zip(row, cells, strict=True)]
    room = room._replace(y=top + height + GAP if row else top, height=0)
    return slots + _strips(panels, room, TALLEST_STRIP * pixel, pixel)


def fill(panels: Sequence[Panel], room: Box, pixel: float) -> list[Slot]:
    """The strips take what they need of the room, and the others share the rest as suits them."""
    upper = [panel for panel in panels if not panel.strip]
    if not upper:
        cells = zip(panels, _split(room, [1] * len(panels), across=False), strict=True)
        return [slot for strip, cell in cells for slot in _filling(strip, cell, pixel)]
    share = STRIPS_SHARE / max(len(panels) - len(upper), 1)
    strips = _strips(panels, room, room.height * share - GAP, pixel)
    taken = strips[-1].cell.bottom - room.y if strips else -GAP
    left = room._replace(height=room.height - taken - GAP)
    best = max(_grids(upper, left), key=lambda cells: _merit(upper, cells))
    slots = [_slot(p, cell, pixel) for p, cell in zip(upper, best, strict=True)]
    return slots + [_lowered(slot, left.height + GAP) for slot in strips]


def alone(panel: Panel, shape: str) -> Slot:
    """One view that fills the poster, whole."""
    *_, width, height = panel.drawing.box
    across, down = SHAPES.get(shape, (width, height))
    if not panel.strip:
        drawing = _fitted(panel, across, down, 1)
    elif shape:
        drawing = _fitted(panel, max(across / 2, 4.2 * sqrt(width * across / down)), inf, 1)
    else:
        drawing = _fitted(panel, max(WIDTH, 8 * sqrt(width)), inf, 1)
    *_, width, height = drawing.box
    if shape:
        scale = min((across - 2 * GAP) / width, (down - 2 * GAP) / height)
        growth = min(max(1 / scale, 1), LARGEST_ALONE / max(across, down))  # So that names show.
        cell, scale = Box(0, 0, across * growth, down * growth), scale * growth
    else:
        scale = min(1, LARGEST_ALONE / max(width, height))
        cell = Box(0, 0, width * scale, height * scale)
    return Slot(panel.name, "", drawing, cell, cell, scale)


def placed(panel: Panel, box: Box, pixel: float) -> Slot:
    """One view, as large as a box lets it be."""
    drawing = _fitted(panel, box.width, box.height, pixel)
    scale = _scale(drawing.box, box.width, box.height)
    return Slot(panel.name, _label(panel), drawing, box, box, scale)


def _grids(panels: Sequence[Panel], room: Box) -> Iterator[list[Box]]:
    """Their cells, for each way to set them in rows, and then in columns."""
    for across in (True, False):
        for groups in _partitions([a if across else 1 / a for a in _aspects(panels)]):
            bands = _split(room, [1 / sum(group) for group in groups], not across)
            pairs = zip(bands, groups, strict=True)
            yield [cell for band, group in pairs for cell in _split(band, group, across)]


def _partitions(items: list[float]) -> Iterator[list[list[float]]]:
    yield [items]
    for cut in range(1, len(items)):
        yield from ([items[:cut], *rest] for rest in _partitions(items[cut:]))


def _split(room: Box, shares: Sequence[float], across: bool) -> list[Box]:
    """Side by side, or else one under another, with gaps between."""
    at, length = (room.x, room.width) if across else (room.y, room.height)
    parts = []
    for share in shares:
        size = (length - GAP * (len(shares) - 1)) * share / sum(shares)
        parts.append(
            room._replace(x=at, width=size) if across else room._replace(y=at, height=size)
        )
        at += size + GAP
    return parts


def _merit(panels: Sequence[Panel], cells: Sequence[Box]) -> float:
    """A product of sizes, so that no view is given up for another. The first counts most."""
    return prod(map(_fit, panels, cells)) * sqrt(_fit(panels[0], cells[0]))


def _fit(panel: Panel, cell: Box) -> float:
    return _scale(panel.drawing.box, *_inner(panel, cell)[2:])


def _slot(panel: Panel, cell: Box, pixel: float) -> Slot:
    *_, width, height = inner = _inner(panel, cell)
    drawing = _fitted(panel, width, height, pixel)
    scale = _scale(drawing.box, width, height)
    if drawing.detail and not drawing.detail.is_named(scale / pixel):
        overhang = min(OVERHANG * pixel, height / 2)
        scale = _scale(drawing.box, width - overhang, height - overhang)
    return Slot(panel.name, _label(panel), drawing, cell, inner, scale)


def _aspects(panels: Sequence[Panel]) -> list[float]:
    """Of their cells. The first view leads, so no other takes much more room for being flat."""
    shapes = [max(panel.drawing.box.width / panel.drawing.box.height, 0.7) for panel in panels]
    return [min(shape, 1.3 if later else 2.4) for later, shape in enumerate(shapes)]


def _strips(panels: Sequence[Panel], room: Box, tallest: float, pixel: float) -> list[Slot]:
    slots: list[Slot] = []
    for panel in panels:
        if panel.strip:
            slots += _strip(panel, room, tallest, pixel)
            room = room._replace(y=slots[-1].cell.bottom + GAP)
    return slots


def _strip(panel: Panel, room: Box, tallest: float, pixel: float) -> list[Slot]:
    width, (least, most) = room.width - GAP, STRIP_SCALES
    drawing = _fitted(panel, width, tallest, pixel)
    if drawing.detail:
        least = drawing.detail.least_scale * pixel * (1.3 if drawing.overview else 1)
    if room.height:  # In a shape, where it must leave room for the rest.
        least, most = least if drawing.detail else 0, min(most, tallest / drawing.box.height)
    scale = max(min(width / drawing.box.width, most), least)
    cell = room._replace(height=drawing.box.height * scale + _border(panel))
    slot = Slot(panel.name, _label(panel), drawing, cell, _inner(panel, cell), scale)
    if not (overview := drawing.overview):
        return [slot]
    scale = width / overview.box.width
    inner = slot.inner._replace(y=slot.inner.bottom + GAP / 2, height=overview.box.height * scale)
    cell = cell._replace(height=cell.height + inner.height + GAP / 2)
    return [slot._replace(cell=cell), Slot("overview", "", overview, cell, inner, scale)]


def _filling(panel: Panel, room: Box, pixel: float) -> list[Slot]:
    """A strip with a room to itself. It is wrapped, as large as it can be while it is whole."""
    inner = _inner(panel, room)
    for zoom in STRIP_ZOOMS:
        if not (slot := placed(panel, inner, zoom * pixel)).drawing.overview:
            return [slot._replace(cell=room)]
    slots = _strip(panel, room, inner.height, pixel)
    spare = room.height - slots[0].cell.height
    return [_lowered(slot, spare / 2)._replace(cell=room) for slot in slots]


def _lowered(slot: Slot, by: float) -> Slot:
    cell, inner = (box._replace(y=box.y + by) for box in (slot.cell, slot.inner))
    return slot._replace(cell=cell, inner=inner)


def _fitted(panel: Panel, width: float, height: float, pixel: float) -> Drawing:
    fit = panel.drawing.fit
    return fit(width / pixel, height / pixel) if fit else panel.drawing


def _scale(box: Box, width: float, height: float) -> float:
    return min(width / box.width, height / box.height, LARGEST)


def _label(panel: Panel) -> str:
    return panel.title * panel.labelled


def _border(panel: Panel) -> float:
    """All that a cell is higher than its drawing."""
    return GAP + LABEL * panel.labelled


def _inner(panel: Panel, cell: Box) -> Box:
    border = _border(panel)
    top = cell.y + border - GAP / 2
    return Box(cell.x + GAP / 2, top, cell.width - GAP, max(cell.height - border, 1))
