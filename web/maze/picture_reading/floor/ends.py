"""The start and the goal: two marks, or else the gaps in the rim and a round maze's centre."""

import numpy as np
import shapely
from PIL import Image

from warpmaze.maze.picture_reading.regions import Array

from .survey import Survey
from .walls import LEVEL, hull_of, points_of, polygons, spans

_VIVID = 60  # How far from the colours of wall and floor a mark is, out of 255.


def find_ends(survey: Survey, colours: Image.Image) -> tuple[complex | None, complex | None]:
    gaps = sorted(survey.gaps, key=lambda gap: _reading_order(survey, gap))
    marks = _coloured_marks(survey, colours) or _on_the_floor(survey, survey.walls.badges)
    if len(marks) == 2:
        return marks[0], marks[1]
    if len(gaps) > 1:
        return gaps[0], gaps[-1]
    if not gaps:
        return None, None
    if len(marks) == 1 and abs(marks[0] - gaps[0]) > 2 * survey.middle.corridor:
        return gaps[0], marks[0]
    return gaps[0], _centre(survey)


def _reading_order(survey: Survey, place: complex) -> tuple[int, float]:
    return round(place.imag / survey.middle.corridor / 2), place.real


def _centre(survey: Survey) -> complex | None:
    if survey.walls.roundness() < 0.95:
        return None
    centre = complex(*hull_of(survey.walls.shapes).centroid.coords[0])
    places = (survey.middle.places[spot] for spot in survey.spots)
    nearest = min(places, key=lambda place: abs(place - centre))
    return nearest if abs(nearest - centre) < 1.5 * survey.middle.corridor else None


def _coloured_marks(survey: Survey, colours: Image.Image) -> list[complex]:
    """One or two patches of colour, the greener first if one is green. A drawn way is no mark."""
    corridor = survey.middle.corridor
    step = max(1, int(corridor / 6))
    pixels = np.asarray(colours.convert("RGB").reduce(step), np.float32)
    way = np.median(np.asarray(colours.convert("RGB"))[survey.walls.ink > LEVEL][::7], axis=0) + 1
    way /= np.linalg.norm(way)
    vivid = np.sqrt(abs((pixels**2).sum(2) - (pixels @ way) ** 2))
    patches = shapely.transform(polygons(vivid, _VIVID), lambda points: points * step)
    is_mark = (shapely.area(patches) > 0.04 * corridor**2) & (spans(patches) < 3 * corridor)
    marks = _on_the_floor(survey, patches[is_mark])

    def is_green(mark: complex) -> bool:
        red, green, blue = pixels[int(mark.imag / step), int(mark.real / step)]
        return bool(green < min(red, blue) - 20)  # These are distances from the paper.

    return sorted(marks, key=lambda mark: not is_green(mark)) if len(marks) < 3 else []


def _on_the_floor(survey: Survey, shapes: Array) -> list[complex]:
    """The middles of those that lie by a thread, in reading order."""
    places = np.array([survey.middle.places[spot] for part in survey.parts for spot in part])
    middles = points_of(shapely.centroid(shapes[:50])).tolist()
    near = [each for each in middles if abs(places - each).min() < survey.middle.corridor]
    return sorted(near, key=lambda mark: _reading_order(survey, mark))
