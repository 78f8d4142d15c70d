"""What a long walk costs the server, and whoever asks for it."""

import itertools
import random

import pytest

from tests import mazes
from tests.walking import ApiWalk
from warpmaze.engine.footprints import Footprints
from warpmaze.services.walks import FEW_STEPS
from warpmaze.store.walks import WalkStore


@pytest.fixture
def walk(client):
    walk = ApiWalk(client, mazes.lattice(30, 30))
    while walk.now["steps"] <= 3 * FEW_STEPS:
        walk.move("to:A", "to:z")
    return walk


def poll(walk):
    return walk.client.get(f"/_/walks/{walk.id}/news?version=0&step=0")


def preview(walk):
    draft = {"subject": {"walk": walk.id}, "draft": {"first": walk.now["steps"] - 1}}
    return walk.client.post("/_/drafts/svg/preview", json=draft)


@pytest.mark.parametrize("ask", [poll, preview])
def test_a_long_walk_is_read_whole_only_once(walk, monkeypatch, ask):
    ask(walk)
    walk.move("undo", "<", ">")
    read, states = [], WalkStore.states
    monkeypatch.setattr(
        WalkStore, "states", lambda *asked: read.extend(found := states(*asked)) or found
    )
    assert ask(walk).status_code == 200
    assert 0 < len(read) <= 5


def test_a_remembered_footprints_is_that_of_the_frames_after_any_moves(app, walk):
    walks, chance = app.extensions["warpmaze"].walks, random.Random(0)
    for _ in range(12):
        walk.move(f"seek:{chance.randint(FEW_STEPS, walk.now['steps'])}")
        walk.move(*chance.choices(["<", "undo", "to:B", "to:Q", "to:k", "to:z"], k=2))
        timeline, since = walks.timeline(walk.id), chance.randrange(9)
        frames = (step.frame for step in timeline.steps(range(since, timeline.length)))
        expected = Footprints.of((frame.visits for frame in frames), since)
        assert walks.footprints(walks.get(walk.id), since) == expected


@pytest.mark.parametrize("ask", [poll, preview])
@pytest.mark.parametrize(("seconds", "last"), [(0.04, 200), (11, 429)])
def test_a_request_pays_for_its_time_and_moves_stay_free(app, walk, ask, seconds, last):
    rate_limiter = app.extensions["warpmaze"].rate_limiter
    rate_limiter._buckets.clear()
    rate_limiter.clock, rate_limiter.thread_clock = lambda: 0, itertools.count(0, seconds).__next__
    statuses = [walk.move("undo") and ask(walk).status_code for _ in range(4)]
    assert statuses == [200, 200, 200, last]
