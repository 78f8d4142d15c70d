"""The footprints at a step are all that was visited up to it, however the page came there."""

from playwright.sync_api import expect

from tests.browser.acts import expect_step, keys, node, press


def expect_footprints(page, nodes, corridors):
    for view in ("maze", "graph"):
        svg = page.locator(f'[data-view="{view}"]')
        expect(svg.locator(".corridor.visited")).to_have_count(corridors)
        expect(svg.locator(".visited[data-node]")).to_have_count(len(nodes))
        for name in nodes:
            expect(svg.locator(f'.visited[data-node="{name}"]')).to_have_count(1)


def test_a_walk_s_footprints(page, visit):
    expect_footprints(page, "A", 0)
    keys(page, ">>")
    expect_footprints(page, "AD", 1)
    node(page, "maze", "J").click()
    expect_footprints(page, "ADEFJ", 4)
    for key, nodes, corridors in (("z", "ADEF", 4), ("y", "ADEFJ", 4), ("r", "A", 0)):
        page.keyboard.press(key)
        expect_footprints(page, nodes, corridors)
    expect_step(page, 0, 8)
    page.reload()
    page.locator("#scrubber").fill("4")
    expect_footprints(page, "ADE", 2)
    stranger = visit(page.url)
    stranger.keyboard.press("y")
    expect_footprints(stranger, "ADE", 3)
    page.locator("#scrubber").fill("1")
    page.locator("#scrubber").blur()
    keys(page, "<><><")
    expect_step(page, 6)
    expect_footprints(page, "A", 1)


def test_another_tab_s_moves_join_the_footprints(page):
    keys(page, ">")
    expect_step(page, 1)
    tab = page.context.new_page()
    tab.goto(page.url)
    keys(tab, ">>")
    expect_step(page, 3)
    keys(page, ">")
    expect_footprints(page, "ADE", 2)


def test_a_story_s_footprints_goes_on_in_a_free_walk(page, server, tmp_path):
    keys(page, ">>>>")
    expect_step(page, 4)
    draft = {"walk": page.url.rpartition("/")[2], "first": 3}
    url = server.url + page.request.post(f"{server.url}/api/stories", data=draft).json()["url"]
    file = tmp_path / "story.html"
    file.write_bytes(page.request.get(f"{url}.html").body())
    for address in (url, file.as_uri()):
        page.goto(address)
        expect_footprints(page, "AD", 2)
        keys(page, ">")
        expect_footprints(page, "ADE", 2)
        keys(page, "<")
        expect_footprints(page, "AD", 2)
    press(page, "Try it")
    keys(page, ">>")
    expect_footprints(page, "ADE", 3)
    press(page, "Done")
    expect_footprints(page, "AD", 2)


def test_a_lesson_s_footprints(page):
    keys(page, ">")
    expect_step(page, 1)
    page.goto(f"{page.url}/lessons/warps?step=1")
    footprints = page.locator('[data-view="maze"] .visited[data-node]')
    expect(footprints).to_have_count(1)
    keys(page, "<")
    expect_footprints(page, "", 0)  # To start in a corridor is not to walk it.
