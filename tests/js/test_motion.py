"""Motion on the page and in a GIF is the same."""

import pytest

from tests.js.node import assert_close, evaluate
from warpmaze.exports.films import motion

SHARES = [step / 40 for step in range(41)]
TRACKS = {"c1": [(0, 0), (30, 0), (30, 50)], "aD": [(30, 50), (60, -20), (200, 50)]}
WAYS = {
    "straight": ([], (0, 0), (70, 20), None),
    "over a ceiling": ([], (0, -15), (320, -75), -120),
    "over a ceiling at zero": ([], (0, 15), (160, 75), 0),
    "down from under a ceiling": ([], (160, -90), (160, -15), -120),
    "along a track and an arc": ([("c1", 0.5, 1), ("aD", 0, 1)], (30, 10), (200, 50), None),
    "backwards": ([("aD", 1, 0), ("c9", 0, 1), ("c1", 1, 0.25)], (200, 50), (20, 0), None),
    "on no track of this view": ([("c9", 0, 1)], (5, 5), (9, 9), None),
}


def in_script(expression, **values):
    return evaluate("view/motion.js", expression, **values)


def test_the_constants_are_equal():
    script = in_script("{...m}")
    del script["FLIGHT"]  # A GIF sets its own time for each step.
    assert script == {n: v for n, v in vars(motion).items() if n.isupper() and isinstance(v, int)}


def test_easing_is_equal():
    script = in_script("shares.map((s) => [m.ease(s), m.ease(s, 0.2, 0.7)])", shares=SHARES)
    assert_close(script, [(motion.ease(s), motion.ease(s, 0.2, 0.7)) for s in SHARES])


@pytest.mark.parametrize("name", WAYS)
def test_a_token_takes_the_same_way(name):
    via, *rest = WAYS[name]
    legs = "m.way(via, (key) => tracks[key], ...rest, ['a'])"
    expression = f"[m.duration({legs}), shares.map((share) => m.pointOn({legs}, share))]"
    script = in_script(expression, via=via, rest=rest, tracks=TRACKS, shares=SHARES)
    way = motion.way(via, TRACKS.get, *rest, ("a",))
    assert_close(script, [sum(leg.time for leg in way), [motion.point_on(way, s) for s in SHARES]])


def test_a_thread_takes_the_same_shapes():
    olds, news = list(TRACKS.values()), [[(0, 400), (40, 400)], [(40, 400), (80, 400)]]
    pairs = [motion.paired(old, new) for old, new in zip(olds, news, strict=True)]
    assert_close(
        in_script("olds.map((old, i) => m.paired(old, news[i]))", olds=olds, news=news), pairs
    )
    assert_close(pairs[0], [TRACKS["c1"], [(0, 400), (15, 400), (40, 400)]])
    olds, news = zip(*pairs, strict=True)
    expression = "shares.map((s) => m.aloft(olds, news, [14, 3], s))"
    script = in_script(expression, olds=olds, news=news, shares=SHARES)
    assert_close(script, [motion.aloft(olds, news, (14, 3), share) for share in SHARES])


def test_threads_leave_in_the_same_turns_and_all_arrive():
    threads = [(index, count) for count in (1, 2, 5, 99) for index in range(count)]
    expression = "shares.map((s) => threads.map((thread) => m.turn(s, ...thread)))"
    script = in_script(expression, threads=threads, shares=SHARES)
    assert_close(script, [[motion.turn(share, *thread) for thread in threads] for share in SHARES])
    assert ({*script[0]}, {*script[-1]}) == ({0}, {1})


def test_the_same_threads_fly():
    crowds = [list(range(count)) for count in (0, 1, 399, 400, 401, 800, 801)]
    assert in_script("crowds.map(m.thinned)", crowds=crowds) == [*map(motion.thinned, crowds)]


def test_stops_off_the_middle_are_equal():
    via, middles = [("c1", 0, 0.5), ("c1", 0.5, 1), ("c3", 1, 0.5)], {"c1": 0.2}
    python = motion.to_middles(via, middles)
    assert python == [("c1", 0, 0.2), ("c1", 0.2, 1), ("c3", 1, 0.5)]
    assert in_script("m.toMiddles(via, middles)", via=via, middles=middles) == [*map(list, python)]
