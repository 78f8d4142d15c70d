"""A colour for each segment of a line, such that segments that meet differ."""

from .line import Line

COLOURS = 8  # static/css/views.css defines them, as the classes k0 to k7.


def segment_colours(line: Line) -> list[int]:
    segment_at = {stop: n for n, segment in enumerate(line.segments) for stop in segment[::2]}
    meets: list[set[int]] = [set() for _ in line.segments]
    for warp, twin in line.twins.items():
        if segment_at[warp] != segment_at[twin]:
            meets[segment_at[warp]].add(segment_at[twin])
    colours: list[int] = []
    for segment, others in enumerate(meets):
        taken = {colours[other] for other in others if other < segment}
        if len(taken) == COLOURS:
            return _fewest_colours(meets)
        # Take turns, which uses the whole palette and sets neighbours in the line apart too.
        first = colours[-1] + 1 if colours else 0
        turns = (colour % COLOURS for colour in range(first, first + COLOURS))
        colours.append(next(colour for colour in turns if colour not in taken))
    return colours


def _fewest_colours(meets: list[set[int]]) -> list[int]:
    """For tangles. Only nine or more segments that each meet eight others can defeat this."""
    import networkx as nx

    colours = nx.greedy_color(nx.from_dict_of_lists(dict(enumerate(meets))), "smallest_last")
    return [colours[segment] % COLOURS for segment in range(len(meets))]
