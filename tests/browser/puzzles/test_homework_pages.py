"""A teacher makes worksheets, and checks the answers on a phone."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.acts import press


def test_a_teacher_gets_worksheets_and_their_key(page):
    press(page, "Worksheets", "link")
    page.get_by_label("Pupils").fill("02")
    page.get_by_label("Seed").fill("007")
    page.wait_for_function("() => decodeURIComponent(preview.src).includes('medium-7-1')")
    page.reload()
    for kind in ("worksheets", "key"):
        with page.expect_download() as file:
            press(page, f"Download the {kind}")
        assert file.value.suggested_filename == f"maze-{kind}-medium-7.pdf"
        _, second = PdfReader(file.value.path()).pages
        assert "medium-7-2" in second.extract_text()
    page.get_by_label("Pupils").fill("201")
    expect(page.locator("#fault")).to_contain_text("Pupils:")
    assert not Axe().run(page).violations_count


def test_an_answer_is_entered_box_by_box_and_mended(visit):
    page = visit("/check", (360, 740))
    press(page, "a worksheet's code", "link")
    page.get_by_label("Code").fill("Easy 7 3")
    press(page, "Open")
    for key in ("Wall", "A", "Empty", "Empty", "B", "Erase a box", "Wall"):
        press(page, key)
    page.get_by_label("Box 6", exact=True).click()
    page.keyboard.type("  a h|  c h|  h  |")
    page.get_by_label("The moves", exact=True).fill("<<<<<<><<")
    press(page, "<")
    press(page, "Check")
    verdict = page.locator("#verdict")
    expect(verdict).to_contain_text("Box 10: no corridor joins A and H.")
    expect(page.get_by_label("Box 10")).to_have_attribute("aria-invalid", "true")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert not Axe().run(page).violations_count
    press(page, "C")
    expect(verdict).to_be_hidden()
    press(page, "Check")
    expect(verdict.locator("h2")).to_have_text(["Line: right", "Moves: right"])
    press(page, "Next sheet", "link")
    expect(page.get_by_label("Code")).to_have_value("easy-7-4")
    expect(page.locator("#line")).to_have_value("")
