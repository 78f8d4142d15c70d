"""Round, hexagonal and triangular mazes on the page."""

from playwright.sync_api import expect

from tests.browser.acts import press
from warpmaze.maze.generating.floor_plans import wall_places
from warpmaze.maze.generating.shapes import tiling
from warpmaze.maze.text_reading.svg_plan import read_svg

ON_SCREEN = """(walls, [x, y]) => {
  const size = Number(walls.dataset.plan);
  const point = new DOMPoint(x * size, y * size).matrixTransform(walls.getScreenCTM());
  return [point.x, point.y];
}"""


def choose(page, example):
    page.click("#examples-button")
    page.locator("[data-random]", has_text=example).click()
    expect(page.locator("[data-plan]")).to_be_visible()


def test_a_click_changes_the_wall_that_was_aimed_at_and_undo_takes_it_back(visit):
    page = visit("/", reduced_motion="reduce")
    choose(page, "Round")
    text, side = page.input_value("#text"), 60
    press(page, "Edit walls")
    expect(page.locator(".guides")).to_have_count(1)
    line = wall_places("round", 11, 11)[side]
    middle = [(a + b) / 2 for a, b in zip(line[0], line[-1], strict=True)]
    spot = page.locator("[data-plan]").evaluate(ON_SCREEN, middle)
    page.mouse.move(*spot)
    assert page.locator(".aim").get_attribute("d")
    page.mouse.click(*spot)
    expect(page.locator("#text")).not_to_have_value(text)
    before, after = ({*read_svg(each).cells.opened} for each in (text, page.input_value("#text")))
    assert before ^ after == {[*tiling("round", 11, 11).sides][side]}
    press(page, "Undo")
    expect(page.locator("#text")).to_have_value(text)


def test_random_offers_straight_walls_only_for_squares(page):
    page.click("[data-another]")
    page.click("#random-options summary")
    page.select_option("[name=algorithm]", "division")
    page.select_option("[name=shape]", "hex")
    expect(page.locator("[data-plan]")).to_be_visible()
    expect(page.locator("[name=algorithm]")).to_have_value("backtracker")
    expect(page.locator("[value=division]")).to_be_disabled()
    assert read_svg(page.input_value("#text")).cells.shape == "hex"


def test_random_offers_only_the_sizes_that_the_shape_has(page):
    page.click("[data-another]")
    page.click("#random-options summary")
    width, height = page.locator("[name=width]"), page.locator("[name=height]")
    width.evaluate("field => field.value = 100")
    height.evaluate("field => field.value = 1")
    page.select_option("[name=shape]", "hex")
    expect(page.locator("[data-plan]")).to_be_visible()
    cells = read_svg(page.input_value("#text")).cells
    assert (cells.width, cells.height) == (70, 2)
    expect(width).to_have_attribute("max", "70")
    page.select_option("[name=shape]", "square")
    expect(width).to_have_attribute("max", "100")
    expect(height).to_have_attribute("min", "1")
