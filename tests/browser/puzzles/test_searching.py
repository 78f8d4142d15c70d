"""Searches in the page, and in a notebook."""

from pathlib import Path

import nbformat
from nbclient import NotebookClient
from playwright.sync_api import expect

from tests import mazes
from tests.browser.acts import PHONE, expect_caption, fits, node, paste, press, study
from warpmaze.plumbing.folders import STATIC

NOTEBOOK = Path(__file__).parents[3] / "docs" / "search.ipynb"
LOOPS = (STATIC / "examples" / "searches.txt").read_text()


def test_a_search_a_race_and_ones_own_on_a_phone(visit):
    page = visit(size=PHONE)
    paste(page, LOOPS)
    study(page, "Searches and races")
    press(page, "Dijkstra's search", "link")
    page.wait_for_url("**/dijkstra")
    page.goto(f"{page.url}?step=4")
    for view in "maze", "graph", "line":
        for name, mark in ("J", "seen"), ("L", "last"), ("E", "frontier"), ("K", "unreached"):
            expect(node(page, view, name)).to_have_attribute("data-mark", mark)
    expect(node(page, "maze", "E").locator(".tally")).to_have_text("8")
    expect(page.locator("[data-mark=running]").last).to_have_text("add it, or lower its distance")
    assert fits(page)
    press(page, "Previous")
    expect(node(page, "maze", "E").locator(".tally")).to_have_count(0)

    press(page, "Race: Dijkstra against A*", "link")
    page.wait_for_url("**/race-dijkstra-astar*")
    page.keyboard.press("End")
    expect(node(page, "dijkstra", "K").locator(".tally")).to_have_text("12")
    expect(node(page, "astar", "K").locator(".tally")).to_have_text("8")
    assert fits(page)

    press(page, "Your own algorithm…", "link")
    page.fill("#text", "J\n9,9")
    press(page, "Play it")
    expect(page.locator(".fault[role=alert]")).to_contain_text(
        "Visit 2, (9, 9), lies outside the maze"
    )
    page.fill("#text", "J\n4,0\n4,1")
    press(page, "Play it")
    page.wait_for_url("**/s/*")
    page.keyboard.press("End")
    expect_caption(page, "3 cells, but not the goal")
    expect(page.locator(".cells path")).to_have_attribute("d", "M0,168h48M0,216h48M48,216h48")


def test_waves_colour_a_large_maze_and_the_overview_of_its_line(page):
    paste(page, mazes.lattice(30, 30))
    study(page, "Searches and races", step=10)
    for view in "maze", "graph":
        for part in "node", "corridor":
            coloured = page.locator(f"[data-view={view}] .{part}[data-mark=band5]")
            expect(coloured.first).to_be_attached()
    expect(page.locator(".overview .band5")).to_have_count(1)


def test_the_example_notebook_runs_and_keys_go_to_the_output_in_focus(visit, tmp_path):
    notebook = NotebookClient(nbformat.read(NOTEBOOK, 4), timeout=300).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    file = tmp_path / "outputs.html"
    shown = "".join(output.data["text/html"] for output in outputs if "data" in output)
    file.write_text(f"<!doctype html><meta charset=utf-8>{shown}", encoding="utf-8")
    page = visit(file.as_uri(), offline=True)
    expect(page.get_by_text("This cannot play here").first).to_be_hidden()
    own, astar = (page.frame_locator("iframe").nth(index) for index in (0, 1))
    astar.locator("[data-view=graph].fitted").click()
    page.keyboard.press("ArrowRight")
    expect(astar.locator("#jump")).to_have_value("1")
    expect(own.locator("#jump")).to_have_value("0")
    own.locator("[data-view=maze].fitted").click()
    page.keyboard.press("End")
    expect(own.locator("#caption")).to_contain_text("14 steps, and is not the shortest")
    expect(astar.locator("#jump")).to_have_value("1")


def test_a_trace_is_mended_and_both_back_and_the_story_lead_to_it(page):
    paste(page, LOOPS)
    page.goto(f"{page.url}/lessons/own")
    field = page.locator("#text")

    def play(trace):
        field.fill(trace)
        press(page, "Play it")
        page.wait_for_url("**/s/*")
        return page.url

    field.fill("J\nL\n9,9")
    press(page, "Play it")
    expect(page.locator(".fault")).to_contain_text("Line 3")
    expect(field).to_be_focused()
    assert field.evaluate("(f) => [f.selectionStart, f.selectionEnd]") == [4, 5]
    first = play("J\nL")
    page.go_back()
    expect(field).to_have_value("J\nL")
    expect(page.locator(".fault")).to_have_count(0)
    play("J\nE")
    page.goto(first)
    press(page, "Change my search", "link")
    expect(field).to_have_value("J\nL")
    reader = page.context.new_page()
    reader.goto(first)
    expect(reader.locator("#trace")).to_be_hidden()
