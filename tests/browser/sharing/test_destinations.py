"""The Share dialog's ways to a post, to slides and to paper."""

import base64
import re
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.acts import choose, expect_step, keys, make_link, press, save, study


def test_what_the_preview_shows_is_what_is_saved(page, tmp_path):
    keys(page, ">>")
    expect_step(page, 2)
    press(page, "Share")
    choose(page, "SVG")
    page.locator("[name=theme]:visible").select_option("dark")
    page.locator("#draft").get_by_label("Shape").select_option("tall")
    press(page, "Previous step")
    expect(page.locator("#sentence")).to_have_value(re.compile("between A and D"))
    shown = unquote(page.get_attribute("#preview", "src").partition(",")[2])
    assert 'viewBox="0 0 720 1280"' in shown
    assert save(page, "SVG", tmp_path).read_text(encoding="utf-8") == shown
    choose(page, "Clip")
    film = page.wait_for_selector("#preview[src^='data:image/gif']").get_attribute("src")
    assert save(page, "Clip", tmp_path).read_bytes() == base64.b64decode(film.split(",")[1])
    choose(page, "Markdown")
    expect(page.locator("#preview-text")).to_contain_text("## Steps")


def test_an_embed_keeps_its_theme_and_plays_until_the_reader_takes_a_hand(page, visit):
    study(page, "How do warps work?")
    press(page, "Share")
    choose(page, "Embed")
    page.locator("[name=theme]:visible").select_option("dark")
    page.get_by_label("Play by itself").check()
    assert "autoplay=1" in make_link(page)
    reader = visit(page.get_attribute("#story-open", "href"), reduced_motion="no-preference")
    expect(reader.locator("body")).to_have_css("background-color", "rgb(27, 33, 45)")
    expect(reader.locator("#jump")).to_have_value("1")
    press(reader, "Pause")
    expect(reader.locator("#replay")).to_have_text("Watch")
