"""Files show each view whole, and a name only where it can be read."""

import re

import pytest
from lxml import etree

from tests import mazes
from tests.telling import tell
from tests.walking import ApiWalk
from warpmaze.exports.formats import gif
from warpmaze.exports.slideshow import Slideshow


def walked(client, side, **draft):
    walk = ApiWalk(client, mazes.lattice(side, side))
    last, before = (walk.move("to:Q")[key] for key in ("last", "before"))
    return tell(client, walk, first=walk.now["steps"], **draft), {last, before}


def names(svg):
    """For each view, the size of each name in it, as a share of the picture's width."""
    root = etree.fromstring(svg)
    found = {}
    for text in root.xpath("//*[@data-node]//*[local-name() = 'text']"):
        transforms = text.xpath("ancestor-or-self::*/@transform")
        size = float(text.get("font-size")) / float(root.get("width"))
        for scale in re.findall(r"scale\((.*?)\)", " ".join(transforms)):
            size *= float(scale)
        found.setdefault(text.xpath("string(ancestor::*/@data-view)"), []).append((text.text, size))
    return found


def gif_picture(app, url):
    show = Slideshow.of(app.extensions["warpmaze"].stories.get(url.removeprefix("/s/")))
    poster = gif.poster_of(show, short=False)
    return poster.svg(show.frames[-1]), poster.box.width * gif.ZOOM


@pytest.mark.parametrize("side", [6, 15, 20, 50])
def test_names_are_ten_pixels_in_a_gif_and_seven_points_on_paper(app, client, side):
    url, featured = walked(client, side)
    sheet = re.search("<svg.*</svg>", client.get(f"{url}/sheet").text, re.DOTALL)[0]
    for svg, width, least in ((*gif_picture(app, url), 10), (sheet, 510, 7)):
        found = names(svg)
        assert min(size for each in found.values() for _, size in each) * width > least - 0.03
        assert all(featured <= {name for name, _ in found[view]} for view in ("maze", "graph"))
        assert ("clipPath" in svg) == ('data-view="overview"' in svg) == (side == 50)


def test_a_line_by_itself_is_whole_however_long(client):
    url, _ = walked(client, 50)
    maze, line = (names(client.get(f"{url}.svg?view={v}").data)[v] for v in ("maze", "line"))
    assert {name for name, _ in line} == {name for name, _ in maze}
    assert len(maze) > 400


def test_the_nodes_that_a_sentence_names_have_labels(client):
    walk = ApiWalk(client, mazes.lattice(50, 50))
    url = tell(client, walk, captions={"0": "A walk from z3 to b, in a maze"})
    labelled = {name for name, _ in names(client.get(f"{url}.svg").data)["maze"]}
    assert labelled == {"z3", "b", walk.frame["last"]}


def test_a_picture_shows_the_footprints_up_to_its_step(client):
    url = tell(client, views=["graph"])
    for step, walked in ((0, 0), (1, 1), (4, 2)):
        root = etree.fromstring(client.get(f"{url}.svg?step={step}").data)
        assert len(root.xpath("//*[@stroke-opacity='0.33']")) == bool(walked)
        assert len(root.xpath("//*[@stroke-opacity='0.33']/*[@stroke-opacity='1']")) == walked
