"""Figures in a frame that is wide and low, as a notebook's often is."""

import pytest

from warpmaze import show


def test_the_lanes_of_a_race_share_the_whole_width(page, tmp_path):
    show("#######\n#S   G#\n### ###\n#######", lesson="race").save(tmp_path / "race.html")
    page.set_viewport_size({"width": 960, "height": 440})
    page.goto((tmp_path / "race.html").as_uri())
    left, right = (lane.bounding_box() for lane in page.locator(".pane.upper").all())
    assert left["x"] == pytest.approx(960 - right["x"] - right["width"], abs=2)
