"""One mode at a time owns a click."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.acts import expect_caption, expect_step, node, press

PRESSED = "button[aria-pressed=true]"


@pytest.mark.parametrize(
    ("address", "button", "prompt"),
    [
        ("/", "Move start", "Choose a node"),
        ("/", "Edit walls", "build or remove"),
        ("/lights", "Draw", "switch it alone"),
        ("/hanoi", "Peg A", "Disk 1 is lifted"),
    ],
)
def test_escape_ends_a_mode_and_brings_the_sentence_back(visit, address, button, prompt):
    page = visit(address)
    sentence = page.locator("#caption").text_content()
    press(page, button)
    expect_caption(page, prompt)
    named = page.get_by_role("button", name=button, exact=True, include_hidden=True)
    expect(page.locator(PRESSED).and_(named)).to_have_count(1)
    expect(page.locator(PRESSED)).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator("#caption")).to_have_text(sentence)
    expect(page.locator(f"{PRESSED}, .guides")).to_have_count(0)
    expect(page.locator("warp-maze")).to_have_class("player")


def test_setting_a_goal_ends_the_editing_of_walls(page):
    text = page.input_value("#text")
    press(page, "Edit walls")
    press(page, "Set goal")
    expect(page.locator(PRESSED)).to_have_text(["Set goal"])
    node(page, "maze", "I").click()
    expect_caption(page, "The goal is at dead end I")
    expect(page.locator(PRESSED)).to_have_count(0)
    assert re.sub("[SG]", " ", page.input_value("#text")) == re.sub("[SG]", " ", text)
    node(page, "maze", "D").click()
    expect_step(page, 2)


def test_a_lifted_disk_goes_back_when_another_mode_begins(visit):
    page = visit("/hanoi")
    disk = page.locator("[data-token=d1]")
    resting = disk.get_attribute("transform")
    press(page, "Peg A")
    expect(disk).not_to_have_attribute("transform", resting)
    press(page, "Set goal")
    expect(disk).to_have_attribute("transform", resting)
    expect_caption(page, "as the goal")
