"""Views as cards on a poster: in rows or columns, with the strips under them.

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
LABEL = 32  # The height of a card's heading.
BORDER = LABEL + GAP / 2  # All that a card is higher than its drawing.
HEIGHTS = 370, 520  # Of a row of cards, and of one with a large drawing.
LARGEST = 1.6  # Scales, in units of the poster for each of the drawing.
LARGEST_IN_SHAPE = 4
STRIP_SCALES = 0.75, 1.25
STRIP_ZOOMS = 2.5, 2, 1.5, 1
OVERHANG = 24  # Pixels by which the labels on two sides stand out from a drawing of dots.
TALLEST_STRIP = 420  # Pixels.
STRIPS_SHARE = 0.42  # Of a shape's room, if there are other views too.
LARGEST_ALONE = 4800


def arrange(panels: Sequence[Panel], top: float, pixel: float) -> list[Slot]:
    """One row and the strips, each as high as it needs."""
    row = [panel for panel in panels if not panel.strip]
    tallest = HEIGHTS[any(max(panel.drawing.box[2:]) > 700 for panel in row)]
    room = Box(GAP, top, WIDTH - 2 * GAP, tallest + BORDER)
    cards = _split(room, [*map(_aspect, row)], across=True)
    heights = (p.drawing.box.height * _fit(p, card) for p, card in zip(row, cards, strict=True))
    height = max(heights, default=0) + BORDER
    cards = [card._replace(height=height) for card in cards]
    slots = [_card(panel, card, pixel, LARGEST) for panel, card in zip(row, cards, strict=True)]
    room = room._replace(y=top + height + GAP if row else top, height=0)
    return slots + _strips(panels, room, TALLEST_STRIP * pixel, pixel)


def fill(panels: Sequence[Panel], room: Box, pixel: float) -> list[Slot]:
    """The strips take what they need of the room, and the others share the rest as suits them."""
    upper = [panel for panel in panels if not panel.strip]
    if not upper:
        cards = zip(panels, _split(room, [1] * len(panels), across=False), strict=True)
        return [slot for strip, card in cards for slot in _filling(strip, card, pixel)]
    share = STRIPS_SHARE / max(len(panels) - len(upper), 1)
    strips = _strips(panels, room, room.height * share - BORDER, pixel)
    taken = strips[-1].card.bottom - room.y if strips else -GAP
    left = room._replace(height=room.height - taken - GAP)
    best = max(_grids(upper, left), key=lambda cards: _merit(upper, cards))
    slots = [_card(p, card, pixel, LARGEST_IN_SHAPE) for p, card in zip(upper, best, strict=True)]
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
        card, scale = Box(0, 0, across * growth, down * growth), scale * growth
    else:
        scale = min(1, LARGEST_ALONE / max(width, height))
        card = Box(0, 0, width * scale, height * scale)
    return Slot(panel.name, panel.title, drawing, card, card, scale)


def placed(panel: Panel, box: Box, pixel: float) -> Slot:
    """One view, as large as a box lets it be."""
    drawing = _fitted(panel, box.width, box.height, pixel)
    scale = _scale(drawing.box, box.width, box.height, LARGEST_IN_SHAPE)
    return Slot(panel.name, panel.title, drawing, box, box, scale)


def _grids(panels: Sequence[Panel], room: Box) -> Iterator[list[Box]]:
    """Their cards, for each way to set them in rows, and then in columns."""
    for across in (True, False):
        for groups in _partitions([_aspect(p) if across else 1 / _aspect(p) for p in panels]):
            bands = _split(room, [1 / sum(group) for group in groups], not across)
            pairs = zip(bands, groups, strict=True)
            yield [card for band, group in pairs for card in _split(band, group, across)]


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


def _merit(panels: Sequence[Panel], cards: Sequence[Box]) -> float:
    """A product of sizes, so that no view is given up for another. The first counts most."""
    return prod(map(_fit, panels, cards)) * sqrt(_fit(panels[0], cards[0]))


def _fit(panel: Panel, card: Box) -> float:
    return _scale(panel.drawing.box, *_inner(card)[2:], LARGEST)


def _card(panel: Panel, card: Box, pixel: float, largest: float) -> Slot:
    *_, width, height = inner = _inner(card)
    drawing = _fitted(panel, width, height, pixel)
    scale = _scale(drawing.box, width, height, largest)
    if drawing.detail and not drawing.detail.is_named(scale / pixel):
        overhang = min(OVERHANG * pixel, height / 2)
        scale = _scale(drawing.box, width - overhang, height - overhang, largest)
    return Slot(panel.name, panel.title, drawing, card, inner, scale)


def _aspect(panel: Panel) -> float:
    return min(max(panel.drawing.box.width / panel.drawing.box.height, 0.8), 1.5)


def _strips(panels: Sequence[Panel], room: Box, tallest: float, pixel: float) -> list[Slot]:
    slots: list[Slot] = []
    for panel in panels:
        if panel.strip:
            slots += _strip(panel, room, tallest, pixel)
            room = room._replace(y=slots[-1].card.bottom + GAP)
    return slots


def _strip(panel: Panel, room: Box, tallest: float, pixel: float) -> list[Slot]:
    width, (least, most) = room.width - GAP, STRIP_SCALES
    drawing = _fitted(panel, width, tallest, pixel)
    if drawing.detail:
        least = drawing.detail.least_scale * pixel * (1.3 if drawing.overview else 1)
    if room.height:  # In a shape, where it must leave room for the rest.
        least, most = least if drawing.detail else 0, min(1, tallest / drawing.box.height)
    scale = max(min(width / drawing.box.width, most), least)
    card = room._replace(height=drawing.box.height * scale + BORDER)
    slot = Slot(panel.name, panel.title, drawing, card, _inner(card), scale)
    if not (overview := drawing.overview):
        return [slot]
    scale = width / overview.box.width
    inner = slot.inner._replace(y=slot.inner.bottom + GAP / 2, height=overview.box.height * scale)
    card = card._replace(height=card.height + inner.height + GAP / 2)
    return [slot._replace(card=card), Slot("overview", "", overview, card, inner, scale)]


def _filling(panel: Panel, room: Box, pixel: float) -> list[Slot]:
    """A strip with a room to itself. It is wrapped, as large as it can be while it is whole."""
    inner = _inner(room)
    for zoom in STRIP_ZOOMS:
        if not (slot := placed(panel, inner, zoom * pixel)).drawing.overview:
            return [slot._replace(card=room)]
    slots = _strip(panel, room, inner.height, pixel)
    spare = room.height - slots[0].card.height
    return [_lowered(slot, spare / 2)._replace(card=room) for slot in slots]


def _lowered(slot: Slot, by: float) -> Slot:
    card, inner = (box._replace(y=box.y + by) for box in (slot.card, slot.inner))
    return slot._replace(card=card, inner=inner)


def _fitted(panel: Panel, width: float, height: float, pixel: float) -> Drawing:
    fit = panel.drawing.fit
    return fit(width / pixel, height / pixel) if fit else panel.drawing


def _scale(box: Box, width: float, height: float, largest: float) -> float:
    return min(width / box.width, height / box.height, largest)


def _inner(card: Box) -> Box:
    return Box(card.x + GAP / 2, card.y + LABEL, card.width - GAP, max(card.height - BORDER, 1))
