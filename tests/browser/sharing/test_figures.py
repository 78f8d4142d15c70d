"""A figure is calm, and can be played with no server."""

import pytest
from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import expect_caption, expect_marks, fits, keys, node, press, stop_the_clock

CONTROLS = "warp-maze :is(button, a[href], input, select, summary):visible"


@pytest.fixture
def tell(visit, server):
    request = visit("/healthz").request

    def tell(puzzle="maze", text=mazes.EXAMPLE, **draft):
        walk = request.post(f"{server.url}/api/walks", data={"puzzle": puzzle, "text": text}).json()
        made = request.post(f"{server.url}/api/stories", data={"walk": walk["id"], **draft})
        return server.url + made.json()["url"]

    return tell


@pytest.fixture
def offline(visit, tmp_path):
    """Opens a story's file with no network."""

    def offline(address, query="", **options):
        page, file = visit("about:blank", **options), tmp_path / "story.html"
        file.write_bytes(page.request.get(f"{address}.html{query}").body())
        page.context.set_offline(True)
        page.goto(file.as_uri())
        return page

    return offline


def test_an_embed_has_five_controls_in_any_mode_and_a_large_maze(visit, tell):
    page = visit(tell(lesson="warps") + "/embed", (680, 560))
    assert page.locator("[data-view=maze] .walls").bounding_box()["width"] >= 270
    for button in "Next", "Try it", "Pull the threads", "Done":
        press(page, button)
        assert 2 <= page.locator(CONTROLS).count() <= 5
        assert fits(page)
    expect(page.locator(".count")).to_have_text("1 of 5")


def test_a_maze_is_played_at_once_by_keys_and_clicks(offline, tell):
    page = offline(tell())
    keys(page, ">>")
    expect_marks(page, "D", "A")
    node(page, "maze", "G").click()
    expect_marks(page, "G", "E")
    press(page, "Restart")
    expect_marks(page, "A")


def test_a_click_in_a_story_goes_on_from_its_step(offline, tell):
    page = offline(tell(lesson="solve"))
    keys(page, ">>")
    sentence = page.inner_text(".caption")
    node(page, "graph", "C").click()
    expect_marks(page, "C", "D")
    press(page, "Done")
    expect(page.locator(".caption")).to_have_text(sentence)


def test_a_board_and_a_tower_are_played_offline(offline, tell):
    page = offline(tell("lights", "010\n111\n010"))
    page.click('[data-view=board] [data-move="1,1"]')
    expect(page.locator("[data-view=board] [data-mark~=on]")).to_have_count(0)
    page = offline(tell("hanoi", "2", lesson="recursion"))
    for peg in "ABACBC":
        page.click(f"[data-view=pegs] [data-peg={peg}]")
    expect_caption(page, "3 moves")
    expect(page.locator("[data-view=code]")).to_be_hidden()


def test_the_slider_pulls_the_threads_there_and_back(offline, tell):
    page = offline(tell())
    press(page, "Pull the threads")
    thread, heights = page.locator(".flights path").first, []
    for share in "0.1", "0.2", "0.1":
        page.locator(".pull input").fill(share)
        heights.append(thread.bounding_box()["y"])
    assert heights[0] == heights[2] != heights[1]
    press(page, "Done")
    expect(page.locator(".flights")).to_have_count(0)


@pytest.mark.parametrize(("motion", "plays"), [("no-preference", True), ("reduce", False)])
def test_the_offline_file_plays_by_itself(offline, tell, motion, plays):
    page = offline(tell(lesson="warps"), "?autoplay=1", reduced_motion=motion)
    stop_the_clock(page)
    page.reload()
    page.wait_for_selector(".fitted")
    for _ in range(12):
        page.clock.run_for(500)
    assert (page.inner_text(".count") != "0 of 5") == plays


def test_a_line_does_not_break_within_a_formula_or_a_name(visit, tell):
    sentence = "Take B–F, since 1 + 1 = 0 and <b>x1 + x2</b> is on."
    page = visit(tell(captions={"0": sentence}) + "/embed")
    caption = page.locator(".caption")
    expect(caption).to_have_text(sentence)
    expect(caption.locator("*")).to_have_text(["B–F", "1 + 1 = 0", "x1 + x2"])
    caption.evaluate("caption => caption.style.width = '1em'")
    assert caption.locator("*").evaluate_all("all => all.every(e => e.getClientRects().length < 2)")


def test_paper_does_not_ask_for_a_slider_to_be_dragged(visit, tell):
    article, story = visit("/learn/maze"), visit(tell(lesson="warps"))
    press(story, "Pull the threads")
    for page in article, story:
        caption = page.locator(".caption").first
        expect(caption).to_contain_text("Drag the slider")
        expect(caption).to_be_visible()
        page.emulate_media(media="print")
        expect(caption).to_be_hidden()
    story.emulate_media(media="screen")
    press(story, "Done")
    story.emulate_media(media="print")
    expect(story.locator(".caption")).to_be_visible()


def test_a_story_s_sentence_stands_under_the_middle_of_it(visit, tell):
    box = visit(tell(lesson="warps")).locator(".caption").bounding_box()
    assert box["x"] + box["width"] / 2 == pytest.approx(640, abs=10)
