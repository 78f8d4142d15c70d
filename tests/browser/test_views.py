"""Every view opens whole, and its detail follows its scale."""

import pytest
from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import PHONE, expect_caption, expect_marks, node, stop_the_clock
from tests.registry import lesson_of, puzzle_of
from warpmaze.maze.generating.algorithms import generate
from warpmaze.maze.writing import write
from warpmaze.puzzles.maze.examples import EXAMPLES

LAPTOP = (1366, 768)
WINDOW = (
    "svg => { const { x, y, width, height } = svg.viewBox.baseVal; return [x, y, width, height] }"
)
# At each change of the walker's place, whether it is in its view's window.
WATCH_WALKER = """svg => {
  const walker = svg.querySelector(".walker");
  window.sights = [];
  new MutationObserver(() => {
    const [{ e, f }, box] = [walker.transform.baseVal[0].matrix, svg.viewBox.baseVal];
    sights.push(e > box.x && e < box.x + box.width && f > box.y && f < box.y + box.height);
  }).observe(walker, { attributeFilter: ["transform"] });
}"""
# Each node's middle as shares of its view, and the pixels of its name if that is drawn.
NODES = """svg => [...svg.querySelectorAll("[data-node]")].map((node) => {
  const { x, y, width, height } = svg.viewBox.baseVal;
  const [dot, text] = [node.firstChild, node.querySelector("text")];
  const drawn = text?.getBoundingClientRect().width > 0;
  return {
    name: node.dataset.node,
    warp: !node.matches(".end"),
    x: (dot.cx.baseVal.value - x) / width,
    y: (dot.cy.baseVal.value - y) / height,
    font: drawn ? parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a : 0,
  };
})"""


@pytest.fixture
def open_maze(visit, server):
    def open_page(text, moves=(), size=LAPTOP, **options):
        page = visit("/healthz", size, **options)
        api = f"{server.url}/api/walks"
        walk = page.request.post(api, data={"puzzle": "maze", "text": text}).json()
        for move in moves:
            sent = {"move": move, "version": walk["version"]}
            walk = page.request.post(f"{api}/{walk['id']}/moves", data=sent).json()
        page.goto(server.url + walk["url"])
        page.wait_for_selector("[data-view=line].fitted")
        page.frame_json = walk["frame"]
        return page

    return open_page


def nodes(page, view):
    return page.locator(f"[data-view={view}]").evaluate(NODES)


def is_whole(found):
    return all(0 < each["x"] < 1 and 0 < each["y"] < 1 for each in found)


def zoom_in(page, times=3):
    for _ in range(times):
        page.locator("[data-view=maze]").press("+")


@pytest.mark.parametrize(
    ("side", "algorithm"), [(20, "backtracker"), (20, "prim"), (50, "backtracker"), (100, "prim")]
)
def test_a_maze_opens_whole_and_every_name_can_be_read(open_maze, side, algorithm):
    page = open_maze(write(generate(side, side, 1, 0, algorithm)), ["to:f"])
    featured = {page.frame_json["last"], page.frame_json["before"]}
    expect_marks(page, page.frame_json["last"], page.frame_json["before"])
    for view in ("maze", "graph", "line"):
        found = nodes(page, view)
        assert is_whole(found) == (view != "line" or side == 20)
        assert featured <= {each["name"] for each in found if each["font"]} or not is_whole(found)
        assert min(each["font"] for each in found if each["font"]) > 9.95
        if is_whole(found):
            spans = [max(e[axis] for e in found) - min(e[axis] for e in found) for axis in "xy"]
            assert max(spans) > 0.8
    assert all(each["font"] for each in nodes(page, "line") if each["warp"]) == (side == 20)


def test_only_warps_wear_letters_until_a_dead_end_matters(open_maze):
    page = open_maze(EXAMPLES[0].source.text, [">"] * 4, reduced_motion="reduce")

    def names(view):
        return {each["name"] for each in nodes(page, view) if each["font"]}

    for view in ("maze", "graph", "line"):
        assert names(view) == set("DEFG")
        expect(page.locator(f"[data-view={view}] .you")).to_have_css("cx", "12.5px")
    node(page, "graph", "B").hover()
    assert names("maze") == names("line") == set("BDEFG")


def test_from_far_away_only_what_is_walked_has_a_colour(open_maze):
    page = open_maze(mazes.lattice(70, 70), [">"], reduced_motion="reduce")
    corridors = page.locator("[data-view=maze] .corridor")
    drawn = "all => all.filter((each) => getComputedStyle(each).stroke !== 'none').length"
    assert corridors.evaluate_all(drawn) == 1
    zoom_in(page)
    assert corridors.evaluate_all(drawn) == corridors.count()


def test_the_last_two_labels_do_not_cover_each_other(open_maze):
    page = open_maze(write(generate(60, 60, 1, 0, "prim")), ["to:z3"])
    last, before = (
        page.locator(f"[data-view=maze] [data-mark={mark}] .body").bounding_box()
        for mark in ("last", "before")
    )
    assert abs(complex(last["x"], last["y"]) - complex(before["x"], before["y"])) > last["width"]


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_zooming_in_brings_names_back_and_follows_the_walker(open_maze, size):
    page = open_maze(mazes.lattice(30, 30), size=size, reduced_motion="reduce")
    assert sum(bool(each["font"]) for each in nodes(page, "maze")) == 1
    zoom_in(page)
    node(page, "maze", "z4").dispatch_event("click")
    expect_caption(page, "z4")
    for view in ("maze", "line"):
        expect(page.locator(f'[data-view="{view}"] .walker')).to_be_in_viewport(ratio=0.9)
    seen = [each for each in nodes(page, "maze") if is_whole([each])]
    assert "z4" in {each["name"] for each in seen}
    assert min(each["font"] for each in seen if each["warp"]) > 9.95
    page.locator("[data-view=maze]").press("0")
    assert is_whole(nodes(page, "maze"))


def test_pointing_near_a_dot_names_it_everywhere_and_a_click_walks_there(open_maze):
    page = open_maze(mazes.lattice(50, 50), reduced_motion="reduce")
    [dot] = (each for each in nodes(page, "graph") if each["name"] == "z4")
    box = page.locator("[data-view=graph]").bounding_box()
    page.mouse.move(box["x"] + dot["x"] * box["width"], box["y"] + dot["y"] * box["height"])
    for view in ("maze", "graph"):
        expect(node(page, view, "z4").locator("text")).to_have_text("z4")
    page.mouse.down()
    page.mouse.up()
    expect_caption(page, "z4")


def test_the_keys_reach_the_parts_of_a_large_view(open_maze):
    page = open_maze(mazes.lattice(50, 50))
    page.locator("[data-view=maze]").press("ArrowUp")
    page.keyboard.press("ArrowDown")
    name = page.locator("[data-view=maze] :focus").get_attribute("data-node")
    page.keyboard.press("Enter")
    expect(node(page, "maze", name)).to_have_attribute("data-mark", "last")
    expect(node(page, "maze", name)).to_be_focused()


@pytest.mark.parametrize("step", [1, 3, 5])
def test_a_brief_picture_is_marked_as_one_that_spells_out_its_parts(open_maze, step):
    text = mazes.lattice(30, 30, opened=30)
    page, timeline = open_maze(text), lesson_of(puzzle_of("maze", text), "flatten")
    page.goto(f"{page.url}/lessons/flatten?step={step}")
    page.wait_for_selector("[data-view=line].fitted")
    for panel in timeline.panels():
        assert panel.drawing.data["brief"]
        whole = panel.drawing.fit(10**7, 10**7).painted(timeline.step(step).frame)
        expected = [
            f"{part.get('class')} {part.get('data-node')} {sorted(part.get('data-mark').split())}"
            for part in whole.xpath(".//*[@data-move][@data-mark]")
        ]
        found = page.locator(
            f"[data-view={panel.name}] :is(.node, .corridor)[data-mark]"
        ).evaluate_all(
            "all => all.map((part) => [part.classList.value, part.dataset.node, part.dataset.mark])"
        )
        assert len(expected) > 50
        painted = [f"{a} {b} {sorted(c.split())}" for a, b, c in found]
        # A name's side follows the graph's layout, which differs from one run to the next.
        here, there = (
            sorted(each.replace(" flipped", "") for each in both) for both in (painted, expected)
        )
        assert here == there


def test_a_wrapped_line_draws_only_the_arc_in_use(open_maze):
    page = open_maze(write(generate(20, 20, 1)), ["to:f"])
    assert len({each["y"] for each in nodes(page, "line")}) > 1
    expect(page.locator("[data-view=line] .arc:visible")).to_have_count(1)
    expect(open_maze(mazes.EXAMPLE).locator("[data-view=line] .arc:visible")).to_have_count(4)


def test_a_click_on_the_overview_moves_the_close_up_there(open_maze):
    page = open_maze(mazes.lattice(50, 50))
    first, *_, last = sorted(nodes(page, "line"), key=lambda each: each["x"])
    assert (is_whole([first]), is_whole([last])) == (True, False)
    strip = page.locator(".overview").bounding_box()
    page.mouse.click(strip["x"] + strip["width"] - 9, strip["y"] + strip["height"] - 4)
    warps = (each for each in nodes(page, "line") if each["warp"])
    first, *_, last = sorted(warps, key=lambda each: each["x"])
    assert (is_whole([first]), is_whole([last]), last["font"] > 9.95) == (False, True, True)


def test_a_swipe_along_the_line_is_a_step(open_maze):
    page = open_maze(mazes.EXAMPLE, size=PHONE, has_touch=True)
    line, browser = (
        page.locator("[data-view=line]").bounding_box(),
        page.context.new_cdp_session(page),
    )
    for across, words in ((120, "right into the corridor"), (-120, "left to dead end A")):
        for share, kind in ((0, "touchStart"), (0.5, "touchMove"), (1, "touchMove")):
            point = {"x": 190 + share * across, "y": line["y"] + line["height"] - 8}
            browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect_caption(page, words)


def test_the_camera_keeps_up_with_a_long_way(open_maze):
    page = open_maze(mazes.lattice(30, 30))
    zoom_in(page)
    page.locator("[data-view=maze]").evaluate(WATCH_WALKER)
    stop_the_clock(page)
    with page.expect_response("**/frames?*") as way:
        node(page, "maze", "z4").dispatch_event("click")
    steps = len(way.value.json()["frames"])
    for _ in range(steps):
        page.clock.run_for(200)
    expect_caption(page, "z4")
    sights = page.evaluate("sights")
    assert len(sights) >= steps > 20
    assert all(sights)


def test_a_view_that_was_panned_keeps_its_centre_when_its_size_changes(open_maze):
    def centre():
        x, y, width, height = view.evaluate(WINDOW)
        return x + width / 2, y + height / 2

    page = open_maze(mazes.lattice(30, 30))
    zoom_in(page)
    view = page.locator("[data-view=maze]")
    for key in ["Shift+ArrowRight", "Shift+ArrowDown"] * 4:
        view.press(key)
    before, window = centre(), view.get_attribute("viewBox")
    page.set_viewport_size({"width": 1200, "height": 760})
    expect(view).not_to_have_attribute("viewBox", window)
    assert centre() == pytest.approx(before, abs=1)
